format: 1
type: catalogue
theme: sea
words: [ocean, water, river, tide, reef, crab, shark, eel, siren, kraken, pirate, drowned]
habitats: [coast]
damage_type: water
resistances: [water]
weaknesses: [lightning]
followers: [d20/shore-crab, d20/drowned-bellringer, sage/lizardman]
bodies:
  - name: Wreck crab
    minion: Shore crab
    boss: Hull breaker
    family: vermin
    nature: beast
    roles: [defender, bruiser]
    melee: {name: Pincer, damage_type: slashing}
    armour: Shell
    emblem: crab-claw
    description: Wears a rowing boat, and has its eye on a ship.
  - name: Reef eel
    minion: Elver
    boss: Sea serpent
    family: beast
    nature: beast
    roles: [ambusher, skirmisher, bruiser]
    melee: {name: Bite, damage_type: piercing}
    armour: Scales
    emblem: sea-serpent
    description: That is not a rope.
  - name: Tide strangler
    minion: Inkling
    boss: Kraken calf
    family: beast
    nature: beast
    roles: [controller, artillery]
    melee: {name: Tentacle, damage_type: blunt}
    shot: {name: Water jet, kind: ranged, damage_type: water}
    armour: Rubbery hide
    emblem: octopus
    description: Has eight ways to take your sword off you.
  - name: Siren
    minion: Foam child
    boss: Queen of the shoals
    family: fey
    nature: person
    roles: [support, leader, controller, artillery]
    melee: {name: Coral knife, damage_type: piercing}
    shot: {name: Song, kind: magic, damage_type: water}
    armour: Pearl scales
    emblem: trident
    description: The song is about you, and it is very kind.
abilities:
  - name: Undertow
    roles: [controller, bruiser, defender]
    cooldown: 2
    effects:
      - {attack: ranged, share: 70, targets: 2, range: 6, damage_type: water}
      - {condition: prone}
  - name: Seize
    roles: [controller, ambusher, defender, bruiser]
    trigger: hit
    natures: [beast]
    effect: {condition: held, turns: 1, attack: melee}
  - name: Luring song
    roles: [controller, support, leader]
    natures: [person, spirit]
    trigger: turn
    effect: {condition: charmed, turns: 1, attack: magic}
  - name: Ink cloud
    trigger: struck
    uses: 1
    natures: [beast]
    effect: {condition: blinded, turns: 2}
  - name: Salt in the wound
    trigger: hit
    effect: {condition: bleeding, turns: 2, share: 25}
  - name: Drown
    cooldown: 3
    effects:
      - {attack: ranged, share: 120, range: 6, damage_type: water}
      - {condition: weakened, turns: 1}
  - name: The tide turns
    trigger: half
    effects:
      - {attack: ranged, share: 35, targets: 4, damage_type: water}
      - {condition: prone}
      - {boost: {damage: 2}}
