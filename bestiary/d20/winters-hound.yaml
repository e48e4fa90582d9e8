format: 1
type: creature
system: d20
name: Winter's Hound
family: beast
theme: frost
tags: [mountain]
emblem: fa:dog
unique: true
level: 7
size: large
base_hp: 12
speed: 16
characteristics: {str: 4, dex: 3, con: 1, int: -1, wis: 2}
resistances: [ice]
weaknesses: [fire]
attacks:
  - {name: Bite, kind: melee, damage_type: ice}
abilities:
  - name: White breath
    cooldown: 3
    effect: {kind: damage, amount: 3d4+2, targets: 3, area: 2, damage_type: ice, range: 8}
  - name: Heel
    text: Snow falls wherever it is. Kill it and spring comes early.
    trigger: always
    effect: {kind: condition, condition: slowed, range: 5}
description: Somebody is whistling for it, a long way up.
