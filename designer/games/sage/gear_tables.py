"""[book] SAGE's weapons, armour and equipment, with their prices in gold.

A weapon's class, edge and damage type are our reading. The names are keys, because files hold them.
"""

from typing import NamedTuple

from designer.i18n import in_english, mark


class Weapon(NamedTuple):
    price: int
    damage: str
    weapon_class: str
    damage_type: str
    edged: bool
    range: int | None = None  # None for a melee weapon
    long_range: int | None = None


WEAPONS = {
    "Unarmed": Weapon(0, "1D-2", "unarmed", "blunt", False),
    "Dagger": Weapon(2, "1D", "dagger", "piercing", True),
    "Club": Weapon(1, "1D", "club", "blunt", False),
    "Sword": Weapon(7, "2D", "sword", "slashing", True),
    "Axe": Weapon(9, "2D", "axe", "slashing", True),
    "Mace": Weapon(8, "2D", "mace", "blunt", False),
    "Staff": Weapon(1, "2D", "staff", "blunt", False),
    "Spear": Weapon(3, "2D", "spear", "piercing", True),
    "Great Sword": Weapon(12, "3D", "sword", "slashing", True),
    "Great Axe": Weapon(14, "3D", "axe", "slashing", True),
    "Heavy Mace": Weapon(12, "3D", "mace", "blunt", False),
    "Halberd": Weapon(20, "3D+3", "polearm", "slashing", True),
    "Pole Axe": Weapon(21, "3D+3", "polearm", "slashing", True),
    "Pike": Weapon(15, "3D+3", "polearm", "piercing", True),
    "Bow": Weapon(8, "1D+3", "bow", "piercing", False, 12, 24),
    "Crossbow": Weapon(15, "2D", "crossbow", "piercing", False, 8, 16),
    "Throwing Axe": Weapon(7, "1D+1", "axe", "slashing", True, 6, 12),
    "Thrown Dagger": Weapon(2, "1D", "dagger", "piercing", True, 3, 6),
    "Javelin": Weapon(2, "1D+1", "javelin", "piercing", True, 4, 8),
    "Slingshot": Weapon(1, "1D", "sling", "blunt", False, 5, 10),
    "Rock": Weapon(0, "1D", "rock", "blunt", False, 1, 1),  # its thrower's Strength sets its range
}
BASIC_WEAPONS = ("Sword", "Axe", "Mace", "Staff", "Spear")  # a new hero gets one of these free
TWO_HANDED = ("Great Sword", "Great Axe", "Heavy Mace", "Halberd", "Pole Axe", "Pike")

SHIELD = "Shield"
ARMOUR = {  # points and price
    SHIELD: (1, 3),
    "Leather Jerkin": (1, 2),
    "Full Leather": (2, 5),
    "Chainmail Shirt": (2, 7),
    "Full Chainmail": (4, 10),
    "Scale Mail": (4, 8),
    "Full Plate": (6, 30),
}
EQUIPMENT = {
    mark("Suit of clothing"): 3,
    mark("Backpack"): 2,
    mark("Provisions"): 1,
    mark("Torch"): 1,
    mark("Lantern and oil"): 2,
    mark("Oil flask"): 1,
    mark("Rope"): 5,
    mark("Boots"): 1,
    mark("Water canteen"): 1,
}


def armour_pieces(name: str) -> list[str]:
    """The keys of the pieces in a hero's armour. Files hold one name for a suit and a shield."""
    return [key for key in ARMOUR if key.casefold() in in_english(name).casefold()]


def armour_price(name: str) -> int:
    return sum(ARMOUR[key][1] for key in armour_pieces(name))


def weapon_key(name: str) -> str:
    """The key that an attack would have in `WEAPONS`, whatever its language and letter case."""
    return in_english(name).title()
