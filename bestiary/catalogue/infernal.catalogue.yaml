format: 1
type: catalogue
theme: infernal
words: [demon, devil, fiend, hell, imp, cult, cultist, warlock, brimstone]
habitats: [cult]
damage_type: fire
resistances: [fire, darkness]
weaknesses: [holy]
traits: [evil]
followers: [d20/hearth-imp, d20/wick-acolyte, sage/cinder-pup]
bodies:
  - name: Barbed fiend
    minion: Imp
    boss: Flayer
    family: fiend
    nature: person
    roles: [skirmisher, ambusher, artillery]
    melee: {name: Barbed tail, damage_type: piercing}
    shot: {name: Hot coal, kind: ranged, damage_type: fire}
    armour: Barbs
    emblem: emoticon-devil
    description: Paid by the scream.
  - name: Pit brute
    minion: Pit whelp
    boss: Duke of the pit
    family: fiend
    nature: person
    roles: [bruiser, leader]
    melee: {name: Meat hook, damage_type: slashing}
    armour: Brass plates
    emblem: horns
    description: Was summoned to move a wardrobe, and stayed.
  - name: Chain warden
    minion: Shackle
    boss: Gaoler of hell
    family: fiend
    nature: thing
    roles: [defender, controller]
    melee: {name: Chain, damage_type: blunt}
    shot: {name: Flung chain, kind: ranged, damage_type: blunt}
    armour: Wound chains
    emblem: chain
    description: There is a link with your name on it.
  - name: Pact binder
    minion: Initiate
    boss: Archtempter
    family: fiend
    nature: person
    roles: [controller, support, leader, artillery]
    melee: {name: Silver pen, damage_type: piercing}
    shot: {name: Hellfire, kind: magic, damage_type: fire}
    armour: Fine tailoring
    emblem: burning-book
    description: Just initial here, and here.
abilities:
  - name: Hellfire blast
    cooldown: 3
    roles: [artillery, leader, support, controller]
    effect: {attack: magic, share: 65, targets: 3, damage_type: fire}
  - name: Damn
    roles: [controller, leader]
    trigger: hit
    effect: {condition: cursed (attacks_worse + easier_to_hit), turns: 1, attack: ranged}
  - name: Brimstone blood
    trigger: struck
    effect: {condition: burning, turns: 1, share: 35}
  - name: Hooks and chains
    roles: [controller, defender, bruiser]
    cooldown: 2
    effects:
      - {attack: ranged, share: 70, targets: 2, range: 6, damage_type: slashing}
      - {condition: held, turns: 1}
  - name: Feeds on pain
    trigger: hit
    effect: {kind: heal, target: self, share: 35}
  - name: Dark bargain
    roles: [support, leader]
    trigger: turn
    effect: {target: friend, range: 10, turns: 1, boost: {damage: 4, def_phy: -2}}
  - name: True form
    text: The skin was only borrowed.
    trigger: half
    effects:
      - {condition: afraid, turns: 1, targets: 4}
      - {boost: {damage: 3}}
