"""Private. SAGE: its creatures and heroes, the book's lists, derived values and stat block."""
