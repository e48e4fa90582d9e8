"""Many versions of a fight are played a little, and only those that may still do are played on."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from math import log, sqrt
from statistics import NormalDist, fmean

from designer.analysis import simulate
from designer.analysis.planning import best_plan
from designer.analysis.rating import Rating, band_of, difficulty
from designer.analysis.tally import Z95, Share, Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.model.progress import Progress, sub_progress
from designer.sim.adventure import AdventureSpec
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec

HEATS = (50, 200, 700)
FINAL = 1200
_TRIAL = 96  # fights for each way of playing
_MARGIN = 0.015  # of severity, since a verdict may settle on another plan


@dataclass(frozen=True)
class Goal:
    """Of severity."""

    low: float
    high: float
    most_down: float = 1.0
    by_down: bool = False  # it is of that chance alone

    @classmethod
    def of(cls, target: Rating, most_down: float = 1.0) -> "Goal":
        low, high = band_of(target)
        return cls(low or -1.0, min(high, 2.0), most_down)

    @property
    def middle(self) -> float:
        return (max(self.low, 0.04) + min(self.high, 1.0)) / 2

    def place_of(self, tallies: Sequence[Tally]) -> Share:
        """Their mean severity, but past the goal by as much as too many go down."""
        shares = [self._place_of(tally) for tally in tallies]
        value, root = fmean(share.value for share in shares), sqrt(len(shares))
        below = fmean(share.value - share.low for share in shares) / root
        above = fmean(share.high - share.value for share in shares) / root
        return Share(value, value - below, value + above)

    def miss(self, place: Share) -> float:
        """How far it is from being safely met. 0 or less if it is."""
        low, high = (place.value + place.low) / 2, (place.value + place.high) / 2
        return max(self.low - low, high - self.high) + _MARGIN

    def chance_met(self, place: Share) -> float:
        spread = NormalDist(place.value, max(1e-3, (place.high - place.low) / (2 * Z95)))
        return spread.cdf(self.high - _MARGIN) - spread.cdf(self.low + _MARGIN)

    def may_be_met(self, place: Share) -> bool:
        return place.high >= self.low + 2 * _MARGIN and place.low <= self.high - 2 * _MARGIN

    def is_surely_met(self, place: Share) -> bool:
        return self.low + _MARGIN <= place.low and place.high <= self.high - _MARGIN

    def _place_of(self, tally: Tally) -> Share:
        share, down = difficulty(tally), tally.any_down
        if self.by_down or self.most_down >= 1:
            return down if self.by_down else share
        pairs = ((share.value, down.value), (share.low, down.low), (share.high, down.high))
        return Share(*(self._with_cap(own, chance) for own, chance in pairs))

    def _with_cap(self, difficulty: float, down: float) -> float:
        """The cap may carry a fight out of the goal, but never one that is too easy into it."""
        if difficulty < self.low + 2 * _MARGIN and down <= self.most_down:
            return difficulty
        return max(difficulty, min(self.high, 1.0) - self.most_down + down)


class Candidate:
    """One version, as one or several lineups, and its fights so far."""

    def __init__(self, specs: Sequence[FightSpec | AdventureSpec], goal: Goal, plan: Plan) -> None:
        self.specs, self.goal, self.plan = specs, goal, plan
        self.pickled = [pickle.dumps(spec) for spec in specs]
        self.tallies: list[Tally] = []
        self.is_confirmed = False

    @property
    def fights(self) -> int:
        return self.tallies[0].fights if self.tallies else 0

    @property
    def place(self) -> Share:
        return self.goal.place_of(self.tallies)

    @property
    def miss(self) -> float:
        return self.goal.miss(self.place)

    @property
    def log_loss_ratio(self) -> float:
        return fmean(log(tally.loss_ratio) for tally in self.tallies)


def play_on(entries: Sequence[Candidate], fights: int, seed: int, progress: Progress) -> None:
    """Until each has had so many, shared among its lineups."""
    wanted = [(entry, range(entry.fights, _each(entry, fights))) for entry in entries]
    wanted = [(entry, numbers) for entry, numbers in wanted if numbers]
    batches = [Batch(one, e.plan, seed, numbers) for e, numbers in wanted for one in e.pickled]
    played = iter(WORKERS.play(batches, progress))
    for entry, _ in wanted:
        more = [next(played) for _ in entry.pickled]
        for totals, earlier in zip(more, entry.tallies, strict=False):
            totals.add(earlier.totals)
        entry.tallies = list(map(Tally, more))


def has_had(entry: Candidate, fights: int) -> bool:
    return entry.fights >= _each(entry, fights)


def is_in_doubt(entry: Candidate) -> bool:
    return entry.goal.may_be_met(entry.place) and not entry.goal.is_surely_met(entry.place)


def confirm(entries: Sequence[Candidate], seed: int, progress: Progress) -> None:
    """Plays them afresh, each by a plan of its own. It is quicker than `measure`, and rougher.

    What its plan has settled already is not tried again.
    """
    for number, entry in enumerate(entries):
        stage = sub_progress(
            progress, 0.7 * number / len(entries), 0.7 * (number + 1) / len(entries)
        )
        spec = entry.specs[-1]
        assert isinstance(spec, FightSpec)
        entry.plan = best_plan(spec, _TRIAL, seed, stage, entry.plan, passes=2)
        entry.tallies, entry.is_confirmed = [], True
    play_on(entries, FINAL, seed, sub_progress(progress, 0.7, 1))


def measure(entries: Sequence[Candidate], seed: int, progress: Progress) -> None:
    """Gives each entry of one fight exactly the odds that `simulate` would."""
    for number, entry in enumerate(entries):
        (spec,) = entry.specs
        assert isinstance(spec, FightSpec)
        stage = sub_progress(progress, number / len(entries), (number + 1) / len(entries))
        tally, entry.plan = simulate.measure(spec, seed, stage)
        entry.tallies, entry.is_confirmed = [tally], True


def _each(entry: Candidate, fights: int) -> int:
    return max(20, round(fights / len(entry.specs) ** 0.75))
