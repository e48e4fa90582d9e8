format: 1
type: creature
system: sage
name: Cinder pup
family: beast
role: skirmisher
theme: fire
tags: [mountain, mine]
emblem: dog
tier: basic
stats: {strength: 5, quickness: 8, health: 5}
resistances: [fire]
weaknesses: [water, ice]
attacks:
  - {name: Hot jaws, kind: melee, damage: 2D, damage_type: fire}
abilities:
  - name: Choking smoke
    cooldown: 3
    effects:
      - {kind: damage, amount: 1D+1, targets: 2, damage_type: fire, range: 6}
      - {kind: condition, condition: blinded, turns: 1}
  - name: Quick start
    trigger: start
    effect:
      kind: boost
      turns: 1
      boost: {per_round: 1}
description: Its paw prints are still smoking.
