format: 1
type: creature
system: d20
name: Hobgoblin Drillmaster
family: goblinoid
theme: warband
tags: [warband]
emblem: horn-call
level: 4
size: medium
base_hp: 9
characteristics: {str: 3, dex: 1, con: 1, int: 1, wis: 1, cha: 1}
def_phy_bonus: 1
attacks:
  - {name: Pace stick, kind: melee, damage_type: blunt}
abilities:
  - name: On your feet!
    cooldown: 2
    effect: {kind: heal, amount: 1d6+2, targets: 2}
  - name: Dress the line
    text: They are more afraid of him.
    trigger: always
    effect:
      kind: boost
      target: friend
      range: 5
      boost: {def_phy: 1}
description: Respects a good retreat, and will let you finish one.
