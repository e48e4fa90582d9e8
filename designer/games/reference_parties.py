"""[house] The reference parties."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import TypeVar

from designer.games.d20.models import D20Hero, D20HeroAttack
from designer.games.sage.models import SageHero
from designer.model.base import with_values
from designer.model.dice import Dice

H = TypeVar("H", D20Hero, SageHero)

DEFAULT_SIZE = 4
SAGE_REFERENCE = ("Warrior", "Ranger", "Cleric", "Wizard")


@dataclass(frozen=True)
class _Calling:
    name: str
    first_hp: int
    hp_a_level: int
    weapon: str
    kind: str
    damage_type: str
    attack: int
    dex: int
    con: int
    wis: int
    cha: int
    armour: int
    die: Dice


# Fitted so that plain creatures get the book's ratings: see docs/rules.md.
_CALLINGS = (
    _Calling("Fighter", 14, 9, "Longsword", "melee", "slashing", 4, 1, 2, 0, 1, 2, Dice(1, 8)),
    _Calling("Priest", 9, 6, "Smite", "magic", "holy", 3, 0, 1, 3, 1, 1, Dice(1, 6)),
    _Calling("Rogue", 8, 5, "Shortbow", "ranged", "piercing", 4, 4, 0, -1, 3, 1, Dice(1, 6)),
    _Calling("Mage", 6, 4, "Firebolt", "magic", "fire", 4, 1, -1, 2, 1, 0, Dice(1, 6, 1)),
)


def d20_reference(level: int, size: int = DEFAULT_SIZE) -> tuple[D20Hero, ...]:
    return _repeated([_hero(calling, level) for calling in _CALLINGS], size)


def sage_reference(templates: Sequence[SageHero], size: int = DEFAULT_SIZE) -> tuple[SageHero, ...]:
    by_name = {hero.name: hero for hero in templates}
    return _repeated([by_name[name] for name in SAGE_REFERENCE], size)


def _hero(calling: _Calling, level: int) -> D20Hero:
    gained = level - 1
    weapon = D20HeroAttack(
        name=calling.weapon,
        kind=calling.kind,
        damage_type=calling.damage_type,
        test=calling.attack + level + min(3, gained // 2),
        damage=calling.die.plus(dice=gained // 3, flat=min(5, 2 * gained // 3)),
    )
    return D20Hero(
        name=calling.name,
        level=level,
        hp=calling.first_hp + calling.hp_a_level * gained,
        init=10 + calling.dex,
        def_phy=10 + calling.con + level + calling.armour,
        def_mag=10 + calling.wis + level,
        cha=calling.cha,
        attacks=(weapon,),
    )


def _repeated(heroes: list[H], size: int) -> tuple[H, ...]:
    return tuple(
        with_values(hero, name=f"{hero.name} {n // len(heroes) + 1}") if n >= len(heroes) else hero
        for n, hero in enumerate(islice(cycle(heroes), size))
    )
