format: 1
type: creature
system: d20
name: Thimble Knight
family: fey
theme: fey
tags: [forest]
emblem: chess-knight
level: 2
size: tiny
base_hp: 4
characteristics: {str: 2, dex: 4, con: 1, wis: -1, cha: 3}
weaknesses: [blunt]
attacks:
  - {name: Hatpin, kind: melee, damage_type: piercing}
abilities:
  - name: Point of honour
    text: Will not see a friend struck while he has a vole under him.
    cooldown: 0
    effect: {kind: guard, target: friend, range: 5}
description: Four inches tall, with a pedigree of nine feet.
