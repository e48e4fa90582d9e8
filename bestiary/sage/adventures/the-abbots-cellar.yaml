format: 1
type: adventure
system: sage
name: The abbot's cellar
party: {level: 1, size: 4}
underground: true
steps:
  - encounter: sage/encounters/orc-patrol
  - hazard: {name: The cellar door, who: best, damage: 1D, stat: strength, skill: Brawny, target: 15}
  - name: Among the barrels
    creatures:
      - {creature: sage/giant-spider, count: 3}
      - {creature: sage/rat-swarm, count: 1}
    distance: 4
    optional: true
    notes: The webs hang between the racks. Anyone who keeps to the aisle can walk straight past.
    treasure: Six bottles of the abbot's best, worth 2 gold each, and a Potion of Healing.
  - hazard: {name: The rotten stair, who: all, damage: 1D, skill: Lithe, target: 12}
  - name: The brothers who stayed
    creatures:
      - {creature: sage/skeleton, count: 4}
      - {creature: sage/zombie, count: 1}
    hurried: true
  - name: The abbot
    creatures:
      - {creature: sage/lich, count: 1, name: The Abbot}
      - {creature: sage/skeleton, count: 4}
      - {creature: sage/zombie, count: 2, arrives: 2}
notes: >-
  The abbey has been shut for sixty years, and somebody is still ordering wine. The stair gives way
  into the ossuary, where nobody waits for the cleric to finish.
