format: 1
type: creature
system: sage
name: Gale crow
family: beast
role: skirmisher
theme: storm
tags: [mountain]
emblem: raven
tier: basic
flies: true
stats: {strength: 5, quickness: 8, health: 5}
armour: {points: 1}
resistances: [lightning, wind]
weaknesses: [earth]
attacks:
  - {name: Talons, kind: melee, damage: 1D+2, per_round: 2, damage_type: slashing}
abilities:
  - name: Hamstring
    trigger: hit
    effect: {kind: condition, condition: bleeding, amount: '1', turns: 2}
  - name: Static
    trigger: struck
    effect: {kind: damage, amount: 1D, damage_type: lightning}
description: Arrives just ahead of the rain.
