# The book's venom either wounds or puts to sleep. We chose the first; for the other, write
# "effect: sleep".
format: 1
type: creature
system: sage
name: Giant Spider
family: vermin
theme: plague
tags: [cave]
emblem: fa:spider
tier: basic
stats: {strength: 3, quickness: 7, health: 4}
attacks:
  - name: Bite
    kind: melee
    damage: 1D
    damage_type: piercing
    poison: {strength: 6, effect: damage, damage: 1D}
  - name: Web
    kind: ranged
    damage: '0'
    range: 4
    contest: quickness
    hold: {escape: strength, target: 10}
description: Look up.
