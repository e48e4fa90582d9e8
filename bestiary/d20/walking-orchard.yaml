format: 1
type: creature
system: d20
name: Walking Orchard
family: plant
theme: forest
tags: [forest]
emblem: apple
level: 7
size: titanic
base_hp: 17
speed: 6
characteristics: {str: 5, dex: -2, con: 1, int: -1, wis: 2, cha: 1}
resistances: [earth]
weaknesses: [fire]
attacks:
  - {name: Bough, kind: melee, damage_type: blunt}
  - {name: Windfalls, kind: ranged, damage_type: blunt, range: 20}
abilities:
  - name: Take root
    effect: {kind: regenerate, amount: '4'}
  - name: In season
    text: Drops an apple where it is needed.
    uses: 3
    effect: {kind: heal, amount: 2d6}
description: Migrates south each autumn, with the farmer running behind.
