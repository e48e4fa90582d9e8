format: 1
type: catalogue
theme: warband
words: [soldier, bandit, knight, orc, goblin, guard, mercenary, captain, archer, army, human]
habitats: [warband, road]
damage_type: slashing
followers: [d20/ditch-bandit, d20/goblin, d20/deserter-arbalest, sage/goblin]
bodies:
  - name: Shield veteran
    minion: Levy
    boss: Iron captain
    family: human
    nature: person
    roles: [defender, leader]
    melee: {name: Sword, damage_type: slashing}
    armour: Mail and shield
    emblem: knight-helmet
    description: Has been owed wages since the last war but one.
  - name: Orc breaker
    minion: Orc whelp
    boss: Orc warlord
    family: goblinoid
    nature: person
    roles: [bruiser, leader]
    melee: {name: Great axe, damage_type: slashing}
    armour: Scrap plate
    emblem: battered-axe
    description: Regards doors as a suggestion.
  - name: Outrider
    minion: Footpad
    boss: Bandit queen
    family: human
    nature: person
    roles: [skirmisher, ambusher, artillery]
    melee: {name: Sabre, damage_type: slashing}
    shot: {name: Short bow, kind: ranged, damage_type: piercing}
    armour: Leather
    emblem: archer
    description: Knows this road better than the people who built it.
  - name: Goblin sapper
    minion: Camp rat
    boss: Goblin mastermind
    family: goblinoid
    nature: person
    roles: [controller, support, artillery]
    melee: {name: Shovel, damage_type: blunt}
    shot: {name: Clay bomb, kind: ranged, damage_type: fire}
    armour: Pots and pans
    emblem: bomb-explosion
    description: Has seven fingers, and is proud of every one.
abilities:
  - name: Shield bash
    roles: [defender, bruiser, leader]
    cooldown: 2
    effects:
      - {attack: melee, share: 90, damage_type: blunt}
      - {kind: stun}
  - name: Weighted net
    roles: [controller, ambusher, skirmisher]
    uses: 1
    effects:
      - {attack: ranged, share: 70, targets: 2, range: 5, damage_type: blunt}
      - {condition: held, turns: 2}
  - name: Dirty fighter
    trigger: hit
    effect: {condition: dazed (attacks_worse), turns: 1, attack: melee}
  - name: Fire pot
    uses: 1
    effects:
      - {attack: ranged, share: 55, targets: 3, damage_type: fire}
      - {condition: burning, turns: 1, share: 20}
  - name: Drilled
    roles: [leader, defender]
    trigger: always
    effect: {target: friend, range: 5, boost: {test: 1, def_phy: 1}}
  - name: Bandages and brandy
    roles: [support]
    uses: 2
    effects:
      - {kind: heal, share: 220, range: 5}
      - {kind: cure}
  - name: No quarter
    text: It throws away its shield.
    trigger: half
    effect: {boost: {per_round: 1, def_phy: -2}}
