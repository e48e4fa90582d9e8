"""[house] The callings of d20 heroes, and the reference party that is made from four of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from designer.games.d20.models import Characteristics, D20Hero
from designer.games.game import DEFAULT_PARTY_SIZE, party_of
from designer.model.base import build, field_specs, with_values
from designer.model.dice import Dice
from designer.model.translating import translated


@dataclass(frozen=True)
class _Calling:
    """The numbers that a hero of one calling is worked out from, at any level."""

    first_hp: int
    hp_a_level: int
    characteristics: tuple[int, int, int, int, int, int]
    armour: int
    weapon: tuple[str, str, str]  # its name, kind and damage type
    attack: int  # the characteristic that the weapon uses
    die: Dice
    abilities: tuple[tuple[int, Mapping[str, Any]], ...]  # each after the level that brings it


def _action(name: str, uses: int, *effects: Mapping[str, Any]) -> dict[str, Any]:
    body = {"effect": effects[0]} if len(effects) == 1 else {"effects": effects}
    return {"name": name, "uses": uses, "uses_per": "rest"} | body


def _on(trigger: str, name: str, effect: Mapping[str, Any], **keys: Any) -> dict[str, Any]:
    return {"name": name, "trigger": trigger, "effect": effect} | keys


_HEAL = {"kind": "heal"}
# The numbers of the first four are fitted so that plain creatures get the book's ratings: see
# docs/difficulty.md.
CALLINGS = {
    "Fighter": _Calling(
        *(14, 9, (4, 1, 2, -1, 0, 1), 2, ("Longsword", "melee", "slashing"), 4, Dice(1, 8)),
        ((2, _action("Sweep", 2, {"attack": "melee", "targets": 2})),),
    ),
    "Priest": _Calling(
        *(9, 7, (1, 0, 1, 3, 3, 1), 1, ("Smite", "magic", "holy"), 3, Dice(1, 6)),
        (
            (1, _action("Heal", 3, _HEAL)),
            (5, _action("Prayer", 1, _HEAL | {"targets": 4})),
        ),
    ),
    "Rogue": _Calling(
        *(8, 6, (0, 4, 0, 1, -1, 3), 1, ("Shortbow", "ranged", "piercing"), 4, Dice(1, 6)),
        ((1, _on("critical", "Deep cut", {"condition": "bleeding", "turns": 3})),),
    ),
    "Mage": _Calling(
        *(6, 5, (-1, 1, -1, 4, 2, 1), 0, ("Firebolt", "magic", "fire"), 4, Dice(1, 6, 1)),
        (
            (1, _action("Sleep", 1, {"condition": "asleep", "turns": 2, "targets": 2})),
            (1, _action("Fan of flames", 1, {"targets": 2, "range": 5, "damage_type": "fire"})),
            (5, _action("Lightning", 1, {"targets": 3, "damage_type": "lightning"})),
        ),
    ),
    "Ranger": _Calling(
        *(10, 7, (1, 4, 1, 0, 1, 0), 1, ("Longbow", "ranged", "piercing"), 4, Dice(1, 8)),
        ((2, _action("Volley", 2, {"attack": "ranged", "targets": 2})),),
    ),
    "Barbarian": _Calling(
        *(16, 10, (4, 1, 3, -1, -1, 0), -1, ("Greataxe", "melee", "slashing"), 4, Dice(1, 10)),
        ((1, _on("half", "Rage", {"boost": {"test": 2, "damage": 2}})),),
    ),
    "Paladin": _Calling(
        *(12, 8, (3, -1, 2, 0, 1, 3), 3, ("Warhammer", "melee", "blunt"), 3, Dice(1, 8)),
        ((1, _action("Healing touch", 1, _HEAL)),),
    ),
    "Bard": _Calling(
        *(8, 6, (0, 3, 0, 2, 0, 4), 1, ("Crossbow", "ranged", "piercing"), 3, Dice(1, 6)),
        ((1, _on("always", "Battle song", {"target": "friend", "boost": {"test": 1}})),),
    ),
}
_REFERENCE_CALLINGS = 4


def d20_reference(level: int, size: int = DEFAULT_PARTY_SIZE) -> tuple[D20Hero, ...]:
    """A fighter, a priest, a rogue and a mage. They have no abilities, as a plain yardstick."""
    heroes = (hero_of(calling, level) for calling in list(CALLINGS)[:_REFERENCE_CALLINGS])
    return party_of([with_values(hero, abilities=()) for hero in heroes], size)


def hero_of(calling: str, level: int) -> D20Hero:
    """A hero who is named after a calling, with the abilities that it has gained by a level."""
    row, levels_gained = CALLINGS[calling], level - 1
    scores = dict(zip(field_specs(Characteristics), row.characteristics, strict=True))
    weapon = dict(zip(("name", "kind", "damage_type"), row.weapon, strict=True)) | {
        "test": row.attack + level + min(3, levels_gained // 2),
        "damage": row.die.plus(dice=levels_gained // 3, flat=min(5, 2 * level // 3)),
    }
    values = {
        "name": calling,
        "level": level,
        "hp": row.first_hp + row.hp_a_level * levels_gained,
        "init": 10 + scores["dex"],
        "def_phy": 10 + scores["con"] + level + row.armour,
        "def_mag": 10 + scores["wis"] + level,
        "attacks": [weapon],
        "abilities": [ability for first_level, ability in row.abilities if first_level <= level],
    }
    return translated(build(D20Hero, values | scores))
