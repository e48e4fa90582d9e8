format: 1
type: creature
system: d20
name: Candle Rat
family: vermin
theme: plague
tags: [crypt, city]
emblem: rodent
level: 1
size: tiny
base_hp: 2
characteristics: {dex: 3, int: -3, wis: 1, cha: -1}
weaknesses: [wind]
attacks:
  - {name: Nip, kind: melee, damage_type: piercing}
abilities:
  - name: Light eater
    text: Its bite puts out a torch or lantern, and its belly glows for an hour.
    trigger: hit
    uses: 1
    effect: {kind: condition, condition: blinded, turns: 1}
description: Follow the full ones; they know the way out.
