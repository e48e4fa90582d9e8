format: 1
type: creature
system: d20
name: Toll Goose
family: beast
theme: forest
tags: [road]
emblem: duck
level: 1
size: small
base_hp: 7
characteristics: {str: 2, dex: 2, int: -1, wis: 1, cha: 3}
attacks:
  - {name: Peck, kind: melee, damage_type: piercing, damage_bonus: 1}
abilities:
  - name: HONK
    uses: 1
    effect: {kind: stun, targets: 2}
  - {name: Fair price, text: Lets anyone pass for bread., flavour: true}
description: Nobody appointed it. Nobody has managed to dismiss it.
