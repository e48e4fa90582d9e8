format: 1
type: creature
system: d20
name: Wyrm of the Salt Mine
family: dragon
theme: stone
tags: [mine, mountain]
emblem: sea-serpent
unique: true
level: 7
size: large
base_hp: 24
characteristics: {str: 5, dex: 1, con: 2, int: 2, wis: 2, cha: 3}
resistances: [earth]
weaknesses: [ice]
attacks:
  - {name: Bite, kind: melee, damage_type: piercing, damage: 3d6+2, combo: rend}
  - {name: Claw, kind: melee, damage_type: slashing, damage: 1d6+1, per_round: 2, combo: rend}
abilities:
  - name: Brine breath
    text: What it kills is preserved for ever.
    cooldown: 3
    effect: {kind: damage, amount: 4d4+2, targets: 3, damage_type: earth}
description: Collects heroes. Needs only one of your calling to complete the set.
treasure: Forty statues, and all that they carried.
