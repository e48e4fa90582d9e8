format: 1
type: encounter
system: d20
name: Trouble at the toll bridge
party: {level: 1, size: 4}
distance: 12
creatures:
  - {creature: d20/ditch-bandit, count: 2}
  - {creature: d20/toll-goose, count: 1}
notes: The bandits work for the goose and would rather not. Bread avoids the fight.
