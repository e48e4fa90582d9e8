format: 1
type: creature
system: d20
name: Spitting frog
family: beast
role: artillery
theme: swamp
tags: [marsh]
emblem: frog
level: 2
size: small
base_hp: 3
characteristics: {str: -1, dex: 3, con: -1, int: -2, wis: 1}
resistances: [poison]
weaknesses: [ice]
attacks:
  - name: Gob of venom
    kind: ranged
    damage_type: poison
    range: 20
    test_bonus: -2
    damage_bonus: 2
abilities:
  - name: Barbed shot
    trigger: hit
    effect: {kind: condition, condition: bleeding, amount: '1', turns: 2}
description: Sits so still that moss has made plans.
