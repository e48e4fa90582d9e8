format: 1
type: catalogue
theme: fire
words: [flame, ember, cinder, ash, lava, volcano, salamander, drake, dragon, burning]
habitats: [mountain, mine]
damage_type: fire
resistances: [fire]
weaknesses: [water, ice]
followers: [d20/hearth-imp, d20/bellows-beetle, sage/cinder-pup]
bodies:
  - name: Cinder hound
    minion: Cinder pup
    boss: Furnace hound
    family: beast
    nature: beast
    roles: [skirmisher, ambusher, leader]
    melee: {name: Hot jaws, damage_type: fire}
    armour: Clinker hide
    emblem: dog
    description: Its paw prints are still smoking.
  - name: Slag hulk
    minion: Slag lump
    boss: Living foundry
    family: elemental
    nature: thing
    roles: [bruiser, defender]
    melee: {name: Molten fist, damage_type: fire}
    armour: Cooling crust
    emblem: lava
    description: Slow, bright, and in no doubt where it is going.
  - name: Ember drake
    minion: Ember newt
    boss: Ember dragon
    family: dragon
    nature: beast
    roles: [artillery, bruiser, controller]
    melee: {name: Bite, damage_type: piercing}
    shot: {name: Spit fire, kind: ranged, damage_type: fire}
    armour: Scales
    emblem: dragon
    description: Sleeps in chimneys until it outgrows the house.
  - name: Flame priest
    minion: Spark
    boss: Voice of the pyre
    family: human
    nature: person
    roles: [controller, support, leader, artillery]
    melee: {name: Hot iron, damage_type: fire}
    shot: {name: Firebolt, kind: magic, damage_type: fire}
    armour: Scorched leather
    emblem: fire
    description: Has no eyebrows, and no regrets.
abilities:
  - name: Fire breath
    cooldown: 3
    natures: [beast, thing]
    effect: {attack: ranged, share: 60, targets: 3, range: 6, damage_type: fire}
  - name: Fireball
    roles: [artillery, leader, support, controller]
    uses: 1
    effect: {attack: magic, share: 70, targets: 3, range: 20, damage_type: fire}
  - name: Set alight
    trigger: hit
    effect: {condition: burning, turns: 2, share: 25}
  - name: Too hot to touch
    trigger: struck
    effect: {share: 30, damage_type: fire}
  - name: Choking smoke
    roles: [controller, ambusher, skirmisher]
    cooldown: 3
    effects:
      - {attack: ranged, share: 55, targets: 2, range: 6, damage_type: fire}
      - {condition: blinded, turns: 1}
  - name: Goes out with a bang
    trigger: drop
    effect: {attack: ranged, share: 50, targets: 2, range: 2, damage_type: fire}
  - name: Flashover
    text: It burns white.
    trigger: half
    effects:
      - {attack: ranged, share: 40, targets: 4, range: 6, damage_type: fire}
      - {boost: {damage: 2}}
