format: 1
type: creature
system: d20
name: Siren
family: fey
role: support
theme: sea
tags: [coast]
emblem: trident
level: 5
size: medium
base_hp: 6
characteristics: {dex: 2, int: 3, wis: 3, cha: 1}
resistances: [water]
weaknesses: [lightning]
attacks:
  - {name: Song, kind: magic, damage_type: water, damage_bonus: 1}
abilities:
  - name: Drown
    cooldown: 3
    effects:
      - {kind: damage, amount: 2d8+4, damage_type: water, range: 6, attack: ranged}
      - {kind: condition, condition: weakened, turns: 1}
  - name: Ward
    trigger: always
    effect:
      kind: boost
      target: friend
      boost: {def_phy: 2, def_mag: 2}
      range: 10
description: The song is about you, and it is very kind.
