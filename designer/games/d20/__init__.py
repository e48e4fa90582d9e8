"""Private. The d20 game: its creatures and heroes, tables, derived values and stat block."""
