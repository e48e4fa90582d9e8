format: 1
type: creature
system: d20
name: Grave Lantern
family: undead
theme: undead
tags: [crypt, marsh]
emblem: lantern-flame
level: 3
size: tiny
flies: true
base_hp: 2
characteristics: {str: -4, dex: 4, con: 1, int: 3, wis: 1, cha: 1}
resistances: [slashing, piercing]
weaknesses: [holy, wind]
attacks:
  - {name: Cold flicker, kind: magic, damage_type: darkness, damage_bonus: -1}
abilities:
  - name: This way
    text: From far off it looks like a friend's lamp.
    trigger: start
    effect: {kind: condition, condition: charmed, turns: 2, attack: magic, range: 20}
description: Only wants someone to find where it fell.
