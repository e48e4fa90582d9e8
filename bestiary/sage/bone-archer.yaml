format: 1
type: creature
system: sage
name: Bone archer
family: undead
role: artillery
theme: undead
tags: [crypt]
emblem: skull
tier: basic
stats: {strength: 3, quickness: 6, health: 4, spirit: 6}
resistances: [darkness, poison]
weaknesses: [holy]
attacks:
  - name: Black arrow
    kind: ranged
    damage: 1D+3
    range: 12
    per_round: 2
    damage_type: piercing
  - {name: Bony fist, kind: melee, damage: 1D+1, damage_type: blunt}
traits: [undead]
abilities:
  - name: Aimed shot
    text: It lets its breath out first.
    cooldown: 2
    effect: {kind: damage, amount: 3D+1, damage_type: piercing, range: 24}
  - name: Will not lie down
    trigger: drop
    effect: {kind: heal, target: self, amount: 1D}
description: It no longer has to hold its breath to aim.
