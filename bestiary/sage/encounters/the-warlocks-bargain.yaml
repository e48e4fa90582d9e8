format: 1
type: encounter
system: sage
name: The warlock's bargain
party: {level: 1, size: 4}
distance: 12
creatures:
  - {creature: sage/warlock, count: 1}
  - {creature: sage/uruk, count: 2}
  - {creature: sage/orc, count: 4}
notes: He offers terms each round, a little worse each time.
