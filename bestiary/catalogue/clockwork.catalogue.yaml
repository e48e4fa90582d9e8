format: 1
type: catalogue
theme: clockwork
words: [construct, machine, automaton, robot, brass, gear, steam, tin]
habitats: [city, mine]
damage_type: lightning
resistances: [poison]
weaknesses: [lightning]
followers: [d20/clockwork-page, sage/tin-soldier]
bodies:
  - name: Brass sentry
    minion: Tin soldier
    boss: Iron castellan
    family: construct
    nature: thing
    roles: [defender, leader, bruiser]
    melee: {name: Halberd arm, damage_type: slashing}
    armour: Brass plate
    emblem: gear-heart
    description: Asks for a password that died with its maker.
  - name: Scissor mantis
    minion: Wind-up mouse
    boss: Threshing engine
    family: construct
    nature: thing
    roles: [ambusher, skirmisher, bruiser]
    melee: {name: Shears, damage_type: slashing}
    armour: Tin casing
    emblem: cog
    description: Built to trim hedges. You are about that height.
  - name: Walking ballista
    minion: Pop gun
    boss: Siege engine
    family: construct
    nature: thing
    roles: [artillery, controller]
    melee: {name: Kick, damage_type: blunt}
    shot: {name: Iron bolt, kind: ranged, damage_type: piercing}
    armour: Oak and iron
    emblem: crossbow
    description: Ticks faster when it has the range.
  - name: Tinker frame
    minion: Oil can
    boss: Great orrery
    family: construct
    nature: thing
    roles: [support, controller, leader]
    melee: {name: Spanner, damage_type: blunt}
    shot: {name: Spark, kind: ranged, damage_type: lightning}
    armour: Copper casing
    emblem: wrench
    description: Has noticed that your parts are badly fitted.
abilities:
  - name: Vent steam
    cooldown: 3
    effect: {attack: ranged, share: 60, targets: 3, range: 4, damage_type: fire}
  - name: Fully wound
    text: It runs down after a while.
    trigger: start
    effect: {boost: {test: 2, damage: 2}, turns: 2}
  - name: Oil slick
    roles: [controller, skirmisher, support]
    trigger: start
    effect: {condition: prone, targets: 3, range: 6, attack: ranged}
  - name: Clamp
    roles: [controller, defender, ambusher]
    trigger: hit
    effect: {condition: held, turns: 1, attack: ranged}
  - name: Field repairs
    roles: [support]
    trigger: turn
    effect: {kind: heal, share: 60, range: 5}
  - name: Sprung
    text: Its mainspring lets go.
    trigger: drop
    effect: {attack: ranged, share: 50, targets: 2, range: 2, damage_type: slashing}
  - name: Governor off
    text: Something inside starts to scream.
    trigger: half
    effect: {boost: {per_round: 1, def_phy: -2}}
