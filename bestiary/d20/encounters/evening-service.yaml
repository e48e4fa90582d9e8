format: 1
type: encounter
system: d20
name: Evening service
party: {level: 6, size: 4}
distance: 12
creatures:
  - {creature: d20/wick-acolyte, count: 3, level: 5}
  - {creature: d20/the-chandler, count: 1, arrives: 3}
notes: The acolytes only have to last until the bell. He is never early.
