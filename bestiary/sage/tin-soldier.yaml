format: 1
type: creature
system: sage
name: Tin soldier
family: construct
role: defender
theme: clockwork
tags: [city, mine]
emblem: gear-heart
tier: basic
stats: {strength: 6, quickness: 4, health: 7}
armour: {name: Brass plate, points: 2}
resistances: [poison]
weaknesses: [lightning]
attacks:
  - {name: Halberd arm, kind: melee, damage: 2D, damage_type: slashing}
abilities:
  - name: Bodyguard
    cooldown: 0
    effect: {kind: guard, target: friend, range: 3}
  - name: Fully wound
    text: It runs down after a while.
    trigger: start
    effect:
      kind: boost
      turns: 2
      boost: {damage: 1, dice: 1}
description: Asks for a password that died with its maker.
