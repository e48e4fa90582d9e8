format: 1
type: creature
system: d20
name: Chimney Drake
family: dragon
theme: fire
tags: [city, mine]
emblem: dragon-breath
level: 4
size: small
flies: true
base_hp: 9
speed: 14
characteristics: {str: 2, dex: 3, con: 1, cha: 2}
resistances: [fire]
weaknesses: [ice]
attacks:
  - {name: Snap, kind: melee, damage_type: piercing}
abilities:
  - name: Soot and cinders
    cooldown: 2
    effect: {kind: damage, targets: 2, area: 2, damage_type: fire, range: 6}
  - {name: Nest egg, text: Will leave any fight to chase a thrown coin., flavour: true}
description: Its hoard is eleven teaspoons and a royal seal.
