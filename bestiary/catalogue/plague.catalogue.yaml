format: 1
type: catalogue
theme: plague
words: [vermin, rat, spider, swarm, insect, ooze, slime, fungus, sewer, acid, rot]
habitats: [city, cave]
damage_type: acid
resistances: [poison, acid]
weaknesses: [fire]
followers: [d20/candle-rat, d20/ledger-moth, sage/rat-swarm]
bodies:
  - name: Plague rat
    minion: Sewer rat
    boss: Rat king
    family: vermin
    nature: beast
    roles: [skirmisher, leader, ambusher]
    melee: {name: Bite, damage_type: piercing}
    armour: Mangy fur
    emblem: rodent
    description: Healthy, in that it is the one doing the spreading.
  - name: Cellar spider
    minion: Spiderling
    boss: Brood mother
    family: vermin
    nature: beast
    roles: [ambusher, controller, artillery]
    melee: {name: Fangs, damage_type: piercing}
    shot: {name: Venom spit, kind: ranged, damage_type: poison}
    armour: Chitin
    emblem: spider
    description: Has wrapped something your size before.
  - name: Gutter ooze
    minion: Drip
    boss: The great blockage
    family: ooze
    nature: thing
    roles: [defender, bruiser]
    melee: {name: Pseudopod, damage_type: acid}
    armour: Jelly
    emblem: liquid-spot
    description: The coins inside it are the only clean ones in town.
  - name: Spore priest
    minion: Puffball
    boss: Mother of moulds
    family: plant
    nature: spirit
    roles: [support, controller, leader, artillery]
    melee: {name: Soft fist, damage_type: blunt}
    shot: {name: Spores, kind: magic, damage_type: poison}
    armour: Spongy flesh
    emblem: mushroom
    description: Would like you to join the congregation, as soil.
abilities:
  - name: Infect
    trigger: hit
    effect: {condition: feverish (takes_damage + attacks_worse), turns: 1, share: 25}
  - name: Corrode
    roles: [controller, bruiser, defender, artillery]
    trigger: hit
    effect: {condition: corroded (easier_to_hit), turns: 2}
  - name: Acid spray
    cooldown: 3
    effect: {attack: ranged, share: 60, targets: 3, range: 6, damage_type: acid}
  - name: Sticky strands
    roles: [controller, ambusher, artillery]
    cooldown: 2
    effects:
      - {attack: ranged, share: 70, targets: 2, damage_type: acid}
      - {condition: held, turns: 1}
  - name: Caustic blood
    trigger: struck
    effect: {share: 30, damage_type: acid}
  - name: Burst
    trigger: drop
    effect: {condition: poisoned, turns: 2, share: 30, targets: 2, range: 2}
  - name: Swarming
    text: It splits, and small things pour out.
    trigger: half
    effects:
      - {condition: poisoned, turns: 2, share: 20, targets: 4, range: 6}
      - {boost: {damage: 2}}
