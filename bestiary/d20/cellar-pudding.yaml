format: 1
type: creature
system: d20
name: Cellar Pudding
family: ooze
theme: plague
tags: [city, crypt]
emblem: gloop
level: 3
size: medium
base_hp: 14
speed: 5
characteristics: {str: 2, dex: -3, con: -1, int: -4, cha: -2}
resistances: [blunt, piercing]
weaknesses: [fire]
attacks:
  - {name: Slop, kind: melee, damage_type: blunt, test_bonus: 1}
abilities:
  - name: Sets again
    effect: {kind: regenerate, amount: '2'}
  - name: Well soaked
    text: Whoever it hits is tipsy for an hour.
    trigger: hit
    effect:
      kind: boost
      target: foe
      boost: {test: -1}
description: Three hundred years of spilt brandy, with opinions.
