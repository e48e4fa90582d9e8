"""What many runs say about an adventure, in numbers and in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from designer.analysis import coverage, simulate
from designer.analysis.rating import Rating, rating
from designer.analysis.tally import Share, Tally
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim import IS_COMPILED
from designer.sim.adventure_totals import PARTS, AdventureTotals, Levels
from designer.sim.plan import Plan
from designer.text.shares import percent

_FIRST_RUNS, WINDOW_RUNS = (300, DEFAULT_FIGHTS) if IS_COMPILED else (30, 500)
_FRESH_SHARE = 10
LIKELY = (0.1, 0.9)  # of the runs
_SLIGHT, _GRAVE = 0.05, 0.2  # chances of trouble at one step
_WORN = 0.9  # of the party's HP
_BREAKS = (
    "The evening breaks at step {number}, {name}: the party is beaten there in {share} of evenings."
)
_MAY_BREAK = "The party is beaten most often at step {number}, {name}: in {share} of evenings."
_MOST_DANGEROUS = (
    "The most dangerous step is {number}, {name}: {someone_down} there in {share} of evenings."
)


@dataclass(frozen=True)
class Level:
    """A share of what the party set out with: its mean, and its likely range."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class StepVerdict:
    name: str
    reached: float
    met: Tally | None  # of the runs that reached it, if any did
    fresh: Tally | None  # of a fight, against the party as it set out
    hp: Level
    luck: Level | None


@dataclass(frozen=True)
class AdventureVerdict:
    adventure: ResolvedAdventure
    tally: Tally
    seed: int
    plans: Sequence[Plan]
    steps: list[StepVerdict]

    @property
    def rating(self) -> Rating:
        return rating(self.tally)

    @property
    def warnings(self) -> list[str]:
        adventure = self.adventure
        groups = [
            group for encounter in adventure.encounters.values() for group in encounter.groups()
        ]
        broken = (
            f"Step {at + 1} is left out: {adventure.problem_at(at)}" for at in adventure.broken
        )
        return [*broken, *coverage.unplayed_warnings(groups)]

    @property
    def not_simulated(self) -> list[str]:
        groups = [
            group
            for encounter in self.adventure.encounters.values()
            for group in encounter.everyone()
        ]
        skipped = [f"Step {at + 1}: {self.adventure.name_of(at)}" for at in self.adventure.broken]
        return skipped + (coverage.not_simulated(groups) if groups else [])

    @property
    def headlines(self) -> dict[str, Share]:
        tally = self.tally
        return {
            "Finish": tally.win,
            self.adventure.game.someone_down_label: tally.any_down,
            "Worst toll": tally.worst_toll,
        }

    @property
    def lines(self) -> dict[str, list[Level]]:
        """For a chart: what the party sets out with, and has after each step."""
        start, luck = Level(1, 1, 1), [step.luck for step in self.steps if step.luck]
        lines = {self.adventure.game.hp_name: [start, *(step.hp for step in self.steps)]}
        return lines | ({"Luck": [start, *luck]} if luck else {})

    @property
    def breaking_point(self) -> str:
        """Names the step at which most runs are lost, or else at which most heroes go down."""
        defeats = [step.reached * step.met.not_won.value if step.met else 0 for step in self.steps]
        downs = [step.reached * step.met.any_down.value if step.met else 0 for step in self.steps]
        if max(defeats) >= _GRAVE:
            chances, sentence = defeats, _BREAKS
        elif max(defeats) >= _SLIGHT:
            chances, sentence = defeats, _MAY_BREAK
        elif max(downs) >= _SLIGHT:
            chances, sentence = downs, _MOST_DANGEROUS
        else:
            return "No one step stands out as dangerous."
        at, game = chances.index(max(chances)), self.adventure.game
        told = sentence.format(
            number=at + 1,
            name=self.steps[at].name,
            share=percent(chances[at]),
            someone_down=game.someone_down_label.lower(),
        )
        if at and (before := self.steps[at - 1].hp.mean) < _WORN:
            told += f" The step before leaves them {percent(before)} of their {game.hp_name}."
        return told

    def as_json(self) -> dict[str, Any]:
        return {
            "fights": self.tally.fights,
            "seed": self.seed,
            **_shares(self.tally),
            "worst_toll": round(self.tally.worst_toll.value, 6),
            "rating": str(self.rating),
            "not_simulated": self.not_simulated,
            "warnings": self.warnings,
            "steps": [
                {"name": step.name, "reached": round(step.reached, 6), **_shares(step.met)}
                | {"rating": _word(step.fresh and step.met), "fresh_rating": _word(step.fresh)}
                for step in self.steps
            ],
        }


