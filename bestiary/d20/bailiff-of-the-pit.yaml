format: 1
type: creature
system: d20
name: Bailiff of the Pit
family: fiend
theme: infernal
tags: [cult]
emblem: gavel
level: 8
size: medium
base_hp: 9
characteristics: {str: 5, dex: 1, con: 2, int: 1, wis: 1, cha: 1}
resistances: [fire, darkness]
weaknesses: [holy]
attacks:
  - {name: Distraining hook, kind: melee, damage_type: slashing}
abilities:
  - name: Goods to the value
    text: Seizes a weapon against the debt, and leaves a receipt.
    trigger: critical
    effect: {kind: condition, condition: weakened, turns: 3}
description: Comes in pairs, at dawn, with the paperwork in order.
