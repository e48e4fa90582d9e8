format: 1
type: creature
system: d20
name: Yeti
family: giant
role: bruiser
theme: frost
tags: [mountain]
emblem: snowflake
level: 5
size: large
base_hp: 20
damage_curve: boss
characteristics: {str: 4, dex: 2, int: -2, wis: -1}
resistances: [ice]
weaknesses: [fire]
attacks:
  - {name: Maul, kind: melee, damage_type: blunt, damage_bonus: 4, per_round: 2}
abilities:
  - name: Freezing breath
    cooldown: 3
    effects:
      - {kind: damage, amount: 4d8+2, targets: 3, damage_type: ice, range: 6, attack: ranged}
      - {kind: condition, condition: slowed, turns: 2}
  - name: Reckless
    trigger: always
    effect:
      kind: boost
      boost: {damage: 4, def_phy: -2}
  - name: Whiteout
    trigger: half
    effects:
      - {kind: condition, condition: blinded, targets: 4, turns: 1}
      - kind: boost
        boost: {test: 2}
