format: 1
type: creature
system: d20
name: The Chandler
family: human
theme: infernal
tags: [cult, city]
emblem: lit-candelabra
unique: true
level: 6
size: medium
base_hp: 16
damage_curve: boss
characteristics: {dex: 1, con: 1, int: 5, wis: 3, cha: 3}
resistances: [fire]
weaknesses: [wind]
attacks:
  - {name: Tongue of flame, kind: magic, damage_type: fire, range: 15}
abilities:
  - name: Hot wax
    cooldown: 3
    effect: {kind: stun, targets: 2}
  - name: Spare
    text: He melts. A smaller one comes up from the cellar, newly lit.
    trigger: drop
    effect: {kind: heal, target: self}
description: Sells years of other people's lives, by the inch.
treasure: Nine candles, each with a name on it.
