format: 1
type: creature
system: d20
name: The Dowager Below
family: undead
theme: undead
tags: [crypt]
emblem: coffin
unique: true
level: 8
size: medium
base_hp: 18
damage_curve: boss
characteristics: {str: 1, dex: 2, con: 1, int: 5, wis: 4, cha: 5}
resistances: [darkness, ice]
weaknesses: [holy]
attacks:
  - {name: Withering remark, kind: magic, damage_type: darkness, range: 20}
abilities:
  - name: Sit
    cooldown: 3
    effect: {kind: stun, targets: 2}
  - name: The family portraits
    text: They lean out and bite.
    cooldown: 2
    effect: {kind: damage, amount: 3d4+3, targets: 3, damage_type: darkness}
description: Has outlived nine heirs and disapproves of the tenth.
treasure: The only true copy of the will.
