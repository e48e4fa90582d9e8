format: 1
type: creature
system: d20
name: Hearth Imp
family: elemental
theme: fire
tags: [city, cult]
emblem: alien-fire
level: 1
size: tiny
base_hp: 2
characteristics: {str: -2, dex: 3, int: 2, cha: 2}
resistances: [fire]
weaknesses: [ice]
attacks:
  - {name: Spark, kind: magic, damage_type: fire, range: 6}
abilities:
  - name: Flue to flue
    text: Steps into one fire and out of any other in the building.
    trigger: drop
    effect: {kind: flee}
description: Hears everything said at a fireside, and cannot keep a secret.
