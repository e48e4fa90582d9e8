"""Rebalance: brings an encounter to a rating by the cheapest change."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Generic, TypeVar

from designer.analysis import simulate
from designer.analysis.rating import Rating, difficulty, rating
from designer.analysis.search.casts import Shape
from designer.analysis.search.changes import (
    DEFAULT_PRICES,
    Prices,
    encounter_options,
    is_allowed,
    with_changes,
)
from designer.analysis.search.goal import Goal
from designer.analysis.search.limits import DEFAULT_LIMITS, Limits
from designer.analysis.search.options import UNCHANGED, Change, Option
from designer.analysis.search.search import Search, Space
from designer.analysis.tally import Tally
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.base import with_values
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.spec import FightSpec

R = TypeVar("R", bound=ResolvedEncounter | ResolvedAdventure, covariant=True)

_NEAR = 0.10  # of difficulty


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
    shape: Shape | None = None  # of a suggestion
    left_behind: tuple[LeftBehind, ...] = ()  # in a conversion

    @property
    def reached(self) -> bool:
        if isinstance(self.after, ResolvedEncounter) and not self.limits.allow(self.after):
            return False
        has_rating = self.target in (None, rating(self.tally))
        return has_rating and self.tally.any_down.value <= self.limits.down


class _EncounterSpace(Space):
    def __init__(
        self, encounter: ResolvedEncounter, limits: Limits, seed: int, is_rough: bool
    ) -> None:
        super().__init__(seed, is_rough)
        self._encounter, self._limits = encounter, limits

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
    near: float | None = None,
    prices: Prices = DEFAULT_PRICES,
    is_rough: bool = False,
) -> Proposal[ResolvedEncounter]:
    """Finds the cheapest change that gives the target rating, and a difficulty close to `near`."""
    goal, limits = Goal.of(target, limits.down), limits.for_rebalancing(encounter)
    if near is not None:
        goal = replace(goal, low=max(goal.low, near - _NEAR), high=min(goal.high, near + _NEAR))
    search = Search(_EncounterSpace(encounter, limits, seed, is_rough), goal, progress)
    best = start = search.measure(UNCHANGED)
    if not search.is_met(start):
        options = encounter_options(encounter, start.tallies[0], limits, prices)
        best = search.measure((search.run([o for o in options if o.changes]) or start).option)
    changes = best.option.changes
    after = with_changes(encounter, changes)
    return Proposal(after, best.tallies[0], start.tallies[0], target, limits, changes)


def rebalance_for_absences(
    encounter: ResolvedEncounter, limits: Limits, progress: Progress = no_progress
) -> Proposal[ResolvedEncounter]:
    """Makes a fight as hard for the heroes who are there as it is for the whole party."""
    everyone = [with_values(hero, absent=False) for hero in encounter.record.heroes]
    whole = replace(encounter, record=with_values(encounter.record, heroes=everyone))
    tally, _ = simulate.measure(whole.spec(), DEFAULT_SEED, sub_progress(progress, 0, 0.2))
    stage = sub_progress(progress, 0.2, 1)
    return rebalance(encounter, rating(tally), limits, progress=stage, near=difficulty(tally).value)
