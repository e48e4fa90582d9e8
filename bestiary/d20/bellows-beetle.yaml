format: 1
type: creature
system: d20
name: Bellows Beetle
family: vermin
theme: fire
tags: [mine]
emblem: beetle
level: 3
size: small
base_hp: 5
characteristics: {str: 2, con: 2, int: -4, cha: -1}
resistances: [fire]
weaknesses: [ice]
attacks:
  - {name: Pincers, kind: melee, damage_type: slashing}
abilities:
  - name: Blast
    text: Blows a foe off its feet.
    cooldown: 3
    effect: {kind: stun, attack: ranged, range: 5}
description: Smiths pay well for a live pair.
