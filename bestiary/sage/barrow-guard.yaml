format: 1
type: creature
system: sage
name: Barrow guard
family: undead
role: defender
theme: undead
tags: [crypt]
emblem: shield-cross
tier: special
stats: {strength: 7, quickness: 5, health: 11, spirit: 6}
armour: {name: Green bronze, points: 3}
resistances: [darkness, poison]
weaknesses: [holy]
attacks:
  - {name: Notched blade, kind: melee, damage: 2D+2, per_round: 3, damage_type: slashing}
traits: [undead]
abilities:
  - name: Bodyguard
    cooldown: 0
    effect: {kind: guard, target: friend, range: 3}
  - name: Stench of the tomb
    trigger: start
    effect:
      kind: condition
      condition: afraid
      targets: 2
      turns: 1
      range: 6
      contest: [quickness, quickness]
description: Nobody told it that the watch was over.
