format: 1
type: creature
system: d20
name: Mother Mangrove
family: reptile
theme: swamp
tags: [marsh]
emblem: croc-sword
unique: true
level: 7
size: titanic
base_hp: 26
speed: 8
characteristics: {str: 6, dex: -1, con: 1, wis: 2, cha: 1}
resistances: [slashing]
weaknesses: [ice]
attacks:
  - {name: Jaws, kind: melee, damage_type: piercing}
abilities:
  - name: Bow wave
    cooldown: 3
    effect: {kind: stun, targets: 2, attack: melee}
  - name: Island
    text: A village stands on her back, and would rather she did not dive.
    flavour: true
description: A crocodile so old that she is on the charts.
