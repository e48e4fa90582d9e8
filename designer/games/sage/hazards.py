"""[book] What a SAGE hero rolls against a trap, a lock or a climb."""

from designer.games.sage import lists
from designer.games.sage.models import SageHero
from designer.games.sage.races import Race


def hazard_roll(
    hero: SageHero, stat: str, skill: str | None, is_climb: bool
) -> tuple[int | None, int]:
    """The hero's stat and bonus dice. The stat is None for Luck, which counts what is left of it.

    The hero gets a die for each time that he took the skill. A halfling climbs at −1D.
    """
    dice = hero.ranks(lists.split(skill)[0]) if skill else 0
    value = None if stat == "luck" else getattr(hero.stats, stat)
    return value, dice - (is_climb and hero.race is Race.HALFLING)
