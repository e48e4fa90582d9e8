"""Archetypes to start a creature from. All are ours."""

from typing import Any

from designer.games.d20.models import D20Creature
from designer.games.d20.ready_abilities import ABILITIES
from designer.model.base import build

_ARCHETYPES: dict[str, dict[str, Any]] = {
    "Blank": {"name": "New creature", "level": 1, "attacks": [{"name": "Strike"}]},
    "Brute": {
        "size": "large",
        "base_hp": 12,
        "characteristics": {"str": 4, "dex": -1, "con": 1, "int": -2},
        "attacks": [{"name": "Smash", "damage_type": "blunt", "test_bonus": -1, "damage_bonus": 2}],
    },
    "Skirmisher": {
        "base_hp": 6,
        "speed": 14,
        "characteristics": {"str": 1, "dex": 3, "wis": 1},
        "attacks": [
            {"name": "Javelin", "kind": "ranged", "damage_type": "piercing", "range": 15},
            {"name": "Knife", "damage_type": "slashing"},
        ],
        "abilities": ["Ambusher"],
    },
    "Caster": {
        "base_hp": 6,
        "characteristics": {"str": -1, "con": -1, "int": 4, "wis": 2, "cha": 1},
        "attacks": [{"name": "Hex", "kind": "magic", "damage_type": "darkness", "range": 15}],
        "abilities": ["Chain lightning"],
    },
    "Minion": {
        "size": "small",
        "base_hp": 3,
        "characteristics": {"str": 1, "dex": 1, "int": -1},
        "attacks": [{"name": "Jab", "damage_type": "piercing", "damage_bonus": -1}],
        "abilities": ["Cowardly"],
    },
    "Boss": {
        "level": 5,
        "base_hp": 16,
        "damage_curve": "boss",
        "characteristics": {"str": 4, "dex": 1, "con": 2, "wis": 1, "cha": 2},
        "attacks": [{"name": "Greatblade", "damage_type": "slashing"}],
        "abilities": ["Cleave"],
    },
}
ARCHETYPES = tuple(_ARCHETYPES)


def archetype(name: str) -> D20Creature:
    values = {"name": f"New {name.lower()}", "level": 3, "base_hp": 8} | _ARCHETYPES[name]
    abilities = _ARCHETYPES[name].get("abilities", [])
    return build(D20Creature, values | {"abilities": [ABILITIES[known] for known in abilities]})
