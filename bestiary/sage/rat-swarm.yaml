format: 1
type: creature
system: sage
name: Rat Swarm
family: vermin
theme: plague
tags: [cave, crypt]
emblem: rodent
tier: basic
stats: {strength: 4, quickness: 6, health: 8}
attacks:
  - {name: Teeth, kind: melee, damage: 1D-3, damage_type: piercing}
description: One figure stands for the whole swarm. At 0 Health the survivors scatter.
