"""Ratings for the library's list. Each is remembered for as long as its fight stays the same."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from designer import __version__
from designer.analysis import simulate
from designer.analysis.adventure_verdict import adventure_verdict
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

_FEW_FIGHTS, _MAX_REMEMBERED = 1000, 2000


def rate_each(
    library: Library, paths: Sequence[Path], progress: Progress
) -> Iterator[tuple[Path, Rating | None]]:
    """First those remembered, then a quick answer for each other, then the verdict's own.

    One that cannot be played has none.
    """
    known, waiting = settings.setting("ratings", "known", dict[str, Rating]) or {}, []
    for path in paths:
        progress(0)
        played = _staged(library, path)
        key = hashlib.sha256(f"{__version__} {played}".encode(errors="replace")).hexdigest()[:20]
        yield path, known.get(key)
        waiting += [(path, played, key)] if played and key not in known else []
    for path, played, _ in waiting:
        yield path, rating(_tally(played, _FEW_FIGHTS, progress))
    for path, played, key in waiting:
        _remember(known, key, rating(_tally(played, DEFAULT_FIGHTS, progress)))
        yield path, known[key]


def _remember(known: dict[str, Rating], key: str, found: Rating) -> None:
    known[key] = found
    settings.remember("ratings", {"known": dict(list(known.items())[-_MAX_REMEMBERED:])})


def _staged(library: Library, path: Path) -> ResolvedEncounter | ResolvedAdventure | None:
    try:
        stored = records.load(path)
        if not isinstance(stored.record, Adventure):
            return library.resolve_stored_encounter(stored)
        adventure = resolve_stored_adventure(library, stored)
    except InputError:
        return None
    return None if adventure.broken else adventure


def _tally(played: ResolvedEncounter | ResolvedAdventure, fights: int, progress: Progress) -> Tally:
    if isinstance(played, ResolvedAdventure):
        return adventure_verdict(played, fights, DEFAULT_SEED, progress).tally
    return simulate.compare([played.spec()], fights, DEFAULT_SEED, progress)[0]
