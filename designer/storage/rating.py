"""Rates encounters and adventures for the library's list, and caches the ratings."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from designer import __version__
from designer.analysis import simulate
from designer.analysis.rating import Rating, rating
from designer.analysis.tally import Tally
from designer.encounter.adventures import Adventure
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.errors import InputError
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress
from designer.storage import records, settings
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.lookup import Library

_QUICK_FIGHTS, _MAX_REMEMBERED = 1000, 2000


def rate_each(
    library: Library, paths: Sequence[Path], progress: Progress
) -> Iterator[tuple[Path, Rating | None]]:
    """Yields each file's rating: first the cached one, then a quick estimate, then the full result.

    A file that cannot be played has the rating None.
    """
    known, waiting = settings.setting("ratings", "known", dict[str, Rating]) or {}, []
    for path in paths:
        progress(0)
        resolved = _resolve(library, path)
        key = hashlib.sha256(f"{__version__} {resolved}".encode(errors="replace")).hexdigest()[:20]
        yield path, known.get(key)
        waiting += [(path, resolved, key)] if resolved and key not in known else []
    for path, resolved, _ in waiting:
        yield path, rating(_tally(resolved, _QUICK_FIGHTS, progress))
    for path, resolved, key in waiting:
        _remember(known, key, rating(_tally(resolved, DEFAULT_FIGHTS, progress)))
        yield path, known[key]


def _remember(known: dict[str, Rating], key: str, result: Rating) -> None:
    known[key] = result
    settings.remember("ratings", {"known": dict(list(known.items())[-_MAX_REMEMBERED:])})


def _resolve(library: Library, path: Path) -> ResolvedEncounter | ResolvedAdventure | None:
    try:
        stored = records.load(path)
        if not isinstance(stored.record, Adventure):
            return library.resolve_stored_encounter(stored)
        adventure = resolve_stored_adventure(library, stored)
    except InputError:
        return None
    return None if adventure.broken else adventure


def _tally(
    resolved: ResolvedEncounter | ResolvedAdventure, fights: int, progress: Progress
) -> Tally:
    return simulate.rate([resolved], fights, DEFAULT_SEED, progress)[0]
