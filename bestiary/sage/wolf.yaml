# Our copy of the book has lost this block's heading. The name is a guess.
format: 1
type: creature
system: sage
name: Wolf
family: beast
theme: forest
tags: [forest]
emblem: wolf-head
tier: basic
stats: {strength: 4, quickness: 8, health: 4}
attacks:
  - {name: Teeth, kind: melee, damage: 1D, damage_type: piercing}
description: Comes with one to three others.
