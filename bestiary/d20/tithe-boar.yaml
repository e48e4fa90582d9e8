format: 1
type: creature
system: d20
name: Tithe Boar
family: beast
theme: forest
tags: [forest]
emblem: pig-variant
level: 4
size: large
base_hp: 13
characteristics: {str: 4, con: 1, int: -3}
attacks:
  - {name: Tusks, kind: melee, damage_type: slashing, test_bonus: -1, damage_bonus: 2}
abilities:
  - name: Through the fence
    cooldown: 3
    effect: {kind: damage, targets: 2, attack: melee, damage_type: blunt}
  - name: Last word
    text: It always has it.
    trigger: drop
    effect: {kind: damage, attack: melee, damage_type: slashing}
description: Takes exactly a tenth of every field.
