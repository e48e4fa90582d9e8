# The book does not say which attacks go together. We chose claws and bite, or the spikes.
format: 1
type: creature
system: sage
name: Manticore
family: monster
theme: desert
tags: [cave]
emblem: lion
tier: special
flies: true
stats: {strength: 8, quickness: 9, health: 12}
armour: {points: 2}
attacks:
  - {name: Claws, kind: melee, damage: 2D, combo: maul, damage_type: slashing}
  - {name: Bite, kind: melee, damage: 1D+3, combo: maul, damage_type: piercing}
  - {name: Tail spikes, kind: ranged, damage: 1D, range: 6, damage_type: piercing}
description: Greets you politely, in a voice it took from someone else.
