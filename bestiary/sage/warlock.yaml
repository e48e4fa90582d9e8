# The book leaves its six spells, magic weapon and magic armour open. We chose these.
format: 1
type: creature
system: sage
name: Warlock
family: human
theme: infernal
tags: [cult]
emblem: crystal-ball
tier: elite
stats: {strength: 7, quickness: 7, health: 10, mind: 10, spirit: 8, luck: 7}
attacks:
  - {name: Staff, kind: melee, damage: 2D, damage_type: blunt, weapon_class: staff}
spells: [Magic Bolt, Strength, Fog Cloud, Force Fist, Invisibility, Unlock]
items: [Sure Weapon, Magic Armour +2]
traits: [evil]
description: Has read the contract twice and is sure there is a way out.
