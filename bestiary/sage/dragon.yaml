# The book does not say which attacks go together. We chose claws, bite and tail, or the
# breath, and count the breath as magical. What flight does in a fight is our house rule.
format: 1
type: creature
system: sage
name: Dragon
family: dragon
theme: fire
tags: [cave]
emblem: fa:dragon
tier: elite
flies: true
stats: {strength: 12, quickness: 8, health: 20, mind: 9, spirit: 8, luck: 6}
armour: {name: Dragon scales, points: 5}
attacks:
  - {name: Claw, kind: melee, damage: 3D, per_round: 2, combo: maul, damage_type: slashing}
  - {name: Bite, kind: melee, damage: 3D, combo: maul, damage_type: piercing}
  - {name: Tail lash, kind: melee, damage: 2D, combo: maul, damage_type: blunt}
  - {name: Fiery breath, kind: ranged, damage: 3D, range: 10, damage_type: fire, magical: true}
abilities:
  - name: Flight
    text: Wherever there is room.
    trigger: always
    effect: {kind: boost, boost: {speed: 8}}
description: Knows its hoard to the last bent coin.
