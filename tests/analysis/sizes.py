"""How many fights a test plays. The plain engine gets fewer, but odds are always held closely."""

from designer.sim import IS_COMPILED

FIGHTS = 10_000 if IS_COMPILED else 2500
MAX_ERROR = 0.03


def error_of(fights):
    """Four standard errors of a share at its widest, and never more than three points."""
    return min(MAX_ERROR, 2 / fights**0.5)
