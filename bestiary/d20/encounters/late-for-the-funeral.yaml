format: 1
type: encounter
system: d20
name: Late for the funeral
party: {level: 4, size: 4}
distance: 10
creatures:
  - {creature: d20/drowned-bellringer, count: 1, arrives: 2}
  - {creature: d20/bone-usher, count: 2, level: 4}
  - {creature: d20/grave-lantern, count: 1, level: 4}
notes: >-
  The chapel is ankle deep. The ushers only want everyone seated, and the bellringer comes
  down from the tower in the second round.
