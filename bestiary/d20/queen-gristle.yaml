format: 1
type: creature
system: d20
name: Queen Gristle
family: goblinoid
theme: warband
tags: [warband]
emblem: queen-crown
unique: true
level: 5
size: medium
base_hp: 17
damage_curve: boss
characteristics: {str: 3, dex: 2, con: 1, int: 2, wis: 1, cha: 4}
attacks:
  - {name: Cleaver of state, kind: melee, damage_type: slashing}
abilities:
  - name: Off with them
    cooldown: 2
    effect: {kind: damage, targets: 2, attack: melee, damage_type: slashing}
  - name: Royal prerogative
    text: It is an honour.
    cooldown: 0
    effect: {kind: guard, range: 2}
description: Rules by right of having eaten the other claimants.
treasure: A crown of spoons, one of them magic.
