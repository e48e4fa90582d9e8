format: 1
type: creature
system: d20
name: Orc warlord
family: goblinoid
role: leader
theme: warband
tags: [warband, road]
emblem: axe-battle
level: 4
size: medium
base_hp: 11
damage_curve: boss
characteristics: {str: 3, dex: 1, con: 1, int: 2, wis: 1, cha: 3}
attacks:
  - {name: Great axe, kind: melee, damage_type: slashing, damage_bonus: -3, per_round: 2}
abilities:
  - name: Drilled
    trigger: always
    effect:
      kind: boost
      target: friend
      boost: {test: 1, def_phy: 1}
      range: 5
  - name: Dirty fighter
    trigger: hit
    effect: {kind: condition, condition: dazed (attacks_worse), turns: 1, attack: melee}
  - name: No quarter
    trigger: half
    effect:
      kind: boost
      boost: {per_round: 1, def_phy: -2}
description: Regards doors as a suggestion.
