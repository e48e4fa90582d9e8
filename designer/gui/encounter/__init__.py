"""Building an encounter, and its verdict."""
