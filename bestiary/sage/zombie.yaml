format: 1
type: creature
system: sage
name: Zombie
family: undead
theme: undead
tags: [crypt]
emblem: broken-skull
tier: basic
tactics: mindless
stats: {strength: 6, quickness: 4, health: 6, spirit: 7}
attacks:
  - {name: Fists, kind: melee, damage: 1D, damage_type: blunt}
traits: [undead]
description: Slow to start and slower to stop.
