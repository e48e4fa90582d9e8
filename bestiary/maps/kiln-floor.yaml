format: 1
type: map
name: Kiln floor
damage: 2d6
rows:
  - "##################"
  - "#.....!!....!!...#"
  - "#.....!!....!!...#"
  - "#..o..!!....!!...#"
  - "#...........!!...#"
  - "+.....!!.........#"
  - "#.....!!....!!...#"
  - "#..o..!!....!!.o.#"
  - "#.....!!....!!...#"
  - "#.....!!....!!...#"
  - "##################"
labels:
  - {at: [16, 1], text: The mouth of the kiln.}
notes: >-
  Two trenches of live coals cross the floor, each with one gap. Shots pass over them.
