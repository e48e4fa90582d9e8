"""Adjusts a creature's numbers until a fight against it has the rating that was asked for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from designer.analysis import simulate
from designer.analysis.rating import aim_of, band_of, borderline_with, difficulty, rating
from designer.analysis.rating_names import Rating
from designer.analysis.search.goal import Goal
from designer.analysis.search.options import UNCHANGED, Option, combine
from designer.analysis.search.search import Search, Space
from designer.analysis.tally import Tally
from designer.design.abilities import blow_and_round
from designer.design.d20 import D20Numbers, scaled_dice
from designer.design.numbers import Numbers
from designer.design.sage import SageNumbers
from designer.encounter.models import ITSELF
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.effects import has_amount
from designer.games.registry import GAMES, Creature
from designer.games.terms import MAX_FIGURES
from designer.model.base import with_values
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.record import System
from designer.model.translating import with_texts
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec

NUMBERS: dict[str, Numbers[Any]] = {System.D20: D20Numbers(), System.SAGE: SageNumbers()}
_MAX_PRICE = 400
_ROUGH_FIGHTS = 150
_FURTHEST_FROM_AIM = 0.09  # of difficulty, so that an Easy fight is still a fight
_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48)  # tried when no numbers will do


@dataclass(frozen=True)
class Fitted:
    """A creature and its odds. If the target was not reached, it is the nearest that was found."""

    creature: Creature
    encounter: ResolvedEncounter  # its first row is the creature
    tally: Tally
    target: Rating
    count_that_would: int | None = None  # a number of the creature that does reach the target

    def with_texts(self, change: Callable[[str], str]) -> "Fitted":
        """A copy with `change` applied to every name and text. A design is translated last."""
        creature = with_texts(self.creature, change)
        creatures = {
            **self.encounter.creatures,
            ITSELF: with_texts(self.encounter.creatures[ITSELF], change),
        }
        return replace(
            self, creature=creature, encounter=replace(self.encounter, creatures=creatures)
        )

    @property
    def is_reached(self) -> bool:
        return rating(self.tally) is self.target

    @property
    def miss(self) -> float:
        return abs(difficulty(self.tally).value - aim_of(self.target))


def against(fight: ResolvedEncounter, creature: Creature) -> ResolvedEncounter:
    """A fight whose first row names `ITSELF`, with a creature in that place."""
    whole = GAMES[creature.system].with_templates(creature)
    return replace(fight, creatures={**fight.creatures, ITSELF: whole})


def with_count(fight: ResolvedEncounter, count: int) -> ResolvedEncounter:
    first, *others = fight.record.creatures
    return fight.with_values(creatures=[with_values(first, count=count), *others])


def rough_tally(fight: ResolvedEncounter) -> Tally:
    """The results of a few fights with no plan, which are enough to steer by."""
    return simulate.play([fight.spec()], [Plan()], _ROUGH_FIGHTS, DEFAULT_SEED)[0]


def fit(
    creature: Creature,
    fight: ResolvedEncounter,
    target: Rating,
    progress: Progress = no_progress,
    level: int | None = None,
) -> Fitted:
    """Fits any creature. It keeps its attacks and abilities, and its rank if that will do."""
    numbers = NUMBERS[creature.system]
    unchanged = against(fight, creature)
    if not level and rating(rough_tally(unchanged)) is target:
        tally, _ = simulate.measure(unchanged.spec())
        if rating(tally) is target and not borderline_with(tally):
            return Fitted(creature, unchanged, tally, target)
    versions = [numbers.adjusted(creature, {"level": level}) if level else creature]
    versions += numbers.at_other_ranks(creature)
    results = []
    for number, version in enumerate(versions):
        stage = sub_progress(progress, number / len(versions), (number + 1) / len(versions))
        finish = partial(_with_abilities_in_step, creature)
        results.append(search_numbers(version, fight, target, finish, not level, stage))
        if results[-1].is_reached:
            break
    return nearest(results)


def search_numbers(
    creature: Creature,
    fight: ResolvedEncounter,
    target: Rating,
    finish: Callable[[Creature], Creature],
    may_change_level: bool,
    progress: Progress,
) -> Fitted:
    """The smallest adjustment that gives the rating. `finish` brings the abilities into step."""
    space = _NumbersSpace(creature, fight, finish)
    menus = NUMBERS[creature.system].menus(creature, may_change_level)
    options = combine(menus, _MAX_PRICE)
    search = Search(space, _goal(target), sub_progress(progress, 0, 0.7))
    search.sound_out(UNCHANGED)
    best = search.run(options)
    assert best
    best = search.measure(best.option)
    if rating(best.tallies[0]) is not target or borderline_with(best.tallies[0]):
        # Its numbers are too coarse to come near the middle, or its plan was a surprise.
        search = Search(space, Goal.of(target), sub_progress(progress, 0.7, 1), best)
        second = search.measure((search.run(options) or best).option)
        best = min(best, second, key=lambda trial: search.goal.miss(trial.difficulty.value))
    (tally,) = best.tallies
    version = space.version(best.option)
    return Fitted(version, against(fight, version), tally, target)


def nearest(results: list[Fitted]) -> Fitted:
    """The result that reached its target. If none did, the nearest, with a count that would."""
    best = min(results, key=lambda result: (not result.is_reached, result.miss))
    return best if best.is_reached else replace(best, count_that_would=_count_for_target(best))


class _NumbersSpace(Space):
    """The fight against each adjusted version of a creature."""

    def __init__(
        self, creature: Creature, fight: ResolvedEncounter, finish: Callable[[Creature], Creature]
    ) -> None:
        super().__init__(DEFAULT_SEED)
        self.creature, self.fight, self.finish = creature, fight, finish

    def version(self, option: Option) -> Creature:
        numbers = NUMBERS[self.creature.system]
        return self.finish(numbers.adjusted(self.creature, dict(option.changes)))

    def specs(self, option: Option) -> list[FightSpec]:
        return [against(self.fight, self.version(option)).spec()]


def _goal(target: Rating) -> Goal:
    (low, high), aim = band_of(target), aim_of(target)
    return Goal(max(low, aim - _FURTHEST_FROM_AIM), min(high, aim + _FURTHEST_FROM_AIM))


def _with_abilities_in_step(before: Creature, after: Creature) -> Creature:
    """Scales the amounts of a creature's abilities by as much as its blows have changed."""
    factor = max(1.0, blow_and_round(after)[0]) / max(1.0, blow_and_round(before)[0])
    abilities = [
        ability.with_effects(
            [
                with_values(e, amount=scaled_dice(e.amount, factor))
                if e.amount and has_amount(e)
                else e
                for e in ability.all_effects
            ]
        )
        for ability in after.abilities
    ]
    return after if factor == 1 else with_values(after, abilities=abilities)


def _count_for_target(result: Fitted) -> int | None:
    fight = result.encounter
    room = MAX_FIGURES - sum(group.count for group in fight.everyone())
    misses = {}
    for count in (count for count in _COUNTS if count <= room):
        reached = difficulty(rough_tally(with_count(fight, count))).value
        misses[count] = abs(reached - aim_of(result.target))
        if reached > aim_of(result.target):
            break
    if (
        not misses
        or (count := min(misses, key=misses.__getitem__)) == fight.record.creatures[0].count
    ):
        return None
    tally, _ = simulate.measure(with_count(fight, count).spec())
    return count if rating(tally) is result.target else None
