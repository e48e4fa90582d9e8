format: 1
type: encounter
system: sage
name: Orc patrol
party: {level: 1, size: 4}
distance: 14
creatures:
  - {creature: sage/orc, count: 4}
  - {creature: sage/goblin, count: 2}
notes: They come round the corner arguing. One goblin runs for help if two orcs fall.
