format: 1
type: encounter
system: sage
name: Orc patrol
party: {level: 1, size: 4}
distance: 14
morale: half
creatures:
  - {creature: sage/orc, count: 3}
  - {creature: sage/orc, count: 1, weapons: [Bow, Dagger], behind: 4}
  - {creature: sage/goblin, count: 2}
notes: They come round the corner arguing. Once half are down, the rest go for help.
