"""[house] Fights on a map of squares or hexes.

`floor_plan` knows the cells and the walls, `sight` what can be seen, `spots` where a figure fits,
and `paths` how far it has to go. All four are worked out once for a map and shared by its fights.
`walking` and `board` add the figures and the doors of one fight.
"""
