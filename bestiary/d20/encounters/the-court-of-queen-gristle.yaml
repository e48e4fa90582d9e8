format: 1
type: encounter
system: d20
name: The court of Queen Gristle
party: {level: 5, size: 4}
distance: 15
morale: leader
creatures:
  - {creature: d20/queen-gristle, count: 1, stance: hold, leader: true}
  - {creature: d20/goblin, count: 4, level: 4}
notes: >-
  She stays on the throne until someone takes a shot at the crown. The goblins flee if she drops.
