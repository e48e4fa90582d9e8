"""How many fights a test plays. The plain engine gets fewer, and a wider margin."""

from designer.engine import IS_COMPILED

FIGHTS = 10_000 if IS_COMPILED else 500


def error_of(fights):
    """Four standard errors of a share, at its widest."""
    return 2 / fights**0.5
