format: 1
type: encounter
system: sage
name: Crypt ambush
party: {level: 1, size: 4}
surprised: party
creatures:
  - {creature: sage/vampire, count: 1, arrives: 2}
  - {creature: sage/skeleton, count: 5}
  - {creature: sage/zombie, count: 2}
notes: >-
  The lids come off all at once, but for one, which slides. The cleric will be busy.
