format: 1
type: catalogue
theme: undead
words: [grave, crypt, tomb, bone, skeleton, zombie, ghoul, ghost, wight, necromancer, dead]
habitats: [crypt]
damage_type: darkness
resistances: [darkness, poison]
weaknesses: [holy]
traits: [undead]
followers: [d20/bone-usher, sage/skeleton]
bodies:
  - name: Ghoul
    minion: Grave rat
    boss: Ghoul king
    family: undead
    nature: beast
    roles: [ambusher, skirmisher, bruiser]
    melee: {name: Filthy claws, damage_type: slashing}
    armour: Leathery skin
    emblem: broken-skull
    description: Prefers you a week from now, but will not wait.
  - name: Barrow guard
    minion: Rattlebones
    boss: Barrow lord
    family: undead
    nature: person
    roles: [defender, leader, bruiser]
    melee: {name: Notched blade, damage_type: slashing}
    armour: Green bronze
    emblem: death-skull
    description: Nobody told it that the watch was over.
  - name: Bone archer
    minion: Bone slinger
    boss: Bone marshal
    family: undead
    nature: thing
    roles: [artillery, skirmisher]
    melee: {name: Bony fist, damage_type: blunt}
    shot: {name: Black arrow, kind: ranged, damage_type: piercing}
    armour: Rotten mail
    emblem: skull
    description: It no longer has to hold its breath to aim.
  - name: Wailing shade
    minion: Whisper
    boss: Grey widow
    family: undead
    nature: spirit
    roles: [controller, support, leader, artillery]
    melee: {name: Cold touch, damage_type: ice}
    shot: {name: Wail, kind: magic, damage_type: darkness}
    armour: Half there
    emblem: ghost
    description: It wants you to hear how it happened.
abilities:
  - name: Grave chill
    roles: [controller, ambusher, defender, skirmisher]
    trigger: hit
    effect: {condition: weakened, turns: 1, attack: melee}
  - name: Drain life
    trigger: hit
    effect: {kind: heal, target: self, share: 35}
  - name: Will not lie down
    trigger: drop
    effect: {kind: heal, target: self, share: 70}
  - name: Funeral dirge
    roles: [controller, leader, support, artillery]
    cooldown: 2
    effects:
      - {attack: magic, share: 55, targets: 3, damage_type: darkness}
      - {condition: afraid, turns: 1}
  - name: Stench of the tomb
    trigger: start
    effect: {condition: afraid, turns: 1, targets: 2, range: 6, attack: ranged}
  - name: Rotting wound
    trigger: hit
    effect: {condition: poisoned, turns: 2, share: 25}
  - name: The mask slips
    text: What was left of its face falls away.
    trigger: half
    effects:
      - {condition: afraid, turns: 1, targets: 4}
      - {boost: {damage: 3}}
