format: 1
type: catalogue
theme: swamp
words: [bog, fen, marsh, mire, frog, toad, hag, witch, leech, curse, mud]
habitats: [marsh]
damage_type: poison
resistances: [poison]
weaknesses: [ice]
followers: [d20/mire-leech, d20/mudlark-heron, sage/snake]
bodies:
  - name: Bog hag
    minion: Hagling
    boss: Grandmother hag
    family: fey
    nature: person
    roles: [controller, leader, support, artillery]
    melee: {name: Black nails, damage_type: slashing}
    shot: {name: Muttered hex, kind: magic, damage_type: darkness}
    armour: Matted shawls
    emblem: wizard-hat
    description: Offers soup. Do not ask what is in it, or who.
  - name: Gulper toad
    minion: Spitting frog
    boss: Toad king
    family: beast
    nature: beast
    roles: [bruiser, artillery, controller, leader]
    melee: {name: Bite, damage_type: blunt}
    shot: {name: Gob of venom, kind: ranged, damage_type: poison}
    armour: Warty hide
    emblem: frog
    description: Sits so still that moss has made plans.
  - name: Great leech
    minion: Mire leech
    boss: Leech mother
    family: vermin
    nature: beast
    roles: [ambusher, skirmisher]
    melee: {name: Rasping mouth, damage_type: piercing}
    armour: Slick skin
    emblem: worm
    description: You notice it when you start to feel light.
  - name: Peat walker
    minion: Peatling
    boss: Old man peat
    family: plant
    nature: thing
    roles: [defender, bruiser, support]
    melee: {name: Sodden fist, damage_type: blunt}
    shot: {name: Clod, kind: ranged, damage_type: earth}
    armour: Wet peat
    emblem: grass
    description: A thousand years of bog, up and about.
abilities:
  - name: Sucking mud
    text: The ground turns to porridge.
    roles: [controller, defender, ambusher]
    cooldown: 2
    effects:
      - {attack: ranged, share: 70, targets: 2, damage_type: earth}
      - {condition: held, turns: 1}
  - name: Curse
    text: It knows your name.
    roles: [controller, leader, support, artillery]
    trigger: hit
    natures: [person, spirit]
    effect: {condition: cursed (attacks_worse + easier_to_hit), turns: 1}
  - name: Marsh gas
    cooldown: 3
    effects:
      - {attack: ranged, share: 55, targets: 3, range: 6, damage_type: poison}
      - {condition: poisoned, turns: 2, share: 20}
  - name: Fen fever
    trigger: hit
    effect: {condition: poisoned, turns: 2, share: 25}
  - name: Swallow
    roles: [bruiser, ambusher]
    natures: [beast]
    cooldown: 3
    effects:
      - {attack: melee, share: 130, damage_type: acid}
      - {condition: held, turns: 2}
  - name: Cloud of midges
    trigger: struck
    effect: {condition: dazed (attacks_worse), turns: 1}
  - name: The bog rises
    text: Black water closes over your knees.
    trigger: half
    effects:
      - {attack: ranged, share: 35, targets: 4, damage_type: water}
      - {condition: slowed, turns: 2}
      - {boost: {damage: 2}}
