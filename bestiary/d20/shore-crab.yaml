format: 1
type: creature
system: d20
name: Shore crab
family: vermin
role: bruiser
theme: sea
tags: [coast]
emblem: crab-claw
level: 1
size: small
base_hp: 3
characteristics: {str: 4, dex: -1, int: -2, wis: -1}
resistances: [water]
weaknesses: [lightning]
attacks:
  - {name: Pincer, kind: melee, damage_type: slashing, test_bonus: 1, damage_bonus: 4}
abilities:
  - name: Reckless
    text: It never thinks to duck.
    trigger: always
    effect:
      kind: boost
      boost: {damage: 1, def_phy: -2}
description: Wears a rowing boat, and has its eye on a ship.
