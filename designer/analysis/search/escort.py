"""What escort makes a boss a Challenging fight."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from designer.analysis.rating import RATINGS, Rating, rating
from designer.analysis.search.casts import CreatureSummary, kinship
from designer.analysis.search.levers import Prices
from designer.analysis.search.rebalance import Means, rebalance
from designer.analysis.tally import Tally
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.catalogue import GRADES, Creature, rank_of
from designer.model.base import with_values
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.stat_block import Grade

_TRIED = 3
_NUMBERS = Means(Prices(further_figure=5, whole_kind=1000), only_numbers=True)


def leads_an_escort(creature: Creature) -> bool:
    return creature.unique or GRADES[rank_of(creature)] is Grade.BOSS


def escort(
    alone: ResolvedEncounter,
    pool: Sequence[CreatureSummary],
    fetch: Callable[[str], Creature],
    tally: Tally,
    progress: Progress = no_progress,
) -> str:
    """In words. The scene's one row is the boss, and the tally is that scene's."""
    (row,), found = alone.record.creatures, rating(tally)
    if RATINGS.index(found) >= RATINGS.index(Rating.CHALLENGING):
        return f"Alone it is {found}, and needs no escort"
    boss = alone.creatures[row.creature]
    troops = [
        e for e in pool if GRADES[e.rank] is Grade.COMMON and not e.unique and e.name != boss.name
    ]
    troops.sort(
        key=lambda e: (e.system != alone.system, -kinship(boss, e), abs(e.level - alone.level + 1))
    )
    for number, listing in enumerate(troops[:_TRIED]):
        level = max(1, alone.level - 1) if alone.game.has_levels else None
        rows = [
            with_values(row, pinned=True),
            Row(creature=listing.reference, count=2, level=level),
        ]
        creatures = {**alone.creatures, listing.reference: fetch(listing.reference)}
        start = replace(
            alone, record=with_values(alone.record, creatures=rows), creatures=creatures
        )
        stage = sub_progress(progress, 0.1 + 0.3 * number, 0.4 + 0.3 * number)
        _, after = rebalance(start, Rating.CHALLENGING, progress=stage, means=_NUMBERS)
        if after.reached:
            with_whom = after.encounter.describe(after.rows[1:])
            return f"Alone it is {found}. With {with_whom} it is Challenging"
    return f"Alone it is {found}, and no escort that was tried makes it Challenging"
