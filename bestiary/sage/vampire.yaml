# The book allows any armour plus 1, and two of four powers. We chose a chainmail shirt,
# regeneration and hypnotism, and gave it mist as a third. The book names the contest of
# hypnotism and no more, so what it and mist do is our house rule.
format: 1
type: creature
system: sage
name: Vampire
family: undead
theme: undead
tags: [crypt]
emblem: bat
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
abilities:
  - name: Hypnotism
    trigger: turn
    effect: {kind: condition, condition: charmed, turns: 2, contest: [mind, mind or spirit], range: 6}
  - name: Mist
    text: Blades pass through it.
    trigger: half
    effect: {kind: boost, turns: 1, boost: {armour: 12}}
  - name: Back to the coffin
    trigger: drop
    effect: {kind: flee}
description: A perfect host, who never touches the soup.
