"""Private. The two games: their records, tables, derived numbers and stat blocks."""
