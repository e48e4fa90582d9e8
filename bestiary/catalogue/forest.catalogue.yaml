format: 1
type: catalogue
theme: forest
words: [wood, woods, tree, thorn, wolf, boar, bear, druid, briar, wild, beast]
habitats: [forest]
damage_type: piercing
weaknesses: [fire]
followers: [d20/turnip-jack, d20/hedge-wolf, sage/wolf]
bodies:
  - name: Grey wolf
    minion: Wolf cub
    boss: Pack mother
    family: beast
    nature: beast
    roles: [skirmisher, ambusher, leader]
    melee: {name: Bite, damage_type: piercing}
    armour: Winter coat
    emblem: wolf-head
    description: The one that you can see is the distraction.
  - name: Briar boar
    minion: Briar piglet
    boss: Old tusker
    family: beast
    nature: beast
    roles: [bruiser, defender]
    melee: {name: Tusks, damage_type: slashing}
    armour: Bristles
    emblem: pig-variant
    description: Has never gone round anything in its life.
  - name: Oak warden
    minion: Sapling
    boss: Heart of the wood
    family: plant
    nature: thing
    roles: [defender, controller, artillery]
    melee: {name: Bough, damage_type: blunt}
    shot: {name: Thorns, kind: ranged, damage_type: piercing}
    armour: Bark
    emblem: tree
    description: It remembers every axe.
  - name: Hedge druid
    minion: Hedge child
    boss: Green abbess
    family: human
    nature: person
    roles: [support, controller, leader, artillery]
    melee: {name: Sickle, damage_type: slashing}
    shot: {name: Thorn dart, kind: magic, damage_type: piercing}
    armour: Bark and hides
    emblem: leaf
    description: Speaks for the trees, who did not ask.
abilities:
  - name: Grasping roots
    roles: [controller, defender, support]
    cooldown: 2
    natures: [thing, person, spirit]
    effects:
      - {attack: ranged, share: 70, targets: 2, damage_type: earth}
      - {condition: held, turns: 1}
  - name: Thorny hide
    trigger: struck
    roles: [bruiser, defender, controller, artillery, support]
    effect: {share: 30, damage_type: piercing}
  - name: Drag down
    trigger: hit
    natures: [beast]
    effect: {condition: prone, attack: melee}
  - name: Pack hunter
    roles: [leader, skirmisher]
    natures: [beast]
    trigger: always
    effect: {target: friend, range: 5, boost: {test: 2}}
  - name: New growth
    text: Its wounds put out leaves.
    natures: [thing, person, spirit]
    effect: {kind: regenerate, share: 30}
  - name: Savage
    cooldown: 2
    natures: [beast]
    effects:
      - {attack: melee, share: 120}
      - {condition: bleeding, turns: 2, share: 25}
  - name: Wrath of the wild
    text: Every bird leaves at once.
    trigger: half
    effect: {boost: {per_round: 1, speed: 4}}
