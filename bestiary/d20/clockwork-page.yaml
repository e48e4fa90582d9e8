format: 1
type: creature
system: d20
name: Clockwork Page
family: construct
tags: [city]
level: 3
size: small
base_hp: 5
characteristics: {str: 2, dex: 2, con: 2, wis: -1, cha: -2}
resistances: [piercing]
weaknesses: [lightning]
attacks:
  - {name: Letter knife, kind: melee, damage_type: slashing}
abilities:
  - {name: Wind me, text: 'Stops after 5 rounds, unless a friend spends an action on its key.'}
description: Has a message for someone who died a century ago.
