"""An encounter brought to a rating by the smallest change."""

from dataclasses import dataclass, replace

from designer.analysis.coverage import unplayed_warnings
from designer.analysis.rating import Rating, rating
from designer.analysis.search.forecast import Point
from designer.analysis.search.levers import Prices, changed, chosen, in_words, levers
from designer.analysis.search.limits import Limits
from designer.analysis.search.racing import Candidate, Goal, confirm, measure
from designer.analysis.search.smallest_change import Space, smallest_change
from designer.analysis.tally import Tally
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.terms import MAX_FIGURES
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec
from designer.text.shares import percent

_NEAR = 0.10  # of severity
_NO_LIMITS, _DEFAULT_PRICES = Limits(), Prices()


@dataclass(frozen=True)
class Proposal:
    """An encounter, with the odds that `simulate` gives for it."""

    encounter: ResolvedEncounter
    tally: Tally
    target: Rating
    limits: Limits
    told: tuple[str, ...] = ()  # each change, or the shape of a suggestion

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.encounter.record.creatures

    @property
    def reached(self) -> bool:
        fits = self.limits.allow(self.encounter, self.rows)
        return (
            fits
            and rating(self.tally) == self.target
            and self.tally.any_down.value <= self.limits.down
        )

    @property
    def warnings(self) -> list[str]:
        return ([] if self.reached else [self._shortfall]) + unplayed_warnings(
            self.encounter.groups()
        )

    @property
    def _shortfall(self) -> str:
        limits = self.limits
        within = f"with at most {limits.most_figures(self.encounter)} foes"
        if limits.miniatures:
            within += " among your miniatures"
        if limits.down < 1:
            within += f" and a {percent(limits.down)} chance that someone goes down"
        return f"{self.target} cannot be reached {within}; this is the nearest that was found."


@dataclass(frozen=True)
class Means:
    """How a fight may be changed."""

    prices: Prices = _DEFAULT_PRICES
    only_numbers: bool = False  # counts and levels
    dearest: int = 150
    is_rough: bool = False  # for a step of a longer search, whose odds nobody is shown


_DEFAULT_MEANS = Means()


def rebalance(
    encounter: ResolvedEncounter,
    target: Rating,
    limits: Limits = _NO_LIMITS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
    near: float | None = None,
    means: Means = _DEFAULT_MEANS,
) -> tuple[Tally, Proposal]:
    """The odds before, and the encounter after.

    `near` is a severity to keep close to as well.
    """
    goal = Goal.of(target, limits.down)
    if near is not None:
        goal = replace(goal, low=max(goal.low, near - _NEAR), high=min(goal.high, near + _NEAR))
    start = Candidate([encounter.spec()], goal, Plan())
    (confirm if means.is_rough else measure)([start], seed, sub_progress(progress, 0, 0.2))
    limits = limits_for(encounter, limits)
    space = space_of(encounter, start.tallies[0], limits, means)
    point, entry = smallest_change(space, start, seed, sub_progress(progress, 0.2, 1))
    changes = chosen(space.axes, point)
    after = changed(encounter, changes)
    return start.tallies[0], Proposal(after, entry.tallies[0], target, limits, in_words(changes))


def space_of(
    encounter: ResolvedEncounter, tally: Tally, limits: Limits, means: Means = _DEFAULT_MEANS
) -> Space:
    axes = levers(encounter, limits, means.prices, means.only_numbers)

    def specs_at(point: Point) -> list[FightSpec] | None:
        after = changed(encounter, chosen(axes, point))
        rows = after.record.creatures
        is_met_at_once = any(row.arrives == 1 and not row.is_ally for row in rows)
        is_allowed = after.playable(rows) and limits.allow(after, rows)
        return [after.spec()] if is_allowed and (is_met_at_once or not any(point)) else None

    room = limits.most_figures(encounter) - _foes(encounter)
    forced = (min(step.price for step in axis.steps) for axis in axes if axis.must_change)
    dearest = means.dearest + max(sum(forced), 10 * -room, 0)
    check = confirm if means.is_rough else measure
    return Space(axes, shares_of(encounter, tally), specs_at, room, dearest, check)


def limits_for(encounter: ResolvedEncounter, limits: Limits) -> Limits:
    """Unless a limit was given, a fight that is already larger than the usual one may stay so."""
    most = limits.figures or max(limits.most_figures(encounter), _foes(encounter))
    return replace(limits, figures=min(most, MAX_FIGURES))


def _foes(encounter: ResolvedEncounter) -> int:
    return sum(row.count for row in encounter.record.creatures if not row.is_ally)


def shares_of(encounter: ResolvedEncounter, tally: Tally) -> list[float]:
    """Each row's strength, by its HP and by the damage that its kind dealt."""
    figures, dealt = iter(tally.totals.figures[len(encounter.heroes) :]), {}
    for group in encounter.groups():
        dealt[group.combatant] = sum(next(figures).dealt for _ in range(group.count)) / group.count
    rows = [
        (row, encounter.combatant_of(row, at)) for at, row in enumerate(encounter.record.creatures)
    ]
    hps = [0 if row.is_ally else row.count * encounter.game.full_hp(one) for row, one in rows]
    harms = [0 if row.is_ally else row.count * dealt[one] + 1e-6 for row, one in rows]
    return [hp / sum(hps) + harm / sum(harms) for hp, harm in zip(hps, harms, strict=True)]
