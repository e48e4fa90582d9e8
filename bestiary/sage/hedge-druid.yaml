format: 1
type: creature
system: sage
name: Hedge druid
family: human
role: support
theme: forest
tags: [forest]
emblem: sprout
tier: special
stats: {strength: 6, quickness: 6, health: 10}
armour: {name: Bark and hides, points: 2}
weaknesses: [fire]
attacks:
  - name: Thorn dart
    kind: ranged
    damage: 2D+2
    range: 8
    per_round: 2
    damage_type: piercing
    magical: true
  - {name: Sickle, kind: melee, damage: 2D, damage_type: slashing}
abilities:
  - name: Steady stream
    trigger: turn
    effect: {kind: heal, amount: 1D, range: 10}
  - name: Thorny hide
    trigger: struck
    effect: {kind: damage, amount: 1D, damage_type: piercing}
description: Speaks for the trees, who did not ask.
