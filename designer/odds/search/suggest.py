"""Five different encounters of the rating asked for."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from math import log

from designer.core.problems import Refusal
from designer.core.progress import Progress, part, unwatched
from designer.encounter.models import Row
from designer.encounter.scene import Scene
from designer.games.catalogue import Creature
from designer.odds import simulate
from designer.odds.rating import aim_of, depth
from designer.odds.search.casts import Cast, Listing, Request, casts
from designer.odds.search.rebalance import REPORTED_FIGHTS, Proposal
from designer.odds.tally import Tally

OFFERED = 5
_WAVES, _CASTS_A_WAVE = 3, 60
_CLIMBS, _CLIMB_FIGHTS = 3, 30
_CHECKED, _CHECK_FIGHTS = 8, 260
_HOPELESS = 0.3  # how far, in log weight, its nearest form may be from the one wanted
_MARGIN = 0.03
_LEAST_TOLL = 0.05  # below this, even an Easy fight is not worth the table's time

Rows = tuple[Row, ...]


class _Climb:
    """A walk along one cast's ladder. The toll grows about as the square of the weight."""

    def __init__(self, rungs: dict[Rows, float]) -> None:
        self.rungs, self.tried = rungs, dict[Rows, Tally]()
        self.next: Rows | None = sorted(rungs, key=rungs.__getitem__)[len(rungs) // 3]

    def step(self, rows: Rows, tally: Tally, aim: float, arrived: bool) -> None:
        self.tried[rows] = tally
        # Near a wipe-out the foes outlive the party, so the pressure runs ahead of the toll.
        wanted = self.rungs[rows] * min(4, aim / (1 - aim**4 / 2) / tally.pressure) ** 0.5
        nearest = min(self.rungs, key=lambda rung: abs(log(self.rungs[rung] / wanted)))
        hopeless = abs(log(self.rungs[nearest] / wanted)) > _HOPELESS
        self.next = None if arrived or hopeless or nearest in self.tried else nearest


def suggest(
    scene: Scene,
    pool: Sequence[Listing],
    fetch: Callable[[str], Creature],
    request: Request,
    seed: int,
    progress: Progress = unwatched,
) -> tuple[Scene, list[Proposal]]:
    """The offers, best first, and a scene that knows their creatures."""
    search = _Search(scene, fetch, request, random.Random(seed))
    stream = casts(scene, pool, request, search.rng)
    for wave in range(_WAVES):
        share = part(progress, 0.9 - 0.9 / 2**wave, 0.9 - 0.45 / 2**wave)
        search.explore(list(islice(stream, _CASTS_A_WAVE)), share)
        picks = search.varied(search.checked)
        if sum(search.fit(search.checked[rows]) >= _MARGIN / 2 for rows in picks) >= OFFERED:
            break
    if len(picks) < OFFERED:
        picks = search.varied(search.roughly_played | search.checked)
    if not picks:
        raise Refusal("no creatures fit those filters and that shape; loosen one of them")
    lineups = [search.scene.lineup(rows) for rows in picks]
    tallies = simulate.compare(lineups, REPORTED_FIGHTS, search.next_seed(), part(progress, 0.9, 1))
    offers = [
        Proposal(rows, tally, request.target) for rows, tally in zip(picks, tallies, strict=True)
    ]
    return search.scene, sorted(
        offers, key=lambda offer: min(0.0, depth(offer.tally, request.target)), reverse=True
    )


class _Search:
    def __init__(
        self, scene: Scene, fetch: Callable[[str], Creature], request: Request, rng: random.Random
    ) -> None:
        self.creatures = dict(scene.creatures)
        self.scene = Scene(scene.encounter, scene.party, self.creatures)
        self.fetch, self.request, self.rng = fetch, request, rng
        self.kept = tuple(row for row in scene.encounter.creatures if row.pinned or row.is_ally)
        self.roughly_played: dict[Rows, Tally] = {}
        self.checked: dict[Rows, Tally] = {}

    def next_seed(self) -> int:
        return self.rng.getrandbits(62)

    def fit(self, tally: Tally) -> float:
        return min(depth(tally, self.request.target), tally.toll.value - _LEAST_TOLL + _MARGIN)

    def play(self, rosters: list[Rows], fights: int, progress: Progress) -> list[Tally]:
        lineups = [self.scene.lineup(rows) for rows in rosters]
        return simulate.compare(
            lineups, fights, self.next_seed(), progress, rough=fights < _CHECK_FIGHTS
        )

    def explore(self, wave: list[Cast], progress: Progress) -> None:
        climbs = [_Climb(rungs) for rungs in map(self.ladder, wave) if rungs]
        for step in range(_CLIMBS):
            going = {climb: climb.next for climb in climbs if climb.next}
            watch = part(progress, step / (_CLIMBS + 2), (step + 1) / (_CLIMBS + 2))
            tallies = self.play(list(going.values()), _CLIMB_FIGHTS, watch)
            for (climb, rows), tally in zip(going.items(), tallies, strict=True):
                climb.step(rows, tally, aim_of(self.request.target), self.fit(tally) > _MARGIN)
        bests = dict(
            max(climb.tried.items(), key=lambda pair: self.fit(pair[1])) for climb in climbs
        )
        self.roughly_played |= bests
        close = {
            rows: t
            for rows, t in bests.items()
            if rows not in self.checked and self.fit(t) > -_MARGIN
        }
        hopeful = self.varied(close, _CHECKED)
        tallies = self.play(hopeful, _CHECK_FIGHTS, part(progress, _CLIMBS / (_CLIMBS + 2), 1))
        self.checked.update(zip(hopeful, tallies, strict=True))

    def ladder(self, cast: Cast) -> dict[Rows, float]:
        # A file may have broken since it was listed; the other casts will do.
        with suppress(Refusal):
            for member in cast.members:
                if member.reference not in self.creatures:
                    self.creatures[member.reference] = self.fetch(member.reference)
            rungs = cast.ladder(self.scene.level, self.scene.game.has_levels, self.request)
            return {
                self.kept + r: w for r, w in rungs.items() if self.scene.playable(self.kept + r)
            }
        return {}

    def varied(self, played: dict[Rows, Tally], most: int = OFFERED) -> list[Rows]:
        """Those that fit, with as few creatures in common as may be; then the nearest."""
        left, picks = dict(played), list[Rows]()

        def kinds_in(rows: Rows) -> set[str]:
            return {row.creature for row in rows[len(self.kept) :]}

        def merit(rows: Rows) -> tuple[float, int]:
            repeats = sum(len(kinds_in(rows) & kinds_in(pick)) for pick in picks)
            return min(self.fit(left[rows]), _MARGIN), -repeats

        while left and len(picks) < most:
            picks.append(best := max(left, key=merit))
            left = {rows: tally for rows, tally in left.items() if kinds_in(rows) != kinds_in(best)}
        return picks
