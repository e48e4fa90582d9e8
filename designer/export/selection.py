"""Changes to a list of printables that keep summoners and their summons in step."""

from collections.abc import Sequence
from dataclasses import replace

from designer.convert.either_game import with_their_summons
from designer.export.printables import Printable, merged
from designer.games.registry import Combatant, game_of


def without_repeated_summons(printables: Sequence[Printable]) -> list[Printable]:
    """Drops a creature that came with its summoner if another record has given it already."""
    if not any(printable.paper_only for printable in printables):
        return list(printables)
    kept = [printable for printable in printables if not printable.paper_only]
    indexes = {printable.combatant: index for index, printable in enumerate(kept)}
    for summoned in (printable for printable in printables if printable.paper_only):
        if (index := indexes.setdefault(summoned.combatant, len(kept))) == len(kept):
            kept.append(summoned)
        else:
            kept[index] = merged(kept[index], summoned)
    return kept


def at_level(
    printables: Sequence[Printable], level: int | None, only: int | None = None
) -> list[Printable]:
    """Moves all the printables, or the one at index `only`, to a level. Their summons follow."""
    if not level:
        return list(printables)
    moved = [
        replace(printable, level=level) if only in (None, index) else printable
        for index, printable in enumerate(printables)
        if not printable.is_summoned
    ]
    by_name = {each.source.name: each for each in sorted(printables, key=lambda s: s.is_summoned)}
    summoned = {
        combatant: _as_summoned(by_name[combatant.name], combatant, summoner.system)
        for summoner in moved
        for combatant in with_their_summons([summoner.combatant])[1:]
        if combatant.name in by_name
    }
    listed = {printable.combatant for printable in moved} if summoned else set()
    return moved + [each for combatant, each in summoned.items() if combatant not in listed]


def _as_summoned(earlier: Printable, combatant: Combatant, system: str) -> Printable:
    """A summoned combatant, with the portrait, copies and figures that it had at another level."""
    level = game_of(combatant).level(combatant)
    updated = replace(earlier, system=system, level=level, row=None, is_summoned=True)
    if updated.combatant != combatant:  # as when it was converted along with its summoner
        updated = replace(updated, source=game_of(combatant).record_of(combatant))
    return updated if earlier.is_summoned else replace(updated, paper_only=True)
