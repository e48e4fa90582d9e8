format: 1
type: creature
system: d20
name: Changeling Nurse
family: fey
theme: fey
tags: [forest, city]
emblem: mdi:baby-carriage
level: 5
size: medium
base_hp: 8
characteristics: {str: 1, dex: 2, int: 3, wis: 2, cha: 4}
weaknesses: [holy]
attacks:
  - {name: Sharp word, kind: magic, damage_type: wind}
  - {name: Shears, kind: melee, damage_type: slashing}
abilities:
  - name: Lullaby
    text: It has forty verses. Nobody has heard the third.
    uses: 1
    effect: {kind: condition, condition: asleep, turns: 2, targets: 2}
  - name: A fair swap
    text: Whatever she steals, she leaves something of equal weight.
    flavour: true
description: Truly believes the children are better off.
