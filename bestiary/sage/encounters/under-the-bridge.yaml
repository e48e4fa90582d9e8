format: 1
type: encounter
system: sage
name: Under the bridge
party: {level: 1, size: 4}
distance: 6
creatures:
  - {creature: sage/troll, count: 2}
  - {creature: sage/lizardman, count: 4}
notes: Two trolls, married, each sure that the other is doing it wrong.
