# The book leaves its spells and magic items open. We chose these.
format: 1
type: creature
system: sage
name: Lich
family: undead
theme: undead
tags: [crypt, cult]
emblem: death-skull
tier: elite
stats: {strength: 5, quickness: 7, health: 10, mind: 9, spirit: 10, luck: 4}
attacks:
  - name: Sword
    kind: melee
    damage: 2D
    damage_type: slashing
    weapon_class: sword
    edged: true
spells: [Magic Bolt, Fog Cloud, Force Fist]
items: [Wand of Fire]
traits: [undead]
description: Meant only to finish one more book.
