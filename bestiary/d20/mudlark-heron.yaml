format: 1
type: creature
system: d20
name: Mudlark Heron
family: beast
theme: swamp
tags: [marsh]
emblem: kiwi-bird
level: 3
size: medium
base_hp: 6
characteristics: {str: 3, dex: 3, int: -2, wis: 2, cha: -1}
attacks:
  - {name: Spearing bill, kind: melee, damage_type: piercing, test_bonus: 1}
abilities:
  - name: Magpie eye
    text: Swallows a ring, key or coin purse, and has what it came for.
    trigger: critical
    effect: {kind: flee}
description: Its gizzard is the best lost-property office in the fens.
treasure: 1d6 rings, and a key.
