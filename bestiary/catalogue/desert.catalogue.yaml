format: 1
type: catalogue
theme: desert
words: [sand, dune, scorpion, mummy, sun, jackal, mirage, sphinx, snake]
habitats: [desert]
damage_type: wind
resistances: [fire]
weaknesses: [water]
followers: [d20/ditch-bandit, d20/bellows-beetle, sage/snake]
bodies:
  - name: Dune scorpion
    minion: Sand louse
    boss: Emperor scorpion
    family: vermin
    nature: beast
    roles: [ambusher, defender, bruiser]
    melee: {name: Sting, damage_type: piercing}
    armour: Carapace
    emblem: crab-claw
    description: Shake out your boots. Also your tent.
  - name: Dune raider
    minion: Jackal
    boss: Sand prince
    family: human
    nature: person
    roles: [skirmisher, leader, artillery]
    melee: {name: Scimitar, damage_type: slashing}
    shot: {name: Horn bow, kind: ranged, damage_type: piercing}
    armour: Quilted coat
    emblem: dervish-swords
    description: Will sell you your own water, at a fair price.
  - name: Mirage
    minion: Dust devil
    boss: Lord of thirst
    family: elemental
    nature: spirit
    roles: [controller, support, artillery]
    melee: {name: Hot wind, damage_type: wind}
    shot: {name: Glare, kind: magic, damage_type: fire}
    armour: Shimmer
    emblem: weather-dust
    description: It looks like whatever you need most.
  - name: Tomb lion
    minion: Tomb cat
    boss: Sphinx
    family: monster
    nature: beast
    roles: [defender, bruiser, leader]
    melee: {name: Paw, damage_type: slashing}
    armour: Sandstone hide
    emblem: lion
    description: Has forgotten the riddle, but not the penalty.
abilities:
  - name: Sand in the eyes
    roles: [controller, skirmisher, ambusher]
    trigger: hit
    effect: {condition: blinded, turns: 1, attack: ranged}
  - name: Sandblast
    cooldown: 3
    effects:
      - {attack: ranged, share: 55, targets: 3, range: 6, damage_type: wind}
      - {condition: dazed (attacks_worse), turns: 1}
  - name: Venom
    trigger: hit
    natures: [beast, person]
    effect: {condition: poisoned, turns: 3, share: 20}
  - name: Parch
    roles: [controller, support, leader, artillery]
    cooldown: 2
    effects:
      - {attack: magic, share: 70, targets: 2, damage_type: fire}
      - {condition: weakened, turns: 1}
  - name: Heat haze
    text: It is a step from where it seems.
    trigger: start
    effect: {boost: {def_phy: 3, def_mag: 3}, turns: 2}
  - name: Quicksand
    uses: 1
    effects:
      - {attack: ranged, share: 75, targets: 2, damage_type: earth}
      - {condition: held, turns: 2}
  - name: Sandstorm
    text: The sun goes brown.
    trigger: half
    effects:
      - {condition: blinded, turns: 1, targets: 4}
      - {boost: {damage: 2}}
