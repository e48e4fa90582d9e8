format: 1
type: creature
system: d20
name: Fen Skulk
family: reptile
theme: swamp
tags: [marsh]
emblem: gecko
level: 5
size: medium
base_hp: 8
characteristics: {str: 3, dex: 2, con: 1, int: -1, wis: 1, cha: -1}
weaknesses: [ice]
attacks:
  - {name: Gaff, kind: melee, damage_type: piercing}
  - {name: Reed dart, kind: ranged, damage_type: piercing, range: 12, damage_bonus: -1}
abilities:
  - name: Under and away
    text: Hooks an ankle, and heads for deep water.
    trigger: hit
    with: Gaff
    effect: {kind: condition, condition: prone}
description: Moves the marker posts a little every night.
