format: 1
type: creature
system: d20
name: Bone Usher
family: undead
theme: undead
tags: [crypt]
emblem: crossed-bones
level: 2
size: medium
base_hp: 6
characteristics: {str: 2, dex: 1, con: 1, int: -2, cha: -2}
resistances: [piercing]
weaknesses: [blunt, holy]
attacks:
  - {name: Staff of office, kind: melee, damage_type: blunt}
abilities:
  - name: Ticket, please
    text: Nobody goes further until he has seen a funeral card.
    trigger: hit
    effect: {kind: condition, condition: held, turns: 1}
description: Shows the dead to their places, and takes you for late.
