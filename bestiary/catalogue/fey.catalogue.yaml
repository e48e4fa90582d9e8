format: 1
type: catalogue
theme: fey
words: [fairy, faerie, elf, pixie, sprite, glamour, redcap, satyr, trickster, charm]
habitats: [forest]
damage_type: wind
resistances: [wind]
followers: [d20/thimble-knight, sage/goblin]
bodies:
  - name: Redcap
    minion: Pinkcap
    boss: Crimson laird
    family: fey
    nature: person
    roles: [ambusher, bruiser, skirmisher]
    melee: {name: Iron boots, damage_type: blunt}
    armour: Stolen coats
    emblem: bone-knife
    description: The hat was white when he got it.
  - name: Thistle knight
    minion: Thistle page
    boss: Knight of the May
    family: fey
    nature: person
    roles: [defender, leader, skirmisher]
    melee: {name: Thorn lance, damage_type: piercing}
    armour: Beetle-wing mail
    emblem: knight-helmet
    description: Has sworn an oath, and it is about you.
  - name: Elf-shot archer
    minion: Pixie
    boss: Master of the hunt
    family: fey
    nature: person
    roles: [artillery, skirmisher, ambusher]
    melee: {name: Flint knife, damage_type: slashing}
    shot: {name: Elf-shot, kind: ranged, damage_type: piercing}
    armour: Cobweb silk
    emblem: archer
    description: You will feel it tomorrow, and for seven years.
  - name: Ring piper
    minion: Wisp
    boss: Lady of the revel
    family: fey
    nature: spirit
    roles: [controller, support, leader, artillery]
    melee: {name: Slap, damage_type: blunt}
    shot: {name: Shrill note, kind: magic, damage_type: wind}
    armour: Glamour
    emblem: fairy
    description: One more dance. It is hardly midnight.
abilities:
  - name: Beguile
    roles: [controller, leader, support]
    trigger: hit
    effect: {condition: charmed, turns: 1, attack: magic}
  - name: Dance!
    roles: [controller, support, leader, artillery]
    cooldown: 3
    effects:
      - {attack: magic, share: 55, targets: 3, damage_type: wind}
      - {condition: dancing (attacks_worse + easier_to_hit), turns: 1}
  - name: Poppy dust
    trigger: struck
    uses: 1
    effect: {condition: asleep, turns: 1, attack: ranged}
  - name: Glamour
    text: There seem to be three of it.
    trigger: start
    effect: {boost: {def_phy: 3, def_mag: 3}, turns: 2}
  - name: Tied laces
    trigger: hit
    effect: {condition: prone, attack: ranged}
  - name: Spiteful trick
    cooldown: 2
    effects:
      - {attack: ranged, share: 115, range: 6}
      - {condition: dazed (attacks_worse), turns: 2}
  - name: No more games
    text: The pretty face was a courtesy.
    trigger: half
    effects:
      - {condition: afraid, turns: 1, targets: 4}
      - {boost: {per_round: 1}}
