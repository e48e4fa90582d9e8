"""[book] SAGE's weapon and armour tables. Classes, edges and damage types are our reading.

The names are written into files and looked up again, so they are never translated.
"""

from typing import Any

from designer.games.sage.models import Armour, SageAttack

# name: damage, class, damage type, edged
_MELEE = {
    "Unarmed": ("1D-2", "unarmed", "blunt", False),
    "Dagger": ("1D", "dagger", "piercing", True),
    "Club": ("1D", "club", "blunt", False),
    "Sword": ("2D", "sword", "slashing", True),
    "Axe": ("2D", "axe", "slashing", True),
    "Mace": ("2D", "mace", "blunt", False),
    "Staff": ("2D", "staff", "blunt", False),
    "Spear": ("2D", "spear", "piercing", True),
    "Great Sword": ("3D", "sword", "slashing", True),
    "Great Axe": ("3D", "axe", "slashing", True),
    "Heavy Mace": ("3D", "mace", "blunt", False),
    "Halberd": ("3D+3", "polearm", "slashing", True),
    "Pole Axe": ("3D+3", "polearm", "slashing", True),
    "Pike": ("3D+3", "polearm", "piercing", True),
}
# the same, then short and long range
_RANGED = {
    "Bow": ("1D+3", "bow", "piercing", False, 12, 24),
    "Crossbow": ("2D", "crossbow", "piercing", False, 8, 16),
    "Throwing Axe": ("1D+1", "axe", "slashing", True, 6, 12),
    "Thrown Dagger": ("1D", "dagger", "piercing", True, 3, 6),
    "Javelin": ("1D+1", "javelin", "piercing", True, 4, 8),
    "Slingshot": ("1D", "sling", "blunt", False, 5, 10),
}
_KEYS = ("damage", "weapon_class", "damage_type", "edged", "range", "long_range")

WEAPONS = (*_MELEE, *_RANGED, "Rock")

_SUITS = {
    "Leather Jerkin": 1,
    "Full Leather": 2,
    "Chainmail Shirt": 2,
    "Full Chainmail": 4,
    "Scale Mail": 4,
    "Full Plate": 6,
}
_SHIELD = 1


def weapon(name: str, strength: int) -> SageAttack:
    return SageAttack.model_validate(weapon_values(name, strength))


def weapon_values(name: str, strength: int) -> dict[str, Any]:
    """The fields of a weapon in the tables. A rock's range is its thrower's Strength."""
    rock = ("1D", "rock", "blunt", False, max(1, (strength + 1) // 2), max(1, strength))
    row: tuple[Any, ...] = {**_MELEE, **_RANGED, "Rock": rock}[name]
    kind = "melee" if name in _MELEE else "ranged"
    return {"name": name, "kind": kind, **dict(zip(_KEYS, row, strict=False))}


def armours() -> list[Armour]:
    """Every suit of armour in the table, with and without a shield."""
    bare = [Armour(), Armour(name="Shield", points=_SHIELD)]
    return bare + [
        Armour(name=name + suffix, points=points + extra)
        for name, points in _SUITS.items()
        for suffix, extra in (("", 0), (" and shield", _SHIELD))
    ]
