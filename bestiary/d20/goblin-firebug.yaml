format: 1
type: creature
system: d20
name: Goblin Firebug
family: goblinoid
theme: warband
tags: [warband]
emblem: fire-bomb
level: 2
size: small
base_hp: 4
characteristics: {dex: 3, int: 1, wis: -2}
resistances: [fire]
weaknesses: [ice]
attacks:
  - {name: Hot poker, kind: melee, damage_type: fire}
  - {name: Coal sling, kind: ranged, damage_type: fire, damage_bonus: -1}
abilities:
  - name: The big pot
    text: Lit before it is aimed.
    uses: 1
    effect: {kind: damage, targets: 3, area: 2, attack: ranged, damage_type: fire}
description: No eyebrows, no regrets.
