format: 1
type: map
name: Fen crossing
grid: hex
rows:
  - "..~~~~~~~~~~~~~~~."
  - "...~~~~~~~~~~~~~.."
  - "....~~~~~o~~~~~..."
  - "..o..~~~...~~~..o."
  - ".....~~~~.~~~~...."
  - "....~~~~~~~~~~~..."
  - "...~~~~~~~~~~~~~.."
  - "....~~~~~~~~~~~..."
  - "..o...~~~~~~~~..o."
  - ".........~~......."
  - "...~~~.......~~..."
  - "..~~~~~~~~~~~~~~.."
labels:
  - {at: [9, 3], text: An islet with a dead willow.}
notes: >-
  Wading is half as quick as walking. The dry way round is long, and has one wet gap.
