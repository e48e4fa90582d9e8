# The book also allows a two-handed weapon, for 3D. We chose fists.
format: 1
type: creature
system: sage
name: Ogre
family: giant
theme: warband
tags: [warband]
emblem: spiked-mace
tier: special
stats: {strength: 8, quickness: 4, health: 10}
armour: {name: Hide, points: 2}
attacks:
  - {name: Fists, kind: melee, damage: 2D, damage_type: blunt}
description: Paid in sheep, and always owed one.
