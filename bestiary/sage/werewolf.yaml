# Our copy of the book has lost this block's heading and its damage. The name is a guess,
# and we chose 1D+1 for a claw and 2D for the bite.
format: 1
type: creature
system: sage
name: Werewolf
family: beast
theme: forest
tags: [forest]
emblem: wolf-howl
tier: special
stats: {strength: 7, quickness: 7, health: 8}
armour: {points: 2}
attacks:
  - {name: Claw, kind: melee, damage: 1D+1, per_round: 2, combo: maul, damage_type: slashing}
  - {name: Bite, kind: melee, damage: 2D, combo: maul, damage_type: piercing}
description: By day, the most helpful person in the village.
