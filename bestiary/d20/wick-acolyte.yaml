format: 1
type: creature
system: d20
name: Wick Acolyte
family: human
theme: infernal
tags: [cult, city]
emblem: candle
level: 2
size: medium
base_hp: 6
characteristics: {dex: 1, int: 2, wis: 1, cha: 1}
resistances: [fire]
weaknesses: [wind]
attacks:
  - {name: Dripping taper, kind: magic, damage_type: fire}
abilities:
  - name: Burning down
    text: The candle on its head gutters, and so does it.
    trigger: half
    effect: {kind: condition, condition: asleep, turns: 1, target: self}
description: Joined for the warm meals.
