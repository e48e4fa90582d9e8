# The book allows a sword, an axe, a spear or no weapon. We chose the sword.
format: 1
type: creature
system: sage
name: Skeleton
family: undead
theme: undead
tags: [crypt]
emblem: mdi:skull
tier: basic
tactics: mindless
stats: {strength: 4, quickness: 4, health: 4, spirit: 5}
attacks:
  - name: Sword
    kind: melee
    damage: 2D
    damage_type: slashing
    weapon_class: sword
    edged: true
traits: [undead, half_from_edges]
description: Still walks the patrol it was given in life.
