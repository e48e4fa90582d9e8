format: 1
type: creature
system: d20
name: Cloud Shepherd
family: giant
theme: storm
tags: [mountain]
emblem: sheep
level: 8
size: large
flies: true
base_hp: 13
speed: 15
characteristics: {str: 5, dex: 1, con: 1, int: 1, wis: 2, cha: 1}
resistances: [lightning]
attacks:
  - {name: Crook, kind: melee, damage_type: blunt}
  - {name: Hailstone, kind: ranged, damage_type: ice, range: 30, test_bonus: 2}
abilities:
  - name: Come by
    text: His flock rolls in, thundering.
    uses: 1
    effect: {kind: damage, amount: 3d4, targets: 4, area: 3, damage_type: lightning}
description: One has strayed, and it has rained on your town for a month.
