"""A 5e monster on its way into the library."""

from designer.convert.dnd5e.mapping import from_5e
from designer.convert.dnd5e.monster import Monster
from designer.storage.importers.imported import Imported


def imported(monster: Monster, origin: str) -> Imported:
    made = from_5e(monster)
    return Imported(
        made.creature, origin, str(made.report), made.creature.original, made.report.doubts
    )
