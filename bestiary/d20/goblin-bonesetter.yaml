format: 1
type: creature
system: d20
name: Goblin Bonesetter
family: goblinoid
theme: warband
tags: [warband]
emblem: broken-bone
level: 2
size: small
base_hp: 5
characteristics: {str: -1, dex: 1, int: 2, wis: 2}
attacks:
  - {name: Itching hex, kind: magic, damage_type: darkness}
abilities:
  - name: Walk it off
    text: A slap and a swig.
    uses: 3
    effect:
      kind: heal
      amount: 1d4+2
      steps:
        - {level: 5, amount: 3d4+2}
description: Treats anyone who pays, in mid-battle if need be.
