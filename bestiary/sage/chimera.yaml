# The book does not say which attacks go together. We chose all of them, and count the breath
# as magical.
format: 1
type: creature
system: sage
name: Chimera
family: monster
theme: fire
tags: [cave]
emblem: hydra
tier: special
flies: true
stats: {strength: 8, quickness: 9, health: 12}
armour: {points: 2}
attacks:
  - {name: Lion claw, kind: melee, damage: 2D, per_round: 2, combo: all, damage_type: slashing}
  - {name: Lion bite, kind: melee, damage: 1D+3, combo: all, damage_type: piercing}
  - {name: Goat gore, kind: melee, damage: 1D, combo: all, damage_type: piercing}
  - name: Flame breath
    kind: ranged
    damage: 2D
    range: 4
    combo: all
    damage_type: fire
    magical: true
description: Three heads, and no two agree on anything but dinner.
