format: 1
type: encounter
system: sage
name: The narrow way
party: {level: 1, size: 4}
distance: 8
frontage: 2
creatures:
  - {creature: sage/uruk, count: 3}
  - {creature: sage/orc, count: 4}
  - {creature: sage/goblin, count: 3, arrives: 3, weapons: [Bow], stance: skirmish}
notes: A mine gallery two wide. The night shift hears the noise, and brings bows.
