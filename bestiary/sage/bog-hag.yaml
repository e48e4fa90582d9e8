format: 1
type: creature
system: sage
name: Bog hag
family: fey
role: controller
theme: swamp
tags: [marsh]
emblem: pot-steam
tier: elite
stats: {strength: 7, quickness: 7, health: 18, mind: 8, spirit: 9, luck: 4}
armour: {name: Matted shawls, points: 2}
attacks:
  - name: Muttered hex
    kind: ranged
    damage: 1D+2
    range: 8
    damage_type: darkness
    magical: true
  - {name: Black nails, kind: melee, damage: 2D, damage_type: slashing}
abilities:
  - name: Curse
    text: It knows your name.
    trigger: hit
    effect: {kind: condition, condition: cursed (attacks_worse + easier_to_hit), turns: 1}
  - name: Cornered
    trigger: half
    effect:
      kind: boost
      boost: {per_round: 1, armour: -1}
description: Offers soup. Do not ask what is in it, or who.
