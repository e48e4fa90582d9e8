"""[book] SAGE's price list, in gold. Its keys are the names that files hold, never labels."""

from collections.abc import Iterable

from designer.i18n import mark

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
WEAPONS = {
    "Bow": 8,
    "Crossbow": 15,
    "Throwing Axe": 7,
    "Thrown Dagger": 2,
    "Javelin": 2,
    "Slingshot": 1,
    "Rock": 0,
    "Dagger": 2,
    "Club": 1,
    "Sword": 7,
    "Axe": 9,
    "Mace": 8,
    "Staff": 1,
    "Spear": 3,
    "Great Sword": 12,
    "Great Axe": 14,
    "Heavy Mace": 12,
    "Halberd": 20,
    "Pole Axe": 21,
    "Pike": 15,
}
SHIELD = "Shield"
ARMOUR = {
    SHIELD: 3,
    "Leather Jerkin": 2,
    "Full Leather": 5,
    "Chainmail Shirt": 7,
    "Full Chainmail": 10,
    "Scale Mail": 8,
    "Full Plate": 30,
}
BASIC_WEAPONS = ("Sword", "Axe", "Mace", "Staff", "Spear")  # of which one is free
TWO_HANDED = ("Great Sword", "Great Axe", "Heavy Mace", "Halberd", "Pole Axe", "Pike")


def weapons_among(names: Iterable[str]) -> list[str]:
    """The keys of the weapons that some attacks are named after, in any letter case."""
    return [key for key in map(str.title, names) if key in WEAPONS]


def is_two_handed(name: str) -> bool:
    return name.title() in TWO_HANDED


def armour_in(name: str) -> list[str]:
    """The keys of the pieces in a hero's armour. Files hold one name for a suit and a shield."""
    return [key for key in ARMOUR if key.casefold() in name.casefold()]


def armour_price(name: str) -> int:
    return sum(ARMOUR[key] for key in armour_in(name))
