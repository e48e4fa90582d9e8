format: 1
type: catalogue
theme: storm
words: [thunder, lightning, wind, cloud, sky, air, harpy, bird, gale]
habitats: [mountain]
damage_type: lightning
resistances: [lightning, wind]
weaknesses: [earth]
followers: [d20/toll-goose, d20/mudlark-heron, sage/gale-crow]
bodies:
  - name: Storm harpy
    minion: Gale crow
    boss: Thunderbird
    family: beast
    nature: beast
    roles: [skirmisher, ambusher, leader]
    melee: {name: Talons, damage_type: slashing}
    armour: Stiff feathers
    emblem: raven
    description: Arrives just ahead of the rain.
  - name: Thunder ram
    minion: Static ram
    boss: Cloudbreaker
    family: beast
    nature: beast
    roles: [bruiser, defender]
    melee: {name: Horns, damage_type: blunt}
    armour: Crackling fleece
    emblem: horns
    description: Count the seconds between the snort and the bang.
  - name: Whirlwind
    minion: Gust
    boss: Eye of the storm
    family: elemental
    nature: spirit
    roles: [controller, artillery, defender]
    melee: {name: Buffet, damage_type: wind}
    shot: {name: Arc, kind: magic, damage_type: lightning}
    armour: Whirling grit
    emblem: weather-tornado
    description: Still carrying most of a barn.
  - name: Storm caller
    minion: Kite boy
    boss: Tempest lord
    family: human
    nature: person
    roles: [artillery, support, leader, controller]
    melee: {name: Copper rod, damage_type: lightning}
    shot: {name: Bolt, kind: magic, damage_type: lightning}
    armour: Oilskins
    emblem: lightning-bolt
    description: Struck eleven times, and hoping for twelve.
abilities:
  - name: Chain lightning
    roles: [artillery, controller, leader, support]
    cooldown: 3
    effect: {attack: magic, share: 65, targets: 3, range: 15, damage_type: lightning}
  - name: Thunderclap
    uses: 1
    effects:
      - {attack: ranged, share: 50, targets: 2, range: 5, damage_type: wind}
      - {kind: stun}
  - name: Downdraught
    roles: [controller, skirmisher, defender]
    cooldown: 2
    effects:
      - {attack: ranged, share: 70, targets: 2, damage_type: wind}
      - {condition: prone}
  - name: Static
    trigger: struck
    effect: {share: 30, damage_type: lightning}
  - name: Sparks jump
    trigger: hit
    effect: {share: 20, targets: 2, range: 4, damage_type: lightning}
  - name: Tailwind
    roles: [leader, support]
    trigger: always
    effect: {target: friend, range: 10, boost: {test: 1, speed: 4}}
  - name: The storm breaks
    text: Your hair stands on end.
    trigger: half
    effects:
      - {attack: ranged, share: 40, targets: 4, range: 15, damage_type: lightning}
      - {boost: {test: 2, speed: 4}}
