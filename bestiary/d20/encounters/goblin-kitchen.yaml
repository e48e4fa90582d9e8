format: 1
type: encounter
system: d20
name: Goblin kitchen
party: {level: 2, size: 4}
creatures:
  - {creature: d20/goblin, count: 3}
  - {creature: d20/goblin-firebug, count: 1}
  - {creature: d20/goblin-bonesetter, count: 1}
notes: >-
  Low ceiling, wet floor, one enormous pot. The goblins defend the soup before themselves.
