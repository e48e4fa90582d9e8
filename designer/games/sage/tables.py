"""SAGE's numbers. The house's stand apart from the book's."""

# [book]
SHORT_TARGET = 11
LONG_TARGET = 17
ACTIONS = (0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5)  # by Quickness; ours at 0, 1 and 3
WAND_RANGE = 3

# [house]
DEFAULT_RANGE = 10  # for a shot that gives none
LIVE_NUMBERS = ("hp", "half_hp", "health", "strength", "quickness", "mind", "spirit", "armour")
