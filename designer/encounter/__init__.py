"""Private. Parties, encounters, their verdicts, and the searches that balance them."""
