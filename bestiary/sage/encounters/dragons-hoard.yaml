format: 1
type: encounter
system: sage
name: Dragon's hoard
party: {level: 1, size: 4}
distance: 20
creatures:
  - {creature: sage/dragon, count: 1}
notes: It would rather talk, at first. Anyone who pockets a coin ends the conversation.
