# The book allows any basic weapon, or a bow and dagger. We chose the spear.
format: 1
type: creature
system: sage
name: Goblin
family: goblinoid
theme: warband
tags: [warband]
emblem: bone-knife
tier: basic
stats: {strength: 5, quickness: 6, health: 6}
armour: {name: Light armour, points: 2}
attacks:
  - name: Spear
    kind: melee
    damage: 2D
    damage_type: piercing
    weapon_class: spear
    edged: true
description: Brave at three to one, and good at counting.
