format: 1
type: encounter
system: d20
name: Wading in
party: {level: 3, size: 4}
map: maps/fen-crossing
party_at: [[3, 5], [3, 4], [1, 5], [2, 6]]
creatures:
  - creature: d20/spitting-frog
    count: 4
    at: [[15, 3], [15, 5], [16, 7], [16, 4]]
notes: >-
  The frogs spit while the heroes wade. On dry land the same fight costs less than half as much.
