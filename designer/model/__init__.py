"""Private. What both games stand on: dice, fields, records, problems and the stat block."""
