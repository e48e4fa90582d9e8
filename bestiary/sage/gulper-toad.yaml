format: 1
type: creature
system: sage
name: Gulper toad
family: beast
role: bruiser
theme: swamp
tags: [marsh]
emblem: frog
tier: special
stats: {strength: 8, quickness: 4, health: 12}
armour: {name: Warty hide, points: 2}
resistances: [poison]
weaknesses: [ice]
attacks:
  - {name: Bite, kind: melee, damage: 2D+2, per_round: 3, damage_type: blunt}
abilities:
  - name: Swallow
    cooldown: 3
    effects:
      - kind: damage
        amount: 3D+1
        damage_type: acid
        contest: [strength, strength]
      - {kind: condition, condition: held, turns: 2}
  - name: Flatten
    trigger: hit
    effect:
      kind: condition
      condition: prone
      contest: [strength, strength]
description: Sits so still that moss has made plans.
