"""Limits and defaults that the command line must know before anything heavy is loaded."""

MOST_CARDS = 5000
MOST_FIGHTS = 1_000_000
USUAL_FIGHTS = 20_000
USUAL_SEED = 1
