format: 1
type: encounter
system: d20
name: The hedge has teeth
party: {level: 2, size: 4}
distance: 4
surprised: party
morale: half
creatures:
  - {creature: d20/hedge-wolf, count: 3}
  - {creature: d20/turnip-jack, count: 1, level: 2}
notes: The lane has been getting narrower for some time. They scatter once two are down.
