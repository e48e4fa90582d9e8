format: 1
type: catalogue
theme: shadow
words: [dark, night, nightmare, assassin, thief, shade, gloom, dream, bat]
habitats: [city, cave]
damage_type: darkness
resistances: [darkness]
weaknesses: [holy]
followers: [d20/candle-rat, d20/wick-acolyte, d20/grave-lantern, sage/rat-swarm]
bodies:
  - name: Night knife
    minion: Cutpurse
    boss: Guildmaster
    family: human
    nature: person
    roles: [ambusher, skirmisher, leader, artillery]
    melee: {name: Blackened knife, damage_type: piercing}
    shot: {name: Hand crossbow, kind: ranged, damage_type: piercing}
    armour: Soft leather
    emblem: cloak-and-dagger
    description: You have already met, and been measured.
  - name: Loose shadow
    minion: Flicker
    boss: The long dusk
    family: aberration
    nature: spirit
    roles: [controller, support, artillery]
    melee: {name: Chill grasp, damage_type: darkness}
    shot: {name: Gloom, kind: magic, damage_type: darkness}
    armour: No substance
    emblem: ghost
    description: Its owner died, and it saw no reason to.
  - name: Black dog
    minion: Gloom pup
    boss: Hound of midnight
    family: monster
    nature: beast
    roles: [bruiser, skirmisher, defender]
    melee: {name: Bite, damage_type: piercing}
    armour: Smoky fur
    emblem: wolf-howl
    description: Follows you home, once.
  - name: Bogeyman
    minion: Bad dream
    boss: King under the bed
    family: aberration
    nature: spirit
    roles: [bruiser, defender, controller, leader]
    melee: {name: Long fingers, damage_type: slashing}
    shot: {name: Whisper, kind: magic, damage_type: darkness}
    armour: Old blankets
    emblem: eye-monster
    description: It has missed you since you grew up.
abilities:
  - name: Snuff the light
    roles: [controller, ambusher, support]
    trigger: start
    effect: {condition: blinded, turns: 1, targets: 2, attack: ranged}
  - name: Your worst fear
    roles: [controller, leader, support, artillery]
    cooldown: 2
    effects:
      - {attack: magic, share: 70, targets: 2, damage_type: darkness}
      - {condition: afraid, turns: 2}
  - name: Melt away
    trigger: struck
    effect: {boost: {def_phy: 3}, turns: 1}
  - name: From behind
    cooldown: 2
    roles: [ambusher, skirmisher, bruiser, defender, leader]
    effect: {attack: melee, share: 160}
  - name: Steal strength
    trigger: hit
    effect: {condition: weakened, turns: 1, attack: ranged}
  - name: Cloak of night
    roles: [support, leader]
    trigger: always
    effect: {target: friend, range: 6, boost: {def_phy: 2}}
  - name: Lights out
    text: Every flame in the room dies.
    trigger: half
    effects:
      - {condition: blinded, turns: 1, targets: 4}
      - {boost: {damage: 2}}
