"""Moved: call `Game.reference_party`."""

from designer.games.d20.reference_party import d20_reference
from designer.games.game import DEFAULT_PARTY_SIZE as DEFAULT_SIZE
from designer.games.sage.starters import sage_reference

__all__ = ["DEFAULT_SIZE", "d20_reference", "sage_reference"]
