"""A 5e monster, whatever it was read from, as a creature of ours."""
