format: 1
type: encounter
system: d20
name: The servants' stair
party: {level: 4, size: 4}
distance: 6
frontage: 1
creatures:
  - {creature: d20/hobgoblin-drillmaster, count: 1}
  - {creature: d20/clockwork-page, count: 3, level: 4}
  - {creature: d20/deserter-arbalest, count: 1, level: 4, behind: 6, stance: hold}
notes: One wide, and no handrail. Whoever goes first is on their own.
