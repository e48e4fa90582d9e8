# The book allows any weapon. We chose the sword.
format: 1
type: creature
system: sage
name: Uruk
family: goblinoid
theme: warband
tags: [warband]
emblem: helmet
tier: special
stats: {strength: 8, quickness: 6, health: 8}
armour: {name: Light armour and shield, points: 3}
attacks:
  - name: Sword
    kind: melee
    damage: 2D
    damage_type: slashing
    weapon_class: sword
    edged: true
description: Has as many as 2D orcs at its heel, and knows none of their names.
