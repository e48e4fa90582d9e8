format: 1
type: encounter
system: sage
name: Goblin lookouts
party: {level: 1, size: 4}
distance: 10
morale: half
creatures:
  - {creature: sage/goblin, count: 3}
  - {creature: sage/orc, count: 1}
notes: They are playing dice on an upturned barrel. A good first fight, since they run as soon as it goes badly.
