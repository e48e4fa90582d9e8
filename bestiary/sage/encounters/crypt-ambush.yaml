format: 1
type: encounter
system: sage
name: Crypt ambush
party: {level: 1, size: 4}
creatures:
  - {creature: sage/skeleton, count: 12}
  - {creature: sage/zombie, count: 10}
notes: The lids come off all at once. The cleric will be busy.
