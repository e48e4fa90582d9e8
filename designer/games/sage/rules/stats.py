"""A SAGE combatant's armour and Luck, and the stats that it rolls with."""

from designer.games.sage import lists
from designer.games.sage.models import AVERAGE, SageCombatant, SageHero
from designer.games.sage.races import Race
from designer.games.sage.rules.actions_and_moves import uses_actions
from designer.i18n import tr
from designer.model.derived import Derived, total


def armour(combatant: SageCombatant) -> Derived[int]:
    """[book] The points of a combatant's armour and of its magic items."""
    worn = combatant.armour.points, combatant.armour.name or tr("armour")
    items = (item for item in lists.names(combatant.items) if item in lists.ITEM_ARMOUR)
    return total("book", worn, *((lists.ITEM_ARMOUR[item], lists.label(item)) for item in items))


def stat_value(combatant: SageCombatant, stat: str) -> int:
    """A stat's value for a roll. [house] A missing Mind or Spirit counts as average."""
    value: int | None = getattr(combatant.stats, stat)
    return AVERAGE if value is None else value


def luck(combatant: SageCombatant) -> int:
    """The Luck points that a combatant can spend. Only heroes and Elites spend any."""
    return (combatant.stats.luck or 0) if uses_actions(combatant) else 0


def hazard_roll(
    hero: SageHero, stat: str, skill: str | None, is_climb: bool
) -> tuple[int | None, int]:
    """[book] The stat and bonus dice that a hero rolls against a trap, a lock or a climb.

    The stat is None for Luck, since only the points that are left count. The hero gets a die for
    each rank of the skill. A halfling climbs at −1D.
    """
    dice = hero.ranks(lists.split(skill)[0]) if skill else 0
    value = None if stat == "luck" else getattr(hero.stats, stat)
    return value, dice - (is_climb and hero.race is Race.HALFLING)
