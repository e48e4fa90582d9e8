format: 1
type: creature
system: d20
name: Scree Sleeper
family: elemental
theme: stone
tags: [mountain, mine]
emblem: mountains
level: 4
size: medium
base_hp: 9
speed: 6
characteristics: {str: 3, dex: -1, con: 3, int: -3, cha: -1}
resistances: [slashing]
weaknesses: [wind]
attacks:
  - {name: Rockfall, kind: melee, damage_type: earth}
abilities:
  - name: Part of the path
    text: Looks like loose stones until it is stepped on.
    trigger: hit
    uses: 1
    effect: {kind: damage, amount: 1d6, damage_type: earth}
  - name: Downhill
    text: What it hits hard goes down the slope with it.
    trigger: critical
    effect: {kind: condition, condition: prone}
description: Adds each traveller's cairn stone to itself.
