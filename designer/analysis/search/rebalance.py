"""Rebalance: brings an encounter to a rating, in up to three different ways."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf
from typing import Generic, TypeVar

from designer.analysis import simulate
from designer.analysis.rating import RATINGS, Rating, difficulty, rating
from designer.analysis.search.casts import Shape
from designer.analysis.search.changes import Prices, encounter_options, is_allowed
from designer.analysis.search.goal import Goal
from designer.analysis.search.limits import DEFAULT_LIMITS, Limits
from designer.analysis.search.options import UNCHANGED, Option
from designer.analysis.search.search import MAX_TRIALS, Search, Space, Trial
from designer.analysis.search.ways import Way, prices_of
from designer.analysis.tally import Tally
from designer.encounter.changes import Change, with_changes
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.registry import Creature
from designer.model.base import with_values
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.spec import FightSpec

R = TypeVar("R", bound=ResolvedEncounter | ResolvedAdventure, covariant=True)

_NEAR = 0.10  # of difficulty
_TRIALS_PER_WAY = 12
_STRANGE = 45  # if every answer has a higher price than this, a mixed one is looked for too
# Once it has one answer, a long and crowded fight is not searched for more, to keep the wait short.
_MAX_EFFORT = 4_000_000  # turns of fights played in full, and played to plan them
_QUESTIONS_PER_MEASUREMENT = 12  # planning so many choices takes as long as the odds do
_FEW_CHANGES = 2
MAX_ANSWERS = 3


class LeftBehind(Enum):
    """A part of an encounter that does not carry over to the other game."""

    PARTY = auto()
    WOUNDS = auto()
    ROW_HP = auto()
    SETTINGS = auto()


@dataclass(frozen=True)
class Proposal(Generic[R]):
    """The result of a search: an encounter or an adventure, with the odds that `simulate` gives."""

    after: R
    tally: Tally
    before: Tally  # the odds without the changes
    target: Rating | None
    limits: Limits
    changes: tuple[Change, ...] = ()
    way: Way | None = None
    shape: Shape | None = None  # of a suggestion
    left_behind: tuple[LeftBehind, ...] = ()  # in a conversion

    @property
    def reached(self) -> bool:
        if isinstance(self.after, ResolvedEncounter) and not self.limits.allow(self.after):
            return False
        has_rating = self.target in (None, rating(self.tally))
        return has_rating and self.tally.any_down.value <= self.limits.down

    @property
    def is_too_hard(self) -> bool:
        own = RATINGS.index(rating(self.tally))
        return self.target is not None and own > RATINGS.index(self.target)


class _EncounterSpace(Space):
    def __init__(
        self, encounter: ResolvedEncounter, limits: Limits, seed: int, is_rough: bool
    ) -> None:
        super().__init__(seed, is_rough)
        self._encounter, self._limits = encounter, limits
        self.turns_measured = 0

    def measure(self, option: Option, progress: Progress) -> list[Tally]:
        (tally,) = tallies = super().measure(option, progress)
        turns = tally.totals.rounds * len(tally.totals.figures)
        self.turns_measured += turns + turns * len(self.plan) // _QUESTIONS_PER_MEASUREMENT
        return tallies

    def specs(self, option: Option) -> list[FightSpec]:
        return [with_changes(self._encounter, option.changes).spec()]

    def allows(self, option: Option) -> bool:
        return is_allowed(self._encounter, option.changes, self._limits)


def rebalance(
    encounter: ResolvedEncounter,
    target: Rating,
    limits: Limits = DEFAULT_LIMITS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
    helpers: Mapping[str, Creature] | None = None,
    ways: Sequence[Way] = tuple(Way),
    near: float | None = None,
) -> list[Proposal[ResolvedEncounter]]:
    """The answers that give the target rating, the least surprising first.

    If there is none, the list holds the nearest miss. `helpers` are the creatures that may be
    added, by reference. With `near`, the difficulty must also be close to that.
    """
    encounter = replace(encounter, creatures={**(helpers or {}), **encounter.creatures})
    finder = _Finder(encounter, target, limits, seed, sub_progress(progress, 0, 0.2), near)
    if finder.is_met(finder.start):
        return [finder.proposal(finder.start)]
    found: dict[Way, Trial] = {}
    misses = [finder.start]
    for number, way in enumerate(ways):
        prices = [trial.option.price for trial in found.values()]
        if way is Way.MIXED and prices and min(prices) <= _STRANGE:
            break
        if found and finder.effort > _MAX_EFFORT:
            break
        stage = sub_progress(progress, 0.2 + 0.2 * number, 0.4 + 0.2 * number)
        trials = MAX_TRIALS if way is Way.MIXED or len(ways) == 1 else _TRIALS_PER_WAY
        trial = finder.search(prices_of(way), list(helpers or ()), stage, trials)
        if not (trial.is_measured and finder.is_met(trial)):
            misses.append(trial)
        elif finder.record_after(trial) in map(finder.record_after, found.values()):
            continue  # every way may change surprise, so several can end at the same answer
        elif way is not Way.MIXED or trial.option.price < min(prices, default=inf):
            found[way] = trial
    if not found:
        return [finder.proposal(min(misses, key=finder.miss))]
    best_first = sorted(found, key=lambda way: found[way].option.price)[:MAX_ANSWERS]
    return [replace(finder.proposal(found[way]), way=way) for way in best_first]


def rebalance_by_prices(
    encounter: ResolvedEncounter,
    target: Rating,
    limits: Limits,
    prices: Prices,
    seed: int,
    progress: Progress,
    near: float | None = None,
) -> Proposal[ResolvedEncounter]:
    """The one cheapest answer by other prices. With `near`, its odds are only rough."""
    stage = sub_progress(progress, 0, 0.25)
    finder = _Finder(encounter, target, limits, seed, stage, near, is_rough=near is not None)
    if finder.is_met(finder.start):
        return finder.proposal(finder.start)
    return finder.proposal(finder.search(prices, (), sub_progress(progress, 0.25, 1), MAX_TRIALS))


def rebalance_for_absences(
    encounter: ResolvedEncounter, limits: Limits, progress: Progress = no_progress
) -> list[Proposal[ResolvedEncounter]]:
    """Makes a fight as hard for the heroes who are there as it is for the whole party."""
    everyone = [with_values(hero, absent=False) for hero in encounter.record.heroes]
    whole = encounter.with_values(heroes=everyone).spec()
    tally, _ = simulate.measure(whole, DEFAULT_SEED, sub_progress(progress, 0, 0.2))
    stage = sub_progress(progress, 0.2, 1)
    return rebalance(encounter, rating(tally), limits, progress=stage, near=difficulty(tally).value)


class _Finder:
    """Measures an encounter once, and then runs any number of searches from it."""

    def __init__(
        self,
        encounter: ResolvedEncounter,
        target: Rating,
        limits: Limits,
        seed: int,
        progress: Progress,
        near: float | None,
        is_rough: bool = False,
    ) -> None:
        goal, limits = Goal.of(target, limits.down), limits.for_rebalancing(encounter)
        if near is not None:
            goal = replace(goal, low=max(goal.low, near - _NEAR), high=min(goal.high, near + _NEAR))
        self._encounter, self._target, self._limits = encounter, target, limits
        self._space = _EncounterSpace(encounter, limits, seed, is_rough)
        self._first = Search(self._space, goal, progress)
        self.start = self._first.measure(UNCHANGED)
        self._plan = self._space.plan

    @property
    def effort(self) -> int:
        return self._space.turns_measured

    def is_met(self, trial: Trial) -> bool:
        return self._first.is_met(trial)

    def miss(self, trial: Trial) -> tuple[bool, float]:
        """A key that sorts the nearest miss first."""
        return not self._space.allows(trial.option), self._first.goal.miss(trial.difficulty.value)

    def search(
        self, prices: Prices, helpers: Sequence[str], progress: Progress, trials: int
    ) -> Trial:
        """The cheapest answer, which has been measured, or else the nearest miss."""
        self._space.plan = self._plan
        tally, goal = self.start.tallies[0], self._first.goal
        is_too_hard = (
            self.start.difficulty.value > goal.low
            if goal.miss(self.start.difficulty.value) >= 0
            else None
        )
        options = encounter_options(
            self._encounter, tally, self._limits, prices, helpers, is_too_hard
        )
        search = Search(self._space, goal, progress, self.start)
        best = search.run([option for option in options if option.changes], trials) or self.start
        if not self.is_met(best):
            return best
        best = search.measure(best.option)
        # A guess may have put a change among many that does nothing.
        is_long = len(best.option.changes) > _FEW_CHANGES and self.effort < _MAX_EFFORT
        return search.pruned(best) if is_long and self.is_met(best) else best

    def record_after(self, trial: Trial) -> Encounter:
        return with_changes(self._encounter, trial.option.changes).record

    def proposal(self, trial: Trial) -> Proposal[ResolvedEncounter]:
        tally = (trial if trial.is_measured else self._first.measure(trial.option)).tallies[0]
        after, changes = with_changes(self._encounter, trial.option.changes), trial.option.changes
        return Proposal(after, tally, self.start.tallies[0], self._target, self._limits, changes)