def adventure_verdict(
    adventure: ResolvedAdventure,
    runs: int = DEFAULT_FIGHTS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> AdventureVerdict:
    plans = plans_for(adventure, runs, seed, sub_progress(progress, 0, 0.4))
    return _played(adventure, plans, runs, seed, sub_progress(progress, 0.4, 1))


def adventure_verdicts(
    adventure: ResolvedAdventure,
    earlier: AdventureVerdict | None = None,
    progress: Progress = no_progress,
) -> Iterator[AdventureVerdict]:
    """For the window: a first answer at once, by the earlier plans, and then the full one."""
    known = Plan()
    for plan in earlier.plans if earlier else ():
        known |= plan
    yield _played(
        adventure,
        [known] * len(adventure.encounters),
        _FIRST_RUNS,
        DEFAULT_SEED,
        sub_progress(progress, 0, 0.1),
    )
    yield adventure_verdict(adventure, WINDOW_RUNS, progress=sub_progress(progress, 0.1, 1))


def plans_for(adventure: ResolvedAdventure, runs: int, seed: int, progress: Progress) -> list[Plan]:
    """Each fight is planned as its own verdict is, so no step changes the ones before it."""
    plans, encounters = list[Plan](), adventure.encounters.values()
    for number, encounter in enumerate(encounters):
        stage = sub_progress(progress, number / len(encounters), (number + 1) / len(encounters))
        plans.append(simulate.plan_for(encounter.spec(), runs, seed, stage))
    return plans


def measure_adventure(
    adventure: ResolvedAdventure, seed: int = DEFAULT_SEED, progress: Progress = no_progress
) -> tuple[Tally, list[Plan]]:
    """The odds that `simulate` gives for an adventure, and the plans of its fights."""
    plans = plans_for(adventure, DEFAULT_FIGHTS, seed, sub_progress(progress, 0, 0.4))
    stage = sub_progress(progress, 0.4, 1)
    return simulate.play([adventure.spec(plans)], [Plan()], DEFAULT_FIGHTS, seed, stage)[0], plans


def _played(
    adventure: ResolvedAdventure, plans: Sequence[Plan], runs: int, seed: int, progress: Progress
) -> AdventureVerdict:
    (tally,) = simulate.play(
        [adventure.spec(plans)], [Plan()], runs, seed, sub_progress(progress, 0, 0.85)
    )
    totals, specs = tally.totals, [encounter.spec() for encounter in adventure.encounters.values()]
    assert isinstance(totals, AdventureTotals)
    fights, stage = max(runs // _FRESH_SHARE, min(runs, 100)), sub_progress(progress, 0.85, 1)
    fresh = dict(
        zip(adventure.encounters, simulate.play(specs, plans, fights, seed, stage), strict=True)
    )
    steps = [
        StepVerdict(
            adventure.name_of(at),
            step.fights / runs,
            Tally(step) if step.fights else None,
            fresh.get(at),
            _level(totals.hp[at]),
            _level(totals.luck[at]) if totals.luck[at].full else None,
        )
        for at, step in enumerate(totals.steps)
    ]
    return AdventureVerdict(adventure, tally, seed, plans, steps)


def _level(levels: Levels) -> Level:
    so_far = list(accumulate(levels.runs))
    low, high = (
        next(n for n, runs in enumerate(so_far) if runs > end * so_far[-1]) for end in LIKELY
    )
    return Level(levels.total / so_far[-1] / levels.full, low / PARTS, high / PARTS)


def _shares(tally: Tally | None) -> dict[str, float | None]:
    keys = ("win", "any_down", "toll")
    return {key: round(getattr(tally, key).value, 6) if tally else None for key in keys}


def _word(tally: Tally | None) -> str | None:
    return str(rating(tally)) if tally else None
