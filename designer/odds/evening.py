"""What many runs say about an adventure, in numbers and in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from designer.core.limits import USUAL_FIGHTS, USUAL_SEED
from designer.core.progress import Progress, part, unwatched
from designer.encounter.outing import Outing
from designer.engine import IS_COMPILED
from designer.engine.evening_totals import PARTS, EveningTotals, Levels
from designer.engine.plan import Plan
from designer.odds import coverage, simulate
from designer.odds.percent import percent
from designer.odds.rating import Rating, rating
from designer.odds.tally import Share, Tally

_FIRST_RUNS, WINDOW_RUNS = (300, USUAL_FIGHTS) if IS_COMPILED else (30, 500)
_FRESH_SHARE, _LATER_TRIALS = 10, 2000
LIKELY = (0.1, 0.9)  # of the runs
_SLIGHT, _GRAVE = 0.05, 0.2  # chances of trouble at one step
_ENDS_RESTED = "The toll is counted after the closing rest, so the rating may read too easy"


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
        broken = (f"Step {at + 1} is left out: {p.message}" for at, p in outing.broken.items())
        rested = [_ENDS_RESTED] if outing.adventure.steps[-1].rest else []
        return [*broken, *rested, *coverage.unplayed_warnings(groups)]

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
            "Toll": tally.toll,
        }

    @property
    def lines(self) -> dict[str, list[Level]]:
        """For a chart: what the party sets out with, and has after each step."""
        start, luck = Level(1, 1, 1), [step.luck for step in self.steps if step.luck]
        lines = {self.outing.game.hp_name: [start, *(step.hp for step in self.steps)]}
        return lines | ({"Luck": [start, *luck]} if luck else {})

    @property
    def breaking_point(self) -> str:
        """The step at which most runs are lost, or else at which most heroes go down."""
        for share, what in (
            ("lost", "the party is beaten"),
            ("down", self.outing.game.someone_down.lower()),
        ):
            chances = [_trouble(step, share) for step in self.steps]
            if (worst := max(chances)) >= _SLIGHT:
                at = chances.index(worst)
                before = self.steps[at - 1].hp.mean if at else 1.0
                hp = f"{percent(before)} of their {self.outing.game.hp_name}"
                worn = f" The step before leaves them {hp}."
                opening = "The evening breaks" if worst >= _GRAVE else "If it breaks, it is"
                return (
                    f"{opening} at step {at + 1}, {self.steps[at].name}: {what} there in "
                    f"{percent(worst)} of evenings.{worn if before < 0.9 else ''}"
                )
        return "No one step breaks the evening."

    def as_json(self) -> dict[str, Any]:
        return {
            "fights": self.tally.fights,
            "seed": self.seed,
            **_shares(self.tally),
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
    """With the usual number of runs, each fight's is found as its own verdict's would be.

    With fewer only the last fight's is, and the others take after it, which is quicker but may
    move the odds by a few points.
    """
    plans, settled, scenes = list[Plan](), Plan(), list(outing.scenes.values())
    for number, scene in enumerate(reversed(scenes)):
        stage = part(progress, number / len(scenes), (number + 1) / len(scenes))
        is_quick = bool(plans) and runs < USUAL_FIGHTS
        fights, like = (min(runs, _LATER_TRIALS), settled) if is_quick else (runs, None)
        plans.insert(0, simulate.plan_for(scene.lineup(), fights, seed, stage, like))
        settled = settled | plans[0]
    return plans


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


def _trouble(step: StepVerdict, share: str) -> float:
    if not step.met:
        return 0.0
    return step.reached * (1 - step.met.win.value if share == "lost" else step.met.any_down.value)


def _shares(tally: Tally | None) -> dict[str, float | None]:
    keys = ("win", "any_down", "toll")
    return {key: round(getattr(tally, key).value, 6) if tally else None for key in keys}


def _word(tally: Tally | None) -> str | None:
    return str(rating(tally)) if tally else None
