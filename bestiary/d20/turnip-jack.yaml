format: 1
type: creature
system: d20
name: Turnip Jack
family: plant
theme: forest
tags: [road, forest]
emblem: halloween
level: 1
size: small
base_hp: 4
speed: 8
characteristics: {str: 2, con: 1, int: -2}
resistances: [earth]
weaknesses: [slashing]
attacks:
  - {name: Headbutt, kind: melee, damage_type: blunt, damage_bonus: 1}
abilities:
  - name: Back next year
    text: Unless it is eaten, two more come up where it fell.
    flavour: true
description: Carved for the festival, and took the face to heart.
