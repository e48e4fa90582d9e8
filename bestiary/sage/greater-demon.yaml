# We chose to have it use sword and whip together, and count the sword as magical and the
# demon as evil. The book names the contest of Fear; what it does is our house rule.
format: 1
type: creature
system: sage
name: Greater Demon
family: fiend
theme: infernal
tags: [cult]
emblem: flaming-trident
tier: elite
stats: {strength: 9, quickness: 9, health: 10, mind: 8, spirit: 8, luck: 4}
armour: {points: 4}
attacks:
  - name: Flaming sword
    kind: melee
    damage: 3D
    combo: both
    damage_type: fire
    edged: true
    magical: true
  - name: Whip
    kind: melee
    damage: 1D
    combo: both
    damage_type: slashing
    hold: {escape: quickness}
traits: [evil]
abilities:
  - name: Fear
    trigger: turn
    cooldown: 2
    effect:
      kind: condition
      condition: afraid
      targets: 6
      turns: 2
      contest: [spirit, spirit or mind]
      range: 12
description: The candles go out one by one, nearest last.
