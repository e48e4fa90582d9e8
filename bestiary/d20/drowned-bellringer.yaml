format: 1
type: creature
system: d20
name: Drowned Bellringer
family: undead
theme: undead
tags: [marsh]
emblem: ringing-bell
level: 4
size: medium
base_hp: 9
speed: 8
characteristics: {str: 3, dex: -1, con: 2, int: -1}
resistances: [ice]
weaknesses: [holy, lightning]
attacks:
  - {name: Clapper, kind: melee, damage_type: blunt, damage_bonus: 1}
abilities:
  - name: Sunken toll
    text: Lungs fill with water.
    uses: 1
    effect: {kind: stun, targets: 2}
description: Still rings the flood warning, forty years too late.
