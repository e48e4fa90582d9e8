format: 1
type: creature
system: d20
name: Kiln Warden
family: construct
theme: fire
tags: [mine, city]
emblem: fire-shield
level: 5
size: large
base_hp: 12
speed: 8
characteristics: {str: 4, dex: -1, con: 2, int: -2}
resistances: [fire]
weaknesses: [ice]
attacks:
  - {name: Brick fist, kind: melee, damage_type: blunt}
abilities:
  - name: Open the door
    cooldown: 3
    effect: {kind: damage, targets: 2, area: 2, damage_type: fire, range: 5}
  - name: Thermal shock
    text: Once the air gets in, it cracks.
    trigger: half
    effect:
      kind: boost
      boost: {def_phy: -2}
description: There is still a batch of very fine plates inside.
