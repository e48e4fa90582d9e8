format: 1
type: creature
system: d20
name: Captain Merrow
family: human
theme: warband
tags: [road, city]
emblem: crossed-sabres
unique: true
level: 4
size: medium
base_hp: 9
characteristics: {str: 3, dex: 3, con: 1, int: 1, cha: 4}
attacks:
  - {name: Rapier, kind: melee, damage_type: piercing, combo: flourish}
  - {name: Cloak dagger, kind: melee, damage_type: piercing, damage: 1d6+1, combo: flourish}
abilities:
  - name: Your servant
    text: Offers any one hero single combat, and keeps to the terms.
    flavour: true
description: Leaves a receipt for all she steals.
treasure: A book of carbon copies.
