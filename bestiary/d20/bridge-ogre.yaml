format: 1
type: creature
system: d20
name: Bridge Ogre
family: giant
theme: warband
tags: [road, warband]
emblem: muscle-fat
level: 5
size: large
base_hp: 13
characteristics: {str: 5, dex: -1, con: 1, int: -1}
attacks:
  - name: Keystone on a chain
    kind: melee
    damage_type: blunt
    test_bonus: -1
    damage_bonus: 2
abilities:
  - name: Load-bearing
    text: The bridge comes down when he does.
    trigger: drop
    effect: {kind: damage, amount: 1d4, targets: 4, damage_type: earth, range: 5}
description: The toll is steep, but he does keep up the repairs.
