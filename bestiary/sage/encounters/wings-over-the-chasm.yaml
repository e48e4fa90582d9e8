format: 1
type: encounter
system: sage
name: Wings over the chasm
party: {level: 1, size: 4}
map: maps/chasm-bridge
party_at: [[12, 5], [11, 5], [10, 5], [9, 5]]
creatures:
  - creature: sage/gale-crow
    count: 2
    at: [[10, 1], [12, 9]]
  - creature: sage/orc
    count: 5
    at: [[15, 5], [16, 5], [16, 4], [16, 6], [17, 5]]
notes: >-
  The orcs can come at the bridge only one at a time. The crows go for those at the back.
