"""Five different encounters of the rating asked for."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from designer.core.problems import Refusal
from designer.core.progress import Progress, part, unwatched
from designer.encounter.games import Creature
from designer.encounter.models import Row
from designer.encounter.rating import aim_of, depth
from designer.encounter.rebalance import REPORTED_FIGHTS, Proposal
from designer.encounter.scene import Scene
from designer.encounter.themes import Listing, Theme, Wish, themes
from designer.fight import simulate
from designer.fight.tally import Tally

OFFERED = 5
_WAVES, _THEMES_A_WAVE = 4, 24
_CLIMBS, _CLIMB_FIGHTS = 4, 48
_CHECKED, _CHECK_FIGHTS = 9, 400
_MARGIN = 0.03
_LEAST_TOLL = 0.05  # below this, even an Easy fight is not worth the table's time

Rows = tuple[Row, ...]


@dataclass
class _Climb:
    """A bisection of one theme's ladder."""

    rungs: list[Rows]
    low: int = 0
    high: int = 0
    tried: dict[Rows, Tally] = field(default_factory=dict)

    @property
    def middle(self) -> int:
        # Low rungs are quicker to play, and more often right.
        return self.low + (self.high - self.low) * 2 // 5


def suggest(
    scene: Scene,
    pool: Sequence[Listing],
    fetch: Callable[[str], Creature],
    wish: Wish,
    seed: int,
    progress: Progress = unwatched,
) -> tuple[Scene, list[Proposal]]:
    """The offers, best first, and a scene that knows their creatures."""
    search = _Search(scene, fetch, wish, random.Random(seed))
    stream = themes(scene, pool, wish, search.rng)
    for wave in range(_WAVES):
        share = part(progress, 0.9 - 0.9 / 2**wave, 0.9 - 0.45 / 2**wave)
        search.explore(list(islice(stream, _THEMES_A_WAVE)), share)
        if sum(search.fit(search.checked[rows]) >= _MARGIN for rows in search.varied()) >= OFFERED:
            break
    picks = search.varied()
    if not picks:
        raise Refusal("no creatures fit those filters and that shape; loosen one of them")
    lineups = [search.scene.lineup(rows) for rows in picks]
    tallies = simulate.compare(lineups, REPORTED_FIGHTS, search.next_seed(), part(progress, 0.9, 1))
    offers = [
        Proposal(rows, tally, wish.target) for rows, tally in zip(picks, tallies, strict=True)
    ]
    return search.scene, sorted(
        offers, key=lambda offer: min(0.0, depth(offer.tally, wish.target)), reverse=True
    )


class _Search:
    def __init__(
        self, scene: Scene, fetch: Callable[[str], Creature], wish: Wish, rng: random.Random
    ) -> None:
        self.creatures = dict(scene.creatures)
        self.scene = Scene(scene.encounter, scene.party, self.creatures)
        self.fetch, self.wish, self.rng = fetch, wish, rng
        self.kept = tuple(
            row for row in scene.encounter.creatures if row.pinned or row.side == "ally"
        )
        self.checked: dict[Rows, Tally] = {}

    def next_seed(self) -> int:
        return self.rng.getrandbits(62)

    def fit(self, tally: Tally) -> float:
        return min(depth(tally, self.wish.target), tally.toll.value - _LEAST_TOLL + _MARGIN)

    def play(self, rosters: list[Rows], fights: int, progress: Progress) -> list[Tally]:
        lineups = [self.scene.lineup(rows) for rows in rosters]
        return simulate.compare(lineups, fights, self.next_seed(), progress, rough=True)

    def explore(self, wave: list[Theme], progress: Progress) -> None:
        climbs = [_Climb(rungs, high=len(rungs) - 1) for rungs in map(self.ladder, wave) if rungs]
        aim = aim_of(self.wish.target)
        for step in range(_CLIMBS):
            going = [climb for climb in climbs if climb.low <= climb.high]
            rosters = [climb.rungs[climb.middle] for climb in going]
            watch = part(progress, step / (_CLIMBS + 2), (step + 1) / (_CLIMBS + 2))
            for climb, rows, tally in zip(
                going, rosters, self.play(rosters, _CLIMB_FIGHTS, watch), strict=True
            ):
                climb.tried[rows] = tally
                if self.fit(tally) > 2 * _MARGIN:
                    climb.high = -1
                elif tally.toll.value < aim and tally.win.value > 0.5:
                    climb.low = climb.middle + 1
                else:
                    climb.high = climb.middle - 1
        bests = dict(
            max(climb.tried.items(), key=lambda pair: self.fit(pair[1])) for climb in climbs
        )
        hopeful = self.varied(
            {rows: t for rows, t in bests.items() if rows not in self.checked}, _CHECKED
        )
        tallies = self.play(hopeful, _CHECK_FIGHTS, part(progress, _CLIMBS / (_CLIMBS + 2), 1))
        self.checked.update(zip(hopeful, tallies, strict=True))

    def ladder(self, theme: Theme) -> list[Rows]:
        # A file may have broken since it was listed; the other themes will do.
        with suppress(Refusal):
            for member in theme.members:
                if member.reference not in self.creatures:
                    self.creatures[member.reference] = self.fetch(member.reference)
            rungs = theme.ladder(self.scene.level, self.scene.system == "d20", self.wish)
            return [self.kept + rung for rung in rungs if self.scene.playable(self.kept + rung)]
        return []

    def varied(self, played: dict[Rows, Tally] | None = None, most: int = OFFERED) -> list[Rows]:
        """Those that fit, with as few creatures in common as may be; then the nearest."""
        left, picks = dict(self.checked if played is None else played), list[Rows]()

        def cast(rows: Rows) -> set[str]:
            return {row.creature for row in rows[len(self.kept) :]}

        def merit(rows: Rows) -> tuple[float, int]:
            repeats = sum(len(cast(rows) & cast(pick)) for pick in picks)
            return min(self.fit(left[rows]), _MARGIN), -repeats

        while left and len(picks) < most:
            picks.append(best := max(left, key=merit))
            left = {rows: tally for rows, tally in left.items() if cast(rows) != cast(best)}
        return picks
