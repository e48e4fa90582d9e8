format: 1
type: map
name: Pillared crypt
rows:
  - "######################"
  - "#####............#####"
  - "#####..o..o..o...#...#"
  - "#...#............#...#"
  - "#...+................#"
  - "#...#................#"
  - "#...#............#...#"
  - "#####..o..o..o...#...#"
  - "#####............#####"
  - "##########+###########"
  - "#########...##########"
  - "######################"
secret_doors: [[10, 9]]
labels:
  - {at: [1, 3], text: The foot of the stairs.}
  - {at: [20, 2], text: The founder's tomb.}
  - {at: [11, 10], text: A hidden niche with the grave goods.}
notes: >-
  A long nave. Archers at the far end have several shots before anyone reaches them.
