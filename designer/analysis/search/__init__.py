"""Searches for a fight of a given rating, or a creature of a given threat."""
