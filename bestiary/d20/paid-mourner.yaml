format: 1
type: creature
system: d20
name: Paid Mourner
family: undead
theme: undead
tags: [crypt, city]
emblem: drama-masks
level: 5
size: medium
base_hp: 7
characteristics: {dex: 2, int: 3, wis: 2, cha: 3}
resistances: [darkness]
weaknesses: [holy]
attacks:
  - {name: Keening, kind: magic, damage_type: darkness}
abilities:
  - name: Eulogy
    text: Names a hero, in the past tense.
    cooldown: 2
    effect: {kind: stun}
  - {name: Professional, text: Changes sides for two coins on its eyes., flavour: true}
description: Was never told that the funeral is over.
