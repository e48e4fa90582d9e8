format: 1
type: creature
system: d20
name: Mire leech
family: vermin
role: ambusher
theme: swamp
tags: [marsh]
emblem: worm
level: 1
size: small
base_hp: 3
speed: 12
characteristics: {str: 3, dex: 4, con: -1, int: -2, wis: 1, cha: 2}
def_phy_bonus: -1
def_mag_bonus: -1
resistances: [poison]
weaknesses: [ice]
attacks:
  - {name: Rasping mouth, kind: melee, damage_type: piercing, test_bonus: -1, damage_bonus: 1}
abilities:
  - name: Deep wound
    trigger: critical
    effect: {kind: condition, condition: bleeding, amount: '2', turns: 3}
description: You notice it when you start to feel light.
