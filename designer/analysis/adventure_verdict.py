"""An adventure's verdict: its odds as a whole, and at each step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from designer.analysis import simulate
from designer.analysis.causes import Cause, adventure_causes
from designer.analysis.rating import borderline_with, difficulty, rating
from designer.analysis.rating_names import Rating
from designer.analysis.replay import Fortune, Replay, replay_step
from designer.analysis.spread import Spread, spread
from designer.analysis.tally import Tally
from designer.analysis.workers import WORKERS
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim import IS_COMPILED
from designer.sim.adventure_totals import PARTS, AdventureTotals, Levels
from designer.sim.plan import Plan

_CLEAR_RUNS = 4000  # enough for odds that are printed as “7 times in 10”
_FIRST_RUNS, WINDOW_RUNS = (300, DEFAULT_FIGHTS) if IS_COMPILED else (30, 500)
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
    short_way: Tally | None = None  # without the optional steps, if there are any
    # The window shows a verdict before these are known.
    causes: list[Cause] | None = None
    spread: Spread | None = None

    @property
    def rating(self) -> Rating:
        return rating(self.tally)

    @property
    def has_luck(self) -> bool:
        return any(step.luck for step in self.steps)

    def hardest_fight(self) -> int | None:
        """The step of the most dangerous fight, or else of the one that is hardest fresh."""
        if (worst := self.worst_step()) and worst.step in self.adventure.encounters:
            return worst.step
        fresh = {i: difficulty(step.fresh).value for i, step in enumerate(self.steps) if step.fresh}
        return max(fresh, key=fresh.__getitem__, default=None)

    def replay(
        self, index: int, fortune: Fortune, draw: int = 0, progress: Progress = no_progress
    ) -> Replay:
        """Replays the fight at one step, with the party as the earlier steps have left it."""
        spec = self.adventure.spec(self.plans)
        return replay_step(spec, index, self.seed + draw, fortune, progress)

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
    """The odds of the long way and the short way, without the causes or the spread."""
    plans = simulate.plans_for(adventure, runs, sub_progress(progress, 0, 0.3))
    short = adventure.short_way()
    end = 0.7 if short else 1
    verdict = _play(adventure, plans, runs, seed, sub_progress(progress, 0.3, end))
    if not short:
        return verdict
    batch = simulate.batch_of(short, simulate.plans_for(short, runs), seed, range(runs))
    (totals,) = WORKERS.play([batch], sub_progress(progress, end, 1))
    return replace(verdict, short_way=Tally(totals))


def verdict_for_paper(
    adventure: ResolvedAdventure, seed: int = DEFAULT_SEED, progress: Progress = no_progress
) -> AdventureVerdict:
    """A verdict with the window's ratings. It plays every run only if a rating is borderline."""
    plans = simulate.plans_for(adventure, WINDOW_RUNS, sub_progress(progress, 0, 0.3))
    runs = min(_CLEAR_RUNS, WINDOW_RUNS)
    verdict = _play(adventure, plans, runs, seed, sub_progress(progress, 0.3, 0.5))
    tallies = (each for step in verdict.steps if step.fresh for each in (step.met, step.fresh))
    if runs < WINDOW_RUNS and any(map(borderline_with, filter(None, (verdict.tally, *tallies)))):
        verdict = _play(adventure, plans, WINDOW_RUNS, seed, sub_progress(progress, 0.5, 0.9))
    if not (short := adventure.short_way()):
        return verdict
    batch = simulate.batch_of(short, simulate.plans_for(short, WINDOW_RUNS), seed, range(0))
    (tally,) = simulate.play_until_rated([batch], WINDOW_RUNS, sub_progress(progress, 0.9, 1))
    return replace(verdict, short_way=tally)


def with_causes(verdict: AdventureVerdict, progress: Progress = no_progress) -> AdventureVerdict:
    """The verdict with its spread, and with the causes in its most dangerous fight."""
    adventure, tally, seed, causes = verdict.adventure, verdict.tally, verdict.seed, []
    if (index := verdict.hardest_fight()) is not None:
        stage = sub_progress(progress, 0, 0.5)
        causes = adventure_causes(adventure, index, tally, verdict.plans, seed, stage)
    stage = sub_progress(progress, 0.5, 1)
    return replace(verdict, causes=causes, spread=spread(adventure, tally, seed, stage))


def adventure_verdicts(
    adventure: ResolvedAdventure,
    earlier: AdventureVerdict | None = None,
    progress: Progress = no_progress,
) -> Iterator[AdventureVerdict]:
    """Yields a quick verdict for the window, then the full one, and then that with its causes.

    The quick verdict has no time to find plans, so it uses those of the `earlier` verdict.
    """
    known = Plan()
    for plan in earlier.plans if earlier else ():
        known |= plan
    plans = [known] * len(adventure.encounters)
    yield _play(adventure, plans, _FIRST_RUNS, DEFAULT_SEED, sub_progress(progress, 0, 0.1))
    full = adventure_verdict(adventure, WINDOW_RUNS, progress=sub_progress(progress, 0.1, 0.6))
    yield full
    yield with_causes(full, sub_progress(progress, 0.6, 1))


def measure_adventure(
    adventure: ResolvedAdventure, seed: int = DEFAULT_SEED, progress: Progress = no_progress
) -> tuple[Tally, list[Plan]]:
    """The odds that `simulate` gives for an adventure, and the plans of its fights."""
    plans = simulate.plans_for(adventure, DEFAULT_FIGHTS, sub_progress(progress, 0, 0.4))
    stage = sub_progress(progress, 0.4, 1)
    return simulate.play([adventure.spec(plans)], [Plan()], DEFAULT_FIGHTS, seed, stage)[0], plans


def _play(
    adventure: ResolvedAdventure, plans: Sequence[Plan], runs: int, seed: int, progress: Progress
) -> AdventureVerdict:
    (tally,) = simulate.play(
        [adventure.spec(plans)], [Plan()], runs, seed, sub_progress(progress, 0, 0.85)
    )
    totals, fights = tally.totals, zip(adventure.encounters.values(), plans, strict=True)
    assert isinstance(totals, AdventureTotals)
    batches = [simulate.batch_of(fight, [plan], seed, range(0)) for fight, plan in fights]
    played = simulate.play_until_rated(batches, runs, sub_progress(progress, 0.85, 1))
    fresh = dict(zip(adventure.encounters, played, strict=True))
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
