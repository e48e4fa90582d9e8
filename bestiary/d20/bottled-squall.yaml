format: 1
type: creature
system: d20
name: Bottled Squall
family: elemental
theme: storm
tags: [mountain, marsh]
emblem: bottled-bolt
level: 6
size: medium
flies: true
base_hp: 7
damage_curve: boss
speed: 20
characteristics: {dex: 5, int: 3, cha: 1}
resistances: [lightning, wind]
weaknesses: [earth]
attacks:
  - {name: Forked bolt, kind: magic, damage_type: lightning, range: 15}
abilities:
  - name: Gust
    cooldown: 2
    effect: {kind: damage, amount: 2d4+2, targets: 3, area: 2, damage_type: wind}
  - name: Cork
    text: Pours back into its bottle, for whoever holds the stopper.
    trigger: drop
    effect: {kind: flee}
description: Sold to a becalmed captain, who did not read the label.
