format: 1
type: creature
system: d20
name: Goblin
family: goblinoid
theme: warband
tags: [warband]
emblem: bone-knife
level: 1
size: small
base_hp: 5
characteristics: {str: 1, dex: 2, wis: -1, cha: -1}
attacks:
  - {name: Shiv, kind: melee, damage_type: piercing, damage_bonus: 1}
  - {name: Sling, kind: ranged, damage_type: blunt, range: 12}
abilities:
  - name: Not me, him
    text: Swaps places as the blow falls.
    uses: 1
    effect: {kind: guard, range: 2}
description: Will sell you the way in, then sell the news that you are coming.
