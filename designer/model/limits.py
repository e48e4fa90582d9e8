"""Limits and defaults that the command line must know before anything heavy is loaded."""

MAX_CARDS = 5000
MAX_FIGHTS = 1_000_000
DEFAULT_FIGHTS = 20_000
DEFAULT_SEED = 1
MAX_MAP_PIXELS = 200_000_000
DEFAULT_CELL_PIXELS, MIN_CELL_PIXELS, MAX_CELL_PIXELS = 70, 10, 400
