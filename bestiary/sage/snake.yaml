# The book says that it may be a constrictor. Ours is.
format: 1
type: creature
system: sage
name: Snake
family: reptile
theme: swamp
tags: [marsh]
emblem: snake
tier: basic
stats: {strength: 6, quickness: 6, health: 6}
armour: {name: Scales, points: 1}
attacks:
  - {name: Bite, kind: melee, damage: 1D, combo: both, damage_type: piercing}
  - name: Coils
    kind: melee
    damage: '0'
    combo: both
    contest: quickness
    hold: {escape: strength, damage: 1D}
description: As thick as a mooring rope, and often taken for one.
