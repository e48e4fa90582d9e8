# The book allows any armour plus 1, and two of four powers. We chose a chainmail shirt,
# regeneration and hypnotism; the other powers are changing form and turning to mist.
format: 1
type: creature
system: sage
name: Vampire
family: undead
tags: [crypt]
tier: elite
stats: {strength: 8, quickness: 6, health: 12, mind: 8, spirit: 8, luck: 5}
armour: {name: 'Chainmail Shirt, +1 for being undead', points: 3}
regeneration: 1
attacks:
  - name: Sword
    kind: melee
    damage: 2D
    combo: both
    damage_type: slashing
    weapon_class: sword
    edged: true
  - name: Bite
    kind: melee
    damage: 2D
    combo: both
    damage_type: piercing
    contest: quickness
traits: [undead]
comments: 'Hypnotism: the victim resists its Mind with Mind or Spirit.'
description: A perfect host, who never touches the soup.
