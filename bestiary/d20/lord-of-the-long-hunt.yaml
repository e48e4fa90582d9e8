format: 1
type: creature
system: d20
name: Lord of the Long Hunt
family: fey
theme: fey
tags: [forest, mountain]
emblem: arrow-cluster
unique: true
level: 8
size: large
base_hp: 22
damage_curve: boss
speed: 20
characteristics: {str: 5, dex: 4, con: 1, int: 2, wis: 3, cha: 4}
resistances: [ice]
attacks:
  - {name: Ash spear, kind: melee, damage_type: piercing}
  - {name: Moon bow, kind: ranged, damage_type: ice, range: 40, damage_bonus: -3}
abilities:
  - name: The horn
    uses: 1
    effect: {kind: stun, targets: 3, range: 30}
  - name: Sporting
    text: Gives his quarry until the count of a hundred.
    trigger: start
    effect: {kind: stun, target: self}
description: Whoever lasts until dawn may ask him for anything.
