"""Private. What many fights come to: tallies, ratings and verdicts."""
