format: 1
type: creature
system: d20
name: Ditch Bandit
family: human
theme: warband
tags: [road]
emblem: hood
level: 1
size: medium
base_hp: 7
characteristics: {str: 2, dex: 1, wis: -1}
attacks:
  - {name: Cudgel, kind: melee, damage_type: blunt, damage_bonus: 1}
  - {name: Poacher's bow, kind: ranged, damage_type: piercing, range: 20}
abilities:
  - name: Somebody's cousin
    text: Has only been told to look fierce, and surrenders if called by name.
    trigger: half
    effect: {kind: flee}
description: Was a farmer until the harvest before last.
