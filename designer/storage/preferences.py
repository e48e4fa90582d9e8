"""What the window remembers of the referee's table: the games played, and the last party."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from designer.encounter.models import ReferenceParty
from designer.games.registry import Party
from designer.model.base import as_data
from designer.model.errors import InputError
from designer.model.record import System
from designer.storage import settings
from designer.storage.lookup import Library

_GAME: Any = Literal["d20", "sage", "both"]
_PARTY: Any = str | ReferenceParty
BOTH_GAMES = tuple(System)


def games_played() -> tuple[System, ...] | None:
    """The games that the referee plays, or None until they have said."""
    if not (game := settings.setting("window", "game", _GAME)):
        return None
    return BOTH_GAMES if game == "both" else (System(game),)


def remember_games(games: tuple[System, ...]) -> None:
    settings.remember("window", {"game": "both" if len(games) > 1 else games[0]})


def last_party(library: Library, system: str) -> str | ReferenceParty:
    """The party that was last used in a game, as a reference from the library's own folder."""
    last = settings.setting("window", f"{system} party", _PARTY)
    if not isinstance(last, str):
        return last or ReferenceParty()
    with suppress(InputError):
        party = library.fetch(last, None, ("party",))
        if isinstance(party, Party) and party.system == system:
            return last
    return ReferenceParty()


def remember_party(
    library: Library, system: str, party: str | ReferenceParty, beside: Path | None = None
) -> None:
    """`beside` is the folder of the file that names the party."""
    kept = library.rebased(party, beside, None) if isinstance(party, str) else as_data(party)
    settings.remember("window", {f"{system} party": kept})
