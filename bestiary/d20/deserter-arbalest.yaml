format: 1
type: creature
system: d20
name: Deserter Arbalest
family: human
theme: warband
tags: [road]
emblem: crossbow
level: 3
size: medium
base_hp: 7
characteristics: {str: 1, dex: 3, con: 1, wis: 1, cha: -1}
attacks:
  - {name: Crossbow, kind: ranged, damage_type: piercing, range: 25, damage_bonus: 1}
  - {name: Stirrup bash, kind: melee, damage_type: blunt, damage_bonus: -1}
abilities:
  - name: Pavise
    text: Starts behind the shield that it signed for.
    trigger: start
    effect:
      kind: boost
      turns: 2
      boost: {def_phy: 3}
description: Knows why the army really marched.
