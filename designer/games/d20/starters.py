"""[house] The archetypes that a new d20 creature can start from."""

from typing import Any

from designer.games.d20.models import D20Creature
from designer.games.d20.ready_abilities import ABILITIES
from designer.i18n import mark, tr
from designer.model.base import build
from designer.model.labels import LabelledEnum


class Archetype(LabelledEnum):
    BLANK = "Blank", mark("Blank")
    BRUTE = "Brute", mark("Brute")
    SKIRMISHER = "Skirmisher", mark("Skirmisher")
    CASTER = "Caster", mark("Caster")
    MINION = "Minion", mark("Minion")
    BOSS = "Boss", mark("Boss")


_ARCHETYPES: dict[str, dict[str, Any]] = {
    Archetype.BLANK: {"name": mark("New creature"), "level": 1, "attacks": [{"name": "Strike"}]},
    Archetype.BRUTE: {
        "name": mark("New brute"),
        "size": "large",
        "base_hp": 12,
        "characteristics": {"str": 4, "dex": -1, "con": 1, "int": -2},
        "attacks": [{"name": "Smash", "damage_type": "blunt", "test_bonus": -1, "damage_bonus": 2}],
    },
    Archetype.SKIRMISHER: {
        "name": mark("New skirmisher"),
        "base_hp": 6,
        "speed": 14,
        "characteristics": {"str": 1, "dex": 3, "wis": 1},
        "attacks": [
            {"name": "Javelin", "kind": "ranged", "damage_type": "piercing", "range": 15},
            {"name": "Knife", "damage_type": "slashing"},
        ],
        "abilities": ["Ambusher"],
    },
    Archetype.CASTER: {
        "name": mark("New caster"),
        "base_hp": 6,
        "characteristics": {"str": -1, "con": -1, "int": 4, "wis": 2, "cha": 1},
        "attacks": [{"name": "Hex", "kind": "magic", "damage_type": "darkness", "range": 15}],
        "abilities": ["Chain lightning"],
    },
    Archetype.MINION: {
        "name": mark("New minion"),
        "size": "small",
        "base_hp": 3,
        "characteristics": {"str": 1, "dex": 1, "int": -1},
        "attacks": [{"name": "Jab", "damage_type": "piercing", "damage_bonus": -1}],
        "abilities": ["Cowardly"],
    },
    Archetype.BOSS: {
        "name": mark("New boss"),
        "level": 5,
        "base_hp": 16,
        "damage_curve": "boss",
        "characteristics": {"str": 4, "dex": 1, "con": 2, "wis": 1, "cha": 2},
        "attacks": [{"name": "Greatblade", "damage_type": "slashing"}],
        "abilities": ["Cleave"],
    },
}


def archetype(name: str) -> D20Creature:
    values: dict[str, Any] = {"level": 3, "base_hp": 8} | _ARCHETYPES[name]
    abilities = [ABILITIES[ability] for ability in _ARCHETYPES[name].get("abilities", [])]
    return build(D20Creature, values | {"name": tr(values["name"]), "abilities": abilities})
