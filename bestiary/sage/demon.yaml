# The book gives it any three arcane spells. We chose these, and count it as evil.
format: 1
type: creature
system: sage
name: Demon
family: fiend
theme: infernal
tags: [cult]
emblem: emoticon-devil
tier: special
stats: {strength: 6, quickness: 8, health: 8}
armour: {points: 3}
attacks:
  - {name: Magic weapon, kind: melee, damage: 2D+2, magical: true}
spells: [Magic Bolt, Invisibility, Dark Sight]
traits: [evil, immune_to_plain]
description: Was promised something, and has come to collect.
