format: 1
type: encounter
system: d20
name: Across the coals
party: {level: 3, size: 4}
map: maps/kiln-floor
party_at: [[4, 4], [4, 5], [2, 4], [2, 5]]
creatures:
  - creature: d20/deserter-arbalest
    count: 2
    at: [[16, 7], [16, 3]]
    stance: hold
  - creature: d20/goblin-firebug
    count: 1
    at: [[15, 5]]
    stance: hold
notes: >-
  They shoot from behind two trenches of coals, and one of them from cover. Drag that one out of
  its cover to see what the cover is worth.
