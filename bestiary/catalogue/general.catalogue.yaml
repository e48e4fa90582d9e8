# Abilities for any theme. docs/design.md explains the keys.
format: 1
type: catalogue
followers: [d20/goblin, d20/hedge-wolf, sage/goblin]
bodies:
  - name: Horror
    minion: Lesser horror
    boss: Great horror
    family: monster
    nature: beast
    roles: [ambusher, bruiser, defender, skirmisher]
    melee: {name: Claws, damage_type: slashing}
    shot: {name: Spines, kind: ranged, damage_type: piercing}
    armour: Thick hide
    emblem: monster-skull
    description: Nobody who saw it agrees on the number of legs.
  - name: Adept
    minion: Novice
    boss: High adept
    family: human
    nature: person
    roles: [artillery, controller, leader, support]
    melee: {name: Staff, damage_type: blunt}
    shot: {name: Spell, kind: magic, damage_type: darkness}
    armour: Heavy robes
    emblem: hood
    description: Has read one book too many, and believed it.
abilities:
  - name: Pounce
    text: It is on you before you see it.
    roles: [ambusher]
    trigger: start
    effect: {boost: {test: 3, damage: 4}, turns: 1}
  - name: Opening blow
    roles: [ambusher]
    uses: 1
    effects:
      - {attack: melee, share: 160}
      - {condition: prone}
  - name: Hamstring
    roles: [ambusher, skirmisher]
    trigger: hit
    effect: {condition: bleeding, turns: 2, share: 25}
  - name: Strangle
    roles: [ambusher]
    cooldown: 2
    effects:
      - {attack: melee, share: 120}
      - {condition: held, turns: 1}
  - name: Deep wound
    roles: [ambusher]
    trigger: critical
    effect: {condition: bleeding, turns: 3, share: 60}
  - name: Volley
    roles: [artillery]
    cooldown: 2
    effect: {attack: ranged, share: 70, targets: 2, range: 20}
  - name: Aimed shot
    text: It lets its breath out first.
    roles: [artillery]
    cooldown: 2
    effect: {attack: ranged, share: 160, range: 24}
  - name: Barbed shot
    roles: [artillery]
    trigger: hit
    effect: {condition: bleeding, turns: 2, share: 25}
  - name: Hobble
    roles: [controller]
    trigger: hit
    effect: {condition: hobbled (attacks_worse + half_speed), turns: 1}
  - name: Finding the range
    roles: [artillery]
    trigger: hit
    effect: {boost: {test: 2}, turns: 1}
  - name: Cleave
    roles: [bruiser]
    cooldown: 2
    effect: {attack: melee, share: 80, targets: 2}
  - name: Flatten
    roles: [bruiser]
    trigger: hit
    effect: {condition: prone, attack: melee}
  - name: Bull rush
    roles: [bruiser]
    cooldown: 2
    effects:
      - {attack: melee, share: 130}
      - {condition: prone}
  - name: Reckless
    text: It never thinks to duck.
    roles: [bruiser]
    trigger: always
    effect: {boost: {damage: 3, def_phy: -2}}
  - name: Rattle
    roles: [controller]
    trigger: hit
    effect: {condition: dazed (attacks_worse), turns: 1}
  - name: Sap the will
    roles: [controller]
    trigger: hit
    effect: {condition: weakened, turns: 1, attack: magic}
  - name: Snare
    roles: [controller]
    cooldown: 2
    effects:
      - {attack: ranged, share: 70, targets: 2}
      - {condition: held, turns: 1}
  - name: Sleep
    roles: [controller]
    trigger: start
    effect: {condition: asleep, turns: 1, attack: magic, targets: 2}
  - name: Bodyguard
    roles: [defender]
    cooldown: 0
    effect: {kind: guard, target: friend, range: 3}
  - name: Step in
    roles: [defender]
    uses: 3
    effect: {kind: guard, target: friend, range: 6}
  - name: Riposte
    roles: [defender]
    trigger: struck
    cooldown: 0
    effect: {attack: melee, share: 60}
  - name: Brace
    roles: [defender]
    trigger: struck
    effect: {boost: {def_phy: 2}, turns: 1}
  - name: War cry
    roles: [leader]
    trigger: start
    effect: {target: friend, targets: 6, range: 10, turns: 2, boost: {test: 3}}
  - name: Press the attack
    roles: [leader]
    trigger: always
    effect: {target: friend, range: 10, boost: {damage: 2}}
  - name: That one!
    roles: [leader]
    trigger: hit
    effect: {condition: marked (easier_to_hit), turns: 1}
  - name: Call for help
    roles: [leader]
    trigger: start
    effect: {creature: follower, count: 2}
  - name: Living shield
    roles: [leader]
    cooldown: 0
    effect: {kind: guard, range: 2}
  - name: Dart away
    text: It is gone before the answer comes.
    roles: [skirmisher]
    trigger: hit
    effect: {boost: {def_phy: 2}, turns: 1}
  - name: Passing cuts
    roles: [skirmisher]
    cooldown: 2
    effect: {attack: melee, share: 55, targets: 3}
  - name: Quick start
    roles: [skirmisher]
    trigger: start
    effect: {boost: {per_round: 1}, turns: 1}
  - name: Mend
    roles: [support]
    uses: 2
    effect: {kind: heal, share: 220, range: 10}
  - name: Steady stream
    roles: [support]
    trigger: turn
    effect: {kind: heal, share: 60, range: 10}
  - name: Ward
    roles: [support]
    trigger: always
    effect: {target: friend, range: 10, boost: {def_phy: 2, def_mag: 2}}
  - name: Spur on
    roles: [support]
    trigger: turn
    effect: {target: friend, range: 10, turns: 1, boost: {test: 3, damage: 2}}
  - name: Cleanse
    roles: [support]
    trigger: turn
    effect: {kind: cure, range: 10}
  - name: Shake it off
    trigger: turn
    effect: {kind: cure, target: self}
  - name: Cowardly
    trigger: half
    effect: {kind: flee}
  - name: Cornered
    trigger: half
    effect: {boost: {per_round: 1, def_phy: -2}}
  - name: Last reserves
    trigger: half
    effects:
      - {kind: heal, target: self, share: 60}
      - {boost: {damage: 2}}
  - name: Reinforcements
    trigger: half
    roles: [leader, support]
    effect: {creature: follower, count: 2}
