"""Moved: import `hazard_roll` from `designer.games.sage.rules`."""

from designer.games.sage.rules import hazard_roll

__all__ = ["hazard_roll"]
