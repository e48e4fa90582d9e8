# The book also allows a two-handed weapon, for 3D. We chose fists.
format: 1
type: creature
system: sage
name: Troll
family: giant
theme: stone
tags: [cave, marsh]
emblem: muscle-up
tier: special
stats: {strength: 8, quickness: 4, health: 12}
armour: {name: Hide, points: 3}
regeneration: 1
attacks:
  - {name: Fists, kind: melee, damage: 2D, damage_type: blunt}
description: Forgets its wounds faster than you can deal them.
