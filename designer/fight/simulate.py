"""Playing lineups: many times over for the odds, or once with a log."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import add

from designer.core.progress import Progress, part, unwatched
from designer.fight import d20_table, sage_table
from designer.fight.d20_fights import D20Fights
from designer.fight.fights import Fights
from designer.fight.lineup import Lineup
from designer.fight.rolls import Roller
from designer.fight.roster import Roster
from designer.fight.sage_fights import SageFights
from designer.fight.tally import Tally

Table = d20_table.Table | sage_table.Table

MOST_CELLS = 200_000
# A quick first answer, then sharper ones. The sizes are fixed, so that a seed means one result.
_FIRST_BATCHES = (60, 940, 4000)


def table_for(lineups: Sequence[Lineup]) -> Table:
    return (d20_table.Table if lineups[0].system == "d20" else sage_table.Table)(Roster(lineups))


def sharpening(table: Table, fights: int, seed: int, progress: Progress) -> Iterator[Tally]:
    """One lineup's tally so far, after each batch."""
    batches = _batches(table, fights, seed, progress, first=_FIRST_BATCHES)
    return accumulate(tally for (tally,) in batches)


def compare(
    lineups: Sequence[Lineup],
    each: int,
    seed: int,
    progress: Progress = unwatched,
    rough: bool = False,
) -> list[Tally]:
    """Several lineups at once. They must share their heroes, distance and settings."""
    if not lineups:
        return []
    batches = _batches(table_for(lineups), each, seed, progress, rough)
    return [reduce(add, tallies) for tallies in zip(*batches, strict=True)]


def sample_fight(lineup: Lineup, seed: int) -> list[str]:
    log: list[str] = []
    (tally,) = _fights(table_for([lineup]), 1, Roller([seed]), log).play(unwatched)
    end = "The party wins" if tally.wins else "The party is wiped out" if tally.losses else "A draw"
    return [*log, f"{end} in round {tally.rounds}, with {tally.tolls:.0%} of its HP gone."]


def _batches(
    table: Table,
    each: int,
    seed: int,
    progress: Progress,
    rough: bool = False,
    first: Sequence[int] = (),
) -> Iterator[list[Tally]]:
    most = max(1, MOST_CELLS // table.roster.hp.size)
    done = number = 0
    while done < each:
        size = min(first[number] if number < len(first) else most, most, each - done)
        watch = part(progress, done / each, (done + size) / each)
        yield _fights(table, size, Roller([seed, number]), None).play(watch, rough)
        done, number = done + size, number + 1


def _fights(table: Table, each: int, roller: Roller, log: list[str] | None) -> Fights:
    if isinstance(table, d20_table.Table):
        return D20Fights(table, each, roller, log)
    return SageFights(table, each, roller, log)
