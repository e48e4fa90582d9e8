# The book allows a spear or a sword. We chose the spear.
format: 1
type: creature
system: sage
name: Lizardman
family: reptile
theme: swamp
tags: [marsh]
emblem: dinosaur
tier: basic
stats: {strength: 7, quickness: 5, health: 7}
armour: {name: Scaly skin, points: 1}
attacks:
  - name: Spear
    kind: melee
    damage: 2D
    combo: both
    damage_type: piercing
    weapon_class: spear
    edged: true
  - {name: Tail lash, kind: melee, damage: 1D, combo: both, damage_type: blunt}
description: Waits under the duckweed with only its nostrils showing.
