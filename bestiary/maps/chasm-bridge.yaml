format: 1
type: map
name: Chasm bridge
rows:
  - "#######_______########"
  - "###....________....###"
  - "##.....________.....##"
  - "#..o...._______..o...#"
  - "#......._______......#"
  - "#....................#"
  - "#.......______.......#"
  - "#...o..._______...o..#"
  - "##......_______.....##"
  - "###....________....###"
  - "#######________#######"
labels:
  - {at: [11, 5], text: "Planks and rope, with no rail."}
notes: >-
  The bridge is one cell wide. Those who walk must queue for it, and those who fly need not.
