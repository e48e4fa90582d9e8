format: 1
type: creature
system: d20
name: Clockwork Page
family: construct
theme: clockwork
tags: [city]
emblem: clockwork
level: 3
size: small
base_hp: 5
characteristics: {str: 2, dex: 2, con: 2, wis: -1, cha: -2}
resistances: [piercing]
weaknesses: [lightning]
attacks:
  - {name: Letter knife, kind: melee, damage_type: slashing}
abilities:
  - name: Wind me
    text: Its key works loose, and it begins to run down.
    trigger: half
    effect:
      kind: boost
      boost: {test: -3, speed: -5}
description: Has a message for someone who died a century ago.
