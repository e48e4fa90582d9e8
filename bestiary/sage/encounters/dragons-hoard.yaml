format: 1
type: encounter
system: sage
name: Dragon's hoard
party: {level: 1, size: 4}
distance: 20
surprised: foes
creatures:
  - {creature: sage/dragon, count: 1}
notes: It is dozing, and would rather talk than get up. Anyone who pockets a coin ends the conversation.
