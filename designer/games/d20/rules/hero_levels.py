"""Raising a d20 hero to the next level."""

from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import D20Hero
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.model.errors import InputError


def levelled_up(hero: D20Hero, hp: int) -> D20Hero:
    """[book] The hero one level higher, with +1 to each defence and attack test, and new HP."""
    if hero.level == LEVEL.high:
        message = mark("{name} is already at level {level}, the highest.")
        raise InputError(tr(message, name=hero.name, level=LEVEL.high))
    attacks = [with_values(attack, test=attack.test + 1) for attack in hero.attacks]
    defences = {"def_phy": hero.def_phy + 1, "def_mag": hero.def_mag + 1}
    return with_values(hero, level=hero.level + 1, hp=hp, attacks=attacks, **defences)


def likely_hp(hero: D20Hero) -> int:
    """[house] A guess at a hero's HP one level higher. Level 1 counts as one and a half levels."""
    return hero.hp + max(1, round(hero.hp / (hero.level + 0.5)))
