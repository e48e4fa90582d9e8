"""[book] SAGE's price list, in gold."""

EQUIPMENT = {
    "Suit of clothing": 3,
    "Backpack": 2,
    "Provisions": 1,
    "Torch": 1,
    "Lantern and oil": 2,
    "Oil flask": 1,
    "Rope": 5,
    "Boots": 1,
    "Water canteen": 1,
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
ARMOUR = {
    "Shield": 3,
    "Leather Jerkin": 2,
    "Full Leather": 5,
    "Chainmail Shirt": 7,
    "Full Chainmail": 10,
    "Scale Mail": 8,
    "Full Plate": 30,
}
BASIC_WEAPONS = ("Sword", "Axe", "Mace", "Staff", "Spear")  # of which one is free
TWO_HANDED = ("Great Sword", "Great Axe", "Heavy Mace", "Halberd", "Pole Axe", "Pike")
