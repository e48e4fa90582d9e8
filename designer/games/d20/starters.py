"""Archetypes to start a creature from, and ready abilities to give it. All are ours."""

from typing import Any

from designer.core.model import build
from designer.games.d20.abilities import Ability
from designer.games.d20.models import Creature

# name: (text, further keys)
_ABILITIES: dict[str, tuple[str, dict[str, Any]]] = {
    "Ambusher": ("If it strikes first and unseen, that attack is a critical on 15 or more.", {}),
    "Amphibious": ("Breathes water, and swims as fast as it walks.", {}),
    "Berserker": ("Below half HP it will not retreat, parley or defend.", {}),
    "Bull rush": (
        "Bowls a foe over.",
        {"cooldown": 3, "effect": {"kind": "stun", "attack": "melee"}},
    ),
    "Burrower": ("Digs through earth at half its move.", {}),
    "Chain lightning": ("", {"cooldown": 3, "effect": {"targets": 3, "damage_type": "lightning"}}),
    "Cleave": ("One wide swing.", {"cooldown": 2, "effect": {"attack": "melee", "targets": 2}}),
    "Cowardly": ("Flees once half its band is down.", {}),
    "Death burst": ("At 0 HP it explodes: those within 2 m take its level in damage.", {}),
    "Dread gaze": ("Roots a foe with fear.", {"cooldown": 2, "effect": {"kind": "stun"}}),
    "Earthshock": (
        "",
        {"cooldown": 3, "effect": {"attack": "melee", "targets": 3, "damage_type": "earth"}},
    ),
    "Entangling net": ("", {"uses": 1, "effect": {"kind": "stun", "attack": "ranged", "turns": 2}}),
    "Fire breath": ("", {"cooldown": 3, "effect": {"targets": 3, "damage_type": "fire"}}),
    "Flier": ("Flies at twice its move, and must land to use melee.", {}),
    "Frost nova": ("", {"uses": 1, "effect": {"targets": 4, "damage_type": "ice", "range": 5}}),
    "Grave chill": ("", {"cooldown": 2, "effect": {"targets": 2, "damage_type": "darkness"}}),
    "Healing chant": ("", {"uses": 1, "effect": {"kind": "heal", "targets": 3}}),
    "Keen nose": ("Tracks by scent, and cannot be surprised from upwind.", {}),
    "Mend": ("", {"uses": 2, "effect": {"kind": "heal"}}),
    "Mimicry": ("Repeats any voice that it has heard.", {}),
    "Night Vision": ("Sees 20 m in the dark.", {}),
    "Pack hunter": ("+2 to attack a foe that a packmate is next to.", {}),
    "Phasing": ("Passes through walls up to 1 m thick.", {}),
    "Regeneration": ("", {"effect": {"kind": "regenerate"}}),
    "Shapechanger": ("Takes the look of anyone it has touched. Its shadow stays its own.", {}),
    "Shield wall": ("+2 Def PHY while next to another of its kind.", {}),
    "Stealthy": ("Unseen in dim light until it attacks.", {}),
    "Thunderclap": ("", {"uses": 1, "effect": {"kind": "stun", "targets": 3, "range": 5}}),
    "Volley": ("", {"cooldown": 2, "effect": {"attack": "ranged", "targets": 2, "range": 20}}),
    "Wall crawler": ("Climbs walls and ceilings at its full move.", {}),
}
ABILITIES = tuple(_ABILITIES)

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
        "abilities": ["Stealthy"],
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


def ability(name: str) -> Ability:
    text, more = _ABILITIES[name]
    return build(Ability, {"name": name, "text": text} | more)


def archetype(name: str) -> Creature:
    values = {"name": f"New {name.lower()}", "level": 3, "base_hp": 8} | _ARCHETYPES[name]
    abilities = _ARCHETYPES[name].get("abilities", [])
    return build(Creature, values | {"abilities": [ability(known) for known in abilities]})
