"""[house] The d20 reference party: a fighter, a priest, a rogue and a mage, at any level."""

from dataclasses import dataclass

from designer.games.d20.models import D20Hero, D20HeroAttack
from designer.games.game import DEFAULT_PARTY_SIZE, party_of
from designer.model.dice import Dice


@dataclass(frozen=True)
class _Class:
    """A character class: the numbers that a reference hero is worked out from."""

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


# Fitted so that plain creatures get the book's ratings: see docs/difficulty.md.
_CLASSES = (
    _Class("Fighter", 14, 9, "Longsword", "melee", "slashing", 4, 1, 2, 0, 1, 2, Dice(1, 8)),
    _Class("Priest", 9, 7, "Smite", "magic", "holy", 3, 0, 1, 3, 1, 1, Dice(1, 6)),
    _Class("Rogue", 8, 6, "Shortbow", "ranged", "piercing", 4, 4, 0, -1, 3, 1, Dice(1, 6)),
    _Class("Mage", 6, 5, "Firebolt", "magic", "fire", 4, 1, -1, 2, 1, 0, Dice(1, 6, 1)),
)


def d20_reference(level: int, size: int = DEFAULT_PARTY_SIZE) -> tuple[D20Hero, ...]:
    return party_of([_hero(hero_class, level) for hero_class in _CLASSES], size)


def _hero(hero_class: _Class, level: int) -> D20Hero:
    levels_gained = level - 1
    weapon = D20HeroAttack(
        name=hero_class.weapon,
        kind=hero_class.kind,
        damage_type=hero_class.damage_type,
        test=hero_class.attack + level + min(3, levels_gained // 2),
        damage=hero_class.die.plus(dice=levels_gained // 3, flat=min(5, 2 * level // 3)),
    )
    return D20Hero(
        name=hero_class.name,
        level=level,
        hp=hero_class.first_hp + hero_class.hp_a_level * levels_gained,
        init=10 + hero_class.dex,
        def_phy=10 + hero_class.con + level + hero_class.armour,
        def_mag=10 + hero_class.wis + level,
        cha=hero_class.cha,
        attacks=(weapon,),
    )
