format: 1
type: encounter
system: d20
name: The salt gallery
party: {level: 7, size: 4}
distance: 20
creatures:
  - {creature: d20/wyrm-of-the-salt-mine, count: 1}
  - {creature: d20/scree-sleeper, count: 2, level: 6, stance: hold}
notes: The statues are earlier visitors. The sleepers lie still until they are disturbed.
