"""d20 fights."""
