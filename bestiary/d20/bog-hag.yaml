format: 1
type: creature
system: d20
name: Bog hag
family: fey
role: controller
theme: swamp
tags: [marsh]
emblem: kettle-steam
level: 4
size: medium
base_hp: 6
characteristics: {dex: 2, int: 3, wis: 2, cha: 1}
resistances: [poison]
weaknesses: [ice]
attacks:
  - {name: Muttered hex, kind: magic, damage_type: darkness, damage_bonus: 1}
abilities:
  - name: Marsh gas
    cooldown: 3
    effects:
      - {kind: damage, amount: 1d8, targets: 3, damage_type: poison, range: 6, attack: ranged}
      - {kind: condition, condition: poisoned, amount: '2', turns: 2}
  - name: Curse
    text: It knows your name.
    trigger: hit
    effect: {kind: condition, condition: cursed (attacks_worse + easier_to_hit), turns: 1}
description: Offers soup. Do not ask what is in it, or who.
