# We chose to have it use sword and whip together, and count the sword as magical and the
# demon as evil.
format: 1
type: creature
system: sage
name: Greater Demon
family: fiend
tags: [cult]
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
comments: 'Fear: the victim resists its Spirit with Spirit or Mind.'
description: The candles go out one by one, nearest last.
