format: 1
type: encounter
system: d20
name: Hold the door
party: {level: 2, size: 4}
map: maps/guard-room
party_at: [[6, 4], [5, 3], [4, 4], [5, 5]]
creatures:
  - creature: d20/hedge-wolf
    count: 6
    at: [[12, 3], [12, 5], [13, 4], [14, 3], [14, 5], [15, 4]]
notes: >-
  The kennels have been opened. In the doorway the pack must come on one at a time. Drag the
  heroes into the hall to see what the door is worth.
