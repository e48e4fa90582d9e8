format: 1
type: creature
system: d20
name: Gallows Willow
family: plant
theme: swamp
tags: [marsh, road]
emblem: dead-tree
level: 6
size: large
base_hp: 20
speed: 3
characteristics: {str: 4, dex: -2, con: 1, wis: 2}
resistances: [blunt, piercing]
weaknesses: [fire]
attacks:
  - {name: Noose withe, kind: melee, damage_type: blunt, damage: 1d6+3, per_round: 2}
abilities:
  - name: Hoist
    cooldown: 2
    effect: {kind: stun, attack: melee}
  - {name: Witness, text: Speaks the last words of all who hanged from it., flavour: true}
description: One of them was innocent, and it knows which.
