format: 1
type: encounter
system: sage
name: Siege of the toll house
party: {level: 1, size: 4}
map: maps/toll-house
party_at: [[12, 6], [11, 5], [11, 4], [10, 6]]
creatures:
  - creature: sage/orc
    count: 7
    at: [[17, 4], [17, 5], [17, 7], [18, 3], [18, 5], [19, 4], [19, 7]]
notes: >-
  Seven orcs want the strongbox. There is one door, and the heroes can shoot from the windows.
