format: 1
type: encounter
system: sage
name: Crypt ambush
party: {level: 1, size: 4}
surprised: party
creatures:
  - {creature: sage/vampire, count: 1, arrives: 2}
  - {creature: sage/skeleton, count: 6}
  - {creature: sage/zombie, count: 4}
notes: >-
  The lids come off all at once, but for one, which slides. The cleric will be busy.
