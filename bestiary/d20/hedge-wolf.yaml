format: 1
type: creature
system: d20
name: Hedge Wolf
family: beast
theme: forest
tags: [forest, road]
emblem: wolf-head
level: 2
size: medium
base_hp: 7
speed: 14
characteristics: {str: 2, dex: 2, int: -3, wis: 2, cha: -1}
weaknesses: [fire]
attacks:
  - {name: Bite, kind: melee, damage_type: piercing}
abilities:
  - name: Bramble coat
    text: Walks through thorns as through grass, and brings some along.
    trigger: struck
    effect: {kind: damage, amount: 1, damage_type: piercing}
description: In spring the whole pack flowers.
