"""An adventure's verdict: its odds as a whole, and at each step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from designer.analysis import simulate
from designer.analysis.rating import Rating, rating
from designer.analysis.tally import Tally
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim import IS_COMPILED
from designer.sim.adventure_totals import PARTS, AdventureTotals, Levels
from designer.sim.plan import Plan

_FIRST_RUNS, WINDOW_RUNS = (300, DEFAULT_FIGHTS) if IS_COMPILED else (30, 500)
_FRESH_DIVISOR = 10  # each fight is also played fresh, once for every so many runs
_LIKELY_RANGE = (0.1, 0.9)  # quantiles of the runs
_NOTABLE_CHANCE, _GRAVE_CHANCE = 0.05, 0.2  # of trouble at one step


@dataclass(frozen=True)
class Reserve:
    """The share of its HP or Luck that the party has left: the mean, and the likely range."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class StepVerdict:
    reached: float  # the share of the runs that get this far
    met: Tally | None  # the results in those runs, if there were any
    fresh: Tally | None  # for a fight, the results against the party as it set out
    hp: Reserve  # after the step
    luck: Reserve | None


class Danger(Enum):
    OFTEN_BEATEN = auto()
    SOMETIMES_BEATEN = auto()
    SOMEONE_DOWN = auto()


class WorstStep(NamedTuple):
    step: int  # its index
    danger: Danger
    chance: float  # as a share of all runs


@dataclass(frozen=True)
class AdventureVerdict:
    adventure: ResolvedAdventure
    tally: Tally
    seed: int
    plans: Sequence[Plan]  # one for each fight
    steps: list[StepVerdict]

    @property
    def rating(self) -> Rating:
        return rating(self.tally)

    @property
    def has_luck(self) -> bool:
        return any(step.luck for step in self.steps)

    def worst_step(self) -> WorstStep | None:
        """The step at which most runs are lost, or else at which a hero most often goes down."""
        defeats = [step.reached * step.met.not_won.value if step.met else 0 for step in self.steps]
        downs = [step.reached * step.met.any_down.value if step.met else 0 for step in self.steps]
        for danger, chances, threshold in (
            (Danger.OFTEN_BEATEN, defeats, _GRAVE_CHANCE),
            (Danger.SOMETIMES_BEATEN, defeats, _NOTABLE_CHANCE),
            (Danger.SOMEONE_DOWN, downs, _NOTABLE_CHANCE),
        ):
            if (chance := max(chances)) >= threshold:
                return WorstStep(chances.index(chance), danger, chance)
        return None


def adventure_verdict(
    adventure: ResolvedAdventure,
    runs: int = DEFAULT_FIGHTS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> AdventureVerdict:
    plans = _plans_for(adventure, runs, sub_progress(progress, 0, 0.4))
    return _play(adventure, plans, runs, seed, sub_progress(progress, 0.4, 1))


def adventure_verdicts(
    adventure: ResolvedAdventure,
    earlier: AdventureVerdict | None = None,
    progress: Progress = no_progress,
) -> Iterator[AdventureVerdict]:
    """Yields a quick verdict for the window, by the `earlier` plans, and then the full one."""
    known = Plan()
    for plan in earlier.plans if earlier else ():
        known |= plan
    yield _play(
        adventure,
        [known] * len(adventure.encounters),
        _FIRST_RUNS,
        DEFAULT_SEED,
        sub_progress(progress, 0, 0.1),
    )
    yield adventure_verdict(adventure, WINDOW_RUNS, progress=sub_progress(progress, 0.1, 1))


def _plans_for(adventure: ResolvedAdventure, runs: int, progress: Progress) -> list[Plan]:
    """Plans each fight as its own verdict would, so that no step changes earlier steps' odds."""
    plans, encounters = list[Plan](), adventure.encounters.values()
    for number, encounter in enumerate(encounters):
        stage = sub_progress(progress, number / len(encounters), (number + 1) / len(encounters))
        plans.append(simulate.plan_for(encounter.spec(), runs, stage))
    return plans


def measure_adventure(
    adventure: ResolvedAdventure, seed: int = DEFAULT_SEED, progress: Progress = no_progress
) -> tuple[Tally, list[Plan]]:
    """The odds that `simulate` gives for an adventure, and the plans of its fights."""
    plans = _plans_for(adventure, DEFAULT_FIGHTS, sub_progress(progress, 0, 0.4))
    stage = sub_progress(progress, 0.4, 1)
    return simulate.play([adventure.spec(plans)], [Plan()], DEFAULT_FIGHTS, seed, stage)[0], plans


def _play(
    adventure: ResolvedAdventure, plans: Sequence[Plan], runs: int, seed: int, progress: Progress
) -> AdventureVerdict:
    (tally,) = simulate.play(
        [adventure.spec(plans)], [Plan()], runs, seed, sub_progress(progress, 0, 0.85)
    )
    totals, specs = tally.totals, [encounter.spec() for encounter in adventure.encounters.values()]
    assert isinstance(totals, AdventureTotals)
    fights, stage = max(runs // _FRESH_DIVISOR, min(runs, 100)), sub_progress(progress, 0.85, 1)
    fresh = dict(
        zip(adventure.encounters, simulate.play(specs, plans, fights, seed, stage), strict=True)
    )
    steps = [
        StepVerdict(
            step.fights / runs,
            Tally(step) if step.fights else None,
            fresh.get(index),
            _reserve(totals.hp[index]),
            _reserve(totals.luck[index]) if totals.luck[index].full else None,
        )
        for index, step in enumerate(totals.steps)
    ]
    return AdventureVerdict(adventure, tally, seed, plans, steps)


def _reserve(levels: Levels) -> Reserve:
    so_far = list(accumulate(levels.runs))
    low, high = (
        next(n for n, runs in enumerate(so_far) if runs > end * so_far[-1]) for end in _LIKELY_RANGE
    )
    return Reserve(levels.total / so_far[-1] / levels.full, low / PARTS, high / PARTS)
