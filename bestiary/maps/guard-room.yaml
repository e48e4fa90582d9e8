format: 1
type: map
name: Guard room
rows:
  - "####################"
  - "#......#...........#"
  - "#......#..o.....o..#"
  - "#......#...........#"
  - "#......+...........#"
  - "#......#...........#"
  - "#......#..o.....o..#"
  - "#~~....#...........#"
  - "#~~....#...........#"
  - "####################"
labels:
  - {at: [2, 1], text: "The store: sacks, a leaking barrel, no other way out."}
  - {at: [17, 4], text: "The mess hall, with supper on the tables."}
notes: >-
  One door joins the store to the mess hall. Whoever stands in it fights one at a time.
