"""Ratings for the library's list. Each is remembered for as long as its fight stays the same."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from designer import __version__
from designer.analysis import simulate
from designer.analysis.adventure_verdict import evening_verdict
from designer.analysis.rating import Rating, rating
from designer.analysis.tally import Tally
from designer.encounter.adventures import Adventure
from designer.encounter.resolved_adventure import Outing
from designer.encounter.resolved_encounter import Scene
from designer.model.errors import Refusal
from designer.model.limits import USUAL_FIGHTS, USUAL_SEED
from designer.model.progress import Progress
from designer.storage import records, settings
from designer.storage.adventures import staged_outing
from designer.storage.lookup import Library

_FEW_FIGHTS, _MOST_REMEMBERED = 1000, 2000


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
        _remember(known, key, rating(_tally(played, USUAL_FIGHTS, progress)))
        yield path, known[key]


def _remember(known: dict[str, Rating], key: str, found: Rating) -> None:
    known[key] = found
    settings.remember("ratings", {"known": dict(list(known.items())[-_MOST_REMEMBERED:])})


def _staged(library: Library, path: Path) -> Scene | Outing | None:
    try:
        stored = records.load(path)
        if not isinstance(stored.record, Adventure):
            return library.staged(stored)
        outing = staged_outing(library, stored)
    except Refusal:
        return None
    return None if outing.broken else outing


def _tally(played: Scene | Outing, fights: int, progress: Progress) -> Tally:
    if isinstance(played, Outing):
        return evening_verdict(played, fights, USUAL_SEED, progress).tally
    return simulate.compare([played.lineup()], fights, USUAL_SEED, progress)[0]
