format: 1
type: catalogue
theme: stone
words: [earth, rock, cave, mine, crystal, gargoyle, golem, troll, ogre, mountain]
habitats: [cave, mine]
damage_type: earth
resistances: [earth]
weaknesses: [wind]
followers: [d20/bellows-beetle, d20/scree-sleeper, sage/giant-spider]
bodies:
  - name: Cave troll
    minion: Pebble troll
    boss: Mountain troll
    family: giant
    nature: person
    roles: [bruiser, leader, artillery]
    melee: {name: Stalactite club, damage_type: blunt}
    shot: {name: Boulder, kind: ranged, damage_type: blunt}
    armour: Stony hide
    emblem: muscle-up
    description: Thinks of adventurers as a kind of nut.
  - name: Gargoyle
    minion: Waterspout
    boss: Cathedral beast
    family: construct
    nature: thing
    roles: [ambusher, skirmisher, defender]
    melee: {name: Stone claws, damage_type: slashing}
    armour: Granite
    emblem: bat
    description: There were six on the roof a moment ago.
  - name: Standing stone
    minion: Cairn
    boss: Walking tor
    family: elemental
    nature: thing
    roles: [defender, bruiser, controller]
    melee: {name: Slam, damage_type: blunt}
    shot: {name: Scree, kind: ranged, damage_type: earth}
    armour: Solid rock
    emblem: pillar
    description: Moves a foot a century, except today.
  - name: Crystal seer
    minion: Knocker
    boss: Geode oracle
    family: elemental
    nature: spirit
    roles: [support, controller, leader, artillery]
    melee: {name: Shard, damage_type: piercing}
    shot: {name: Prism ray, kind: magic, damage_type: earth}
    armour: Quartz
    emblem: crystal-cluster
    description: Shows you yourself, a little further on.
abilities:
  - name: Stamp
    text: The floor jumps.
    roles: [bruiser, controller, defender, leader]
    cooldown: 3
    effects:
      - {attack: melee, share: 55, targets: 3, damage_type: earth}
      - {condition: prone}
  - name: Rockfall
    uses: 1
    effect: {attack: ranged, share: 70, targets: 3, range: 15, damage_type: earth}
  - name: Creeping stone
    text: Grey spreads from the wound.
    roles: [controller, support, ambusher]
    trigger: hit
    effect: {condition: stiff (easier_to_hit + half_speed), turns: 2}
  - name: Jarring
    text: Like hitting a wall.
    trigger: struck
    effect: {condition: weakened, turns: 1, attack: melee}
  - name: Crushing blow
    trigger: critical
    effect: {kind: stun}
  - name: Skin of stone
    roles: [support, leader]
    trigger: turn
    effect: {target: friend, range: 10, turns: 1, boost: {def_phy: 4}}
  - name: Cracks open
    text: There is something bright inside.
    trigger: half
    effect: {boost: {per_round: 1, def_phy: -3}}
