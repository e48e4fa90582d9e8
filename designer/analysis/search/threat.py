"""Threat: how many of one creature make a Challenging fight, or what escort a boss needs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from designer.analysis import simulate
from designer.analysis.rating import RATINGS, Rating, aim_of, difficulty, rating
from designer.analysis.search.casts import CreatureSummary, kinship
from designer.analysis.search.changes import Prices
from designer.analysis.search.limits import DEFAULT_LIMITS
from designer.analysis.search.rebalance import rebalance_by_prices
from designer.analysis.tally import Tally, toll_difference
from designer.convert.either_game import combatant_in
from designer.encounter.changes import ChangeKind
from designer.encounter.groups import Group, fight_spec
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.registry import GAMES, GRADES, Combatant, Creature, Hero, game_of, rank_of
from designer.model.base import value_at, with_value, with_values
from designer.model.errors import FieldPath, InputError
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.stat_block import Grade
from designer.sim import IS_COMPILED
from designer.sim.plan import Plan
from designer.sim.spec import Allegiance

AIM = aim_of(Rating.CHALLENGING)
_MAX_COUNT = 48
COMPARED_FIGHTS = 8000 if IS_COMPILED else 400  # for each side of a comparison
_LADDERS = ((1, 2, 3, 4, 6, 8), (12, 16), (24, 32, _MAX_COUNT))  # counts, played until one is hard
_MAX_ESCORTS = 3
_ESCORT_PRICES = Prices(
    figure=10, further_figure=5, far_level=10, kinds=frozenset({ChangeKind.COUNT, ChangeKind.LEVEL})
)


@dataclass(frozen=True)
class Threat:
    """A number of one creature, and the odds of a fight against that many."""

    count: int
    tally: Tally
    plan: Plan


@dataclass(frozen=True)
class Sensitivity:
    """How far the toll moves when one of a creature's numbers changes by one point."""

    path: FieldPath | None  # None stands for the damage of all of its attacks
    step: int
    difference: float


def against(heroes: Sequence[Hero], creature: Combatant, count: int) -> list[Group]:
    """The groups of a fight between some heroes and a number of one creature."""
    return [
        *(Group(hero, Allegiance.HERO) for hero in heroes),
        Group(creature, Allegiance.FOE, count),
    ]


def threat(
    creature: Combatant,
    heroes: Sequence[Hero],
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Threat:
    """Finds the number of a creature that comes nearest to the middle of Challenging."""

    def play(counts: Sequence[int], fights: int, stage: int, rough: bool = True) -> list[Tally]:
        specs = [fight_spec(against(heroes, creature, count)) for count in counts]
        return simulate.compare(
            specs, fights, seed + stage, sub_progress(progress, stage / 3, (stage + 1) / 3), rough
        )

    counts, reached = [0], [0.0]
    for ladder in _LADDERS:
        if reached[-1] < AIM:
            counts += ladder
            reached += [difficulty(tally).value for tally in play(ladder, 100, 0)]
    guess = _count_at_aim(counts, reached)
    near = range(max(1, round(guess) - 1), min(_MAX_COUNT, round(guess) + 1) + 1)
    errors = [abs(difficulty(tally).value - AIM) for tally in play(near, 600, 1, rough=False)]
    count = near[errors.index(min(errors))]
    return with_count(creature, heroes, count, seed, sub_progress(progress, 2 / 3, 1))


def with_count(
    creature: Combatant,
    heroes: Sequence[Hero],
    count: int,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Threat:
    spec = fight_spec(against(heroes, creature, count))
    return Threat(count, *simulate.measure(spec, seed, progress))


def sensitivities(
    creature: Creature,
    heroes: Sequence[Hero],
    baseline: Threat,
    progress: Progress = no_progress,
) -> list[Sensitivity]:
    """The changes of one point that clearly move the toll, the greatest first.

    All are played with the same dice and the same plan, so that nothing else differs.
    """
    system = game_of(heroes[0]).system
    step = -1 if difficulty(baseline.tally).value > AIM + 0.1 else 1
    changes = dict(_nudged(creature, step))
    specs = [
        fight_spec(against(heroes, combatant_in(system, version), baseline.count))
        for version in (creature, *changes.values())
    ]
    plans = [baseline.plan] * len(specs)
    before, *after = simulate.play(specs, plans, COMPARED_FIGHTS, DEFAULT_SEED, progress)
    results = (
        Sensitivity(path, step, toll_difference(tally, before))
        for path, tally in zip(changes, after, strict=True)
    )
    return sorted((r for r in results if r.difference), key=lambda result: -abs(result.difference))


def leads_an_escort(creature: Creature) -> bool:
    return creature.unique or GRADES[rank_of(creature)] is Grade.BOSS


def needs_escort(alone: Tally) -> bool:
    return RATINGS.index(rating(alone)) < RATINGS.index(Rating.CHALLENGING)


def with_escort(
    alone: ResolvedEncounter,
    pool: Sequence[CreatureSummary],
    fetch: Callable[[str], Creature],
    progress: Progress = no_progress,
) -> ResolvedEncounter | None:
    """Adds a row of troops that makes a lone boss's fight Challenging, if any troops do."""
    (row,) = alone.record.creatures
    boss, level = alone.creatures[row.creature], max(1, alone.level - 1)
    common = (each for each in pool if GRADES[each.rank] is Grade.COMMON and not each.unique)
    candidates = sorted(
        (each for each in common if each.name != boss.name),
        key=lambda c: (c.system != alone.system, -kinship(boss, c), abs(c.level - alone.level + 1)),
    )
    for number, troops in enumerate(candidates[:_MAX_ESCORTS]):
        escort = Row(
            creature=troops.reference, count=2, level=level if alone.game.has_levels else None
        )
        record = with_values(alone.record, creatures=[with_values(row, pinned=True), escort])
        creatures = {**alone.creatures, troops.reference: fetch(troops.reference)}
        start = replace(alone, record=record, creatures=creatures)
        stage = sub_progress(progress, 0.1 + 0.3 * number, 0.4 + 0.3 * number)
        proposal = rebalance_by_prices(
            start, Rating.CHALLENGING, DEFAULT_LIMITS, _ESCORT_PRICES, DEFAULT_SEED, stage
        )
        if proposal.reached:
            return proposal.after
    return None


def _count_at_aim(counts: Sequence[int], difficulties: Sequence[float]) -> float:
    """Interpolates between the counts that were played."""
    points = zip(counts, accumulate(difficulties, max), strict=True)
    for (fewer, easier), (more, harder) in pairwise(points):
        if harder > AIM:
            return fewer + (more - fewer) * (AIM - easier) / (harder - easier)
    return counts[-1]


def _nudged(creature: Creature, step: int) -> Iterator[tuple[FieldPath | None, Creature]]:
    for path in GAMES[creature.system].levers:
        with suppress(InputError):  # the number is already at the end of its range
            yield path, with_value(creature, path, value_at(creature, path) + step)
    with suppress(InputError):
        yield None, GAMES[creature.system].with_extra_damage(creature, step)
