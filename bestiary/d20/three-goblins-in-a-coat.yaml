format: 1
type: creature
system: d20
name: Three Goblins in a Coat
family: goblinoid
theme: warband
tags: [warband, city]
emblem: user-secret
unique: true
level: 3
size: medium
base_hp: 12
characteristics: {str: 1, dex: 2, wis: -1, cha: 3}
attacks:
  - {name: Sleeve knife, kind: melee, damage_type: piercing, damage: 1d4, per_round: 3}
abilities:
  - {name: Sir Tallman, text: Passes for a knight until asked to bend., flavour: true}
  - name: Comes apart
    text: The top one is out cold. The others blame you.
    trigger: drop
    effect: {kind: summon, creature: d20/goblin, count: 2}
description: Holds a real title, and is a better landlord than the last.
