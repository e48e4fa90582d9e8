"""A d20 hero's next level."""

from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import D20Hero
from designer.model.base import with_values
from designer.model.errors import InputError


def levelled_up(hero: D20Hero, hp: int) -> D20Hero:
    """[book] Its level counts once in each defence and attack test. Its player gives the HP."""
    if hero.level == LEVEL.high:
        raise InputError(f"{hero.name} is already at level {LEVEL.high}, the highest.")
    attacks = [with_values(attack, test=attack.test + 1) for attack in hero.attacks]
    defences = {"def_phy": hero.def_phy + 1, "def_mag": hero.def_mag + 1}
    return with_values(hero, level=hero.level + 1, hp=hp, attacks=attacks, **defences)


def likely_hp(hero: D20Hero) -> int:
    """[house] A guess to start from: its first level is worth about one and a half."""
    return hero.hp + max(1, round(hero.hp / (hero.level + 0.5)))
