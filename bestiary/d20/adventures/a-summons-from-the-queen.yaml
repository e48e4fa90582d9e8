format: 1
type: adventure
system: d20
name: A summons from the Queen
party: {level: 5, size: 4}
steps:
  - name: The gate
    creatures:
      - {creature: d20/three-goblins-in-a-coat, count: 1, level: 5}
      - {creature: d20/goblin, count: 2, level: 4}
    distance: 10
  - hazard: {name: The welcome mat, who: one, damage: 2d6, test: 8, damage_type: piercing}
  - encounter: d20/encounters/goblin-kitchen
    optional: true
    notes: Guests who ignore the smell of burning can go straight upstairs.
    treasure: The Queen's second-best ladle, which is silver.
  - name: A bowl of the soup
    rest: 25
  - encounter: d20/encounters/the-servants-stair
  - name: Kept waiting
    rest: 50
  - encounter: d20/encounters/the-court-of-queen-gristle
notes: >-
  The invitation says dinner, and does not say in what capacity. Sir Tallman will see them in.
