format: 1
type: creature
system: d20
name: Oathbound Knight
family: undead
theme: undead
tags: [crypt]
emblem: cracked-helm
level: 7
size: medium
base_hp: 14
characteristics: {str: 5, con: 2, wis: 1, cha: 2}
resistances: [darkness]
weaknesses: [holy]
attacks:
  - {name: Notched sword, kind: melee, damage_type: slashing}
abilities:
  - name: Not released
    effect: {kind: regenerate, amount: '3'}
  - {name: The oath, text: Crumbles if its lord's heir says that it may rest., flavour: true}
description: Guards a door. The rest of the castle is gone.
