format: 1
type: encounter
system: sage
name: The long nave
party: {level: 1, size: 4}
map: maps/pillared-crypt
party_at: [[3, 4], [3, 5], [2, 4], [2, 5]]
creatures:
  - creature: sage/bone-archer
    count: 3
    at: [[14, 2], [14, 7], [18, 4]]
    stance: hold
  - creature: sage/zombie
    count: 3
    at: [[5, 4], [5, 5], [5, 3]]
notes: >-
  The zombies stop up the door while the archers shoot down the nave, two of them from behind
  pillars.
