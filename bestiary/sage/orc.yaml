# The book allows any basic weapon, or a bow and dagger. We chose the axe.
format: 1
type: creature
system: sage
name: Orc
family: goblinoid
theme: warband
tags: [warband]
emblem: battered-axe
tier: basic
stats: {strength: 7, quickness: 6, health: 8}
armour: {name: Light armour, points: 2}
attacks:
  - {name: Axe, kind: melee, damage: 2D, damage_type: slashing, weapon_class: axe, edged: true}
description: Fights for whoever shouts loudest, and stops when the shouting does.
