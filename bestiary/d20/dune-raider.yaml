format: 1
type: creature
system: d20
name: Dune raider
family: human
role: skirmisher
theme: desert
tags: [desert]
emblem: dervish-swords
level: 3
size: medium
base_hp: 6
speed: 16
characteristics: {str: 3, dex: 3, cha: 1}
resistances: [fire]
weaknesses: [water]
attacks:
  - {name: Scimitar, kind: melee, damage_type: slashing, test_bonus: -1, damage_bonus: 2}
abilities:
  - name: Sandblast
    cooldown: 3
    effects:
      - {kind: damage, amount: '4', targets: 3, damage_type: wind, range: 6, attack: ranged}
      - {kind: condition, condition: dazed (attacks_worse), turns: 1}
  - name: Hamstring
    trigger: hit
    effect: {kind: condition, condition: bleeding, amount: '2', turns: 2}
description: Will sell you your own water, at a fair price.
