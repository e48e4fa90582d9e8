format: 1
type: catalogue
theme: frost
words: [ice, snow, winter, cold, rime, glacier, yeti, frozen]
habitats: [mountain]
damage_type: ice
resistances: [ice]
weaknesses: [fire]
followers: [d20/hedge-wolf, sage/wolf]
bodies:
  - name: Snow lynx
    minion: Snow kit
    boss: White death
    family: beast
    nature: beast
    roles: [ambusher, skirmisher]
    melee: {name: Claws, damage_type: slashing}
    armour: Deep fur
    emblem: cat
    description: Two green eyes in what you took for a drift.
  - name: Yeti
    minion: Yeti cub
    boss: Old man of the pass
    family: giant
    nature: beast
    roles: [bruiser, leader, artillery]
    melee: {name: Maul, damage_type: blunt}
    shot: {name: Ice boulder, kind: ranged, damage_type: ice}
    armour: Matted fur
    emblem: muscle-fat
    description: Collects left boots.
  - name: Rime sentinel
    minion: Icicle
    boss: Walking glacier
    family: elemental
    nature: thing
    roles: [defender, bruiser]
    melee: {name: Ice club, damage_type: ice}
    armour: Blue ice
    emblem: snowflake
    description: Something with a spear is frozen inside it.
  - name: Snow maiden
    minion: Frost sprite
    boss: Winter queen
    family: fey
    nature: spirit
    roles: [controller, support, leader, artillery]
    melee: {name: Cold hand, damage_type: ice}
    shot: {name: Sleet, kind: magic, damage_type: ice}
    armour: Hoar frost
    emblem: frost-emblem
    description: She only wants you to lie down and rest.
abilities:
  - name: Frostbite
    roles: [controller, ambusher, skirmisher]
    trigger: hit
    effect: {condition: numb (attacks_worse + half_speed), turns: 1}
  - name: Freezing breath
    cooldown: 3
    effects:
      - {attack: ranged, share: 55, targets: 3, range: 6, damage_type: ice}
      - {condition: slowed, turns: 2}
  - name: Encase
    roles: [controller, support, leader]
    cooldown: 3
    effects:
      - {attack: magic, share: 80, damage_type: ice}
      - {kind: stun}
  - name: Black ice
    trigger: struck
    effect: {condition: prone, attack: ranged}
  - name: Coat of ice
    text: It chips away as the fight goes on.
    trigger: start
    effect: {boost: {def_phy: 4}, turns: 2}
  - name: Shatter
    trigger: drop
    natures: [thing, spirit]
    effect: {attack: ranged, share: 50, targets: 2, range: 2, damage_type: ice}
  - name: Whiteout
    text: The snow comes sideways.
    trigger: half
    effects:
      - {condition: blinded, turns: 1, targets: 4}
      - {boost: {test: 2}}
