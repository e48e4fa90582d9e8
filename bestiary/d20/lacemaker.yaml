format: 1
type: creature
system: d20
name: Lacemaker
family: vermin
theme: plague
tags: [forest]
emblem: spider-thread
level: 6
size: large
base_hp: 12
characteristics: {str: 2, dex: 4, con: 1, int: 1, wis: 1, cha: -1}
weaknesses: [fire]
attacks:
  - {name: Needle legs, kind: melee, damage_type: piercing, damage: 1d6+2, per_round: 2}
abilities:
  - name: Take in the seams
    cooldown: 3
    effect: {kind: stun, turns: 2, attack: ranged}
  - {name: Vain, text: Will stop fighting to hear its web praised., flavour: true}
description: A spider whose webs are portraits of those it has eaten.
