"""What many runs say about an adventure, in numbers and in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from designer.analysis import coverage, simulate
from designer.analysis.rating import Rating, rating
from designer.analysis.tally import Share, Tally
from designer.encounter.resolved_adventure import Outing
from designer.model.limits import USUAL_FIGHTS, USUAL_SEED
from designer.model.progress import Progress, part, unwatched
from designer.sim import IS_COMPILED
from designer.sim.adventure_totals import PARTS, EveningTotals, Levels
from designer.sim.plan import Plan
from designer.text.shares import percent

_FIRST_RUNS, WINDOW_RUNS = (300, USUAL_FIGHTS) if IS_COMPILED else (30, 500)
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
class EveningVerdict:
    outing: Outing
    tally: Tally
    seed: int
    plans: Sequence[Plan]
    steps: list[StepVerdict]

    @property
    def rating(self) -> Rating:
        return rating(self.tally)

    @property
    def warnings(self) -> list[str]:
        outing = self.outing
        groups = [group for scene in outing.scenes.values() for group in scene.groups()]
        broken = (f"Step {at + 1} is left out: {outing.trouble_at(at)}" for at in outing.broken)
        return [*broken, *coverage.unplayed_warnings(groups)]

    @property
    def not_simulated(self) -> list[str]:
        groups = [group for scene in self.outing.scenes.values() for group in scene.everyone()]
        skipped = [f"Step {at + 1}: {self.outing.name_of(at)}" for at in self.outing.broken]
        return skipped + (coverage.not_simulated(groups) if groups else [])

    @property
    def headlines(self) -> dict[str, Share]:
        tally = self.tally
        return {
            "Finish": tally.win,
            self.outing.game.someone_down: tally.any_down,
            "Worst toll": tally.worst_toll,
        }

    @property
    def lines(self) -> dict[str, list[Level]]:
        """For a chart: what the party sets out with, and has after each step."""
        start, luck = Level(1, 1, 1), [step.luck for step in self.steps if step.luck]
        lines = {self.outing.game.hp_name: [start, *(step.hp for step in self.steps)]}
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
        at, game = chances.index(max(chances)), self.outing.game
        told = sentence.format(
            number=at + 1,
            name=self.steps[at].name,
            share=percent(chances[at]),
            someone_down=game.someone_down.lower(),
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


def evening_verdict(
    outing: Outing, runs: int = USUAL_FIGHTS, seed: int = USUAL_SEED, progress: Progress = unwatched
) -> EveningVerdict:
    plans = plans_for(outing, runs, seed, part(progress, 0, 0.4))
    return _played(outing, plans, runs, seed, part(progress, 0.4, 1))


def evening_verdicts(
    outing: Outing, earlier: EveningVerdict | None = None, progress: Progress = unwatched
) -> Iterator[EveningVerdict]:
    """For the window: a first answer at once, by the earlier plans, and then the full one."""
    known = Plan()
    for plan in earlier.plans if earlier else ():
        known |= plan
    yield _played(
        outing, [known] * len(outing.scenes), _FIRST_RUNS, USUAL_SEED, part(progress, 0, 0.1)
    )
    yield evening_verdict(outing, WINDOW_RUNS, progress=part(progress, 0.1, 1))


def plans_for(outing: Outing, runs: int, seed: int, progress: Progress) -> list[Plan]:
    """Each fight is planned as its own verdict is, so no step changes the ones before it."""
    plans, scenes = list[Plan](), outing.scenes.values()
    for number, scene in enumerate(scenes):
        stage = part(progress, number / len(scenes), (number + 1) / len(scenes))
        plans.append(simulate.plan_for(scene.lineup(), runs, seed, stage))
    return plans


def measure_evening(
    outing: Outing, seed: int = USUAL_SEED, progress: Progress = unwatched
) -> tuple[Tally, list[Plan]]:
    """The odds that `simulate` gives for an adventure, and the plans of its fights."""
    plans = plans_for(outing, USUAL_FIGHTS, seed, part(progress, 0, 0.4))
    stage = part(progress, 0.4, 1)
    return simulate.play([outing.itinerary(plans)], [Plan()], USUAL_FIGHTS, seed, stage)[0], plans


def _played(
    outing: Outing, plans: Sequence[Plan], runs: int, seed: int, progress: Progress
) -> EveningVerdict:
    (tally,) = simulate.play(
        [outing.itinerary(plans)], [Plan()], runs, seed, part(progress, 0, 0.85)
    )
    totals, lineups = tally.totals, [scene.lineup() for scene in outing.scenes.values()]
    assert isinstance(totals, EveningTotals)
    fights, stage = max(runs // _FRESH_SHARE, min(runs, 100)), part(progress, 0.85, 1)
    fresh = dict(
        zip(outing.scenes, simulate.play(lineups, plans, fights, seed, stage), strict=True)
    )
    steps = [
        StepVerdict(
            outing.name_of(at),
            step.fights / runs,
            Tally(step) if step.fights else None,
            fresh.get(at),
            _level(totals.hp[at]),
            _level(totals.luck[at]) if totals.luck[at].full else None,
        )
        for at, step in enumerate(totals.steps)
    ]
    return EveningVerdict(outing, tally, seed, plans, steps)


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
