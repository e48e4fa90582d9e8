format: 1
type: encounter
system: sage
name: The warlock's bargain
party: {level: 1, size: 4}
distance: 12
morale: leader
creatures:
  - {creature: sage/warlock, count: 1, behind: 4, leader: true}
  - {creature: sage/uruk, count: 2}
  - {creature: sage/orc, count: 4}
notes: He offers terms each round, a little worse each time. His guards are paid by the day.
