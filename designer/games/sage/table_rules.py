"""SAGE's rules for a fight, short enough to keep beside the dice."""

from designer.games.sage import tables

TABLE_RULES = {
    "Rolls (book)": "2D + a stat. Bonus and penalty dice cancel. Double 1 fails; double 6 adds 1D.",
    "Order (book)": "Each rolls 2D + Quickness, and the highest goes first. We roll it each round.",
    "Attacks a round (house)": (
        "A hero or an Elite has one for each Action. Others have those on their card."
    ),
    "Melee (book)": (
        "Strength against Strength, and the winner wounds. It costs both an attack; one with none "
        "left only fends off."
    ),
    "Shots (book)": (
        f"2D + Quickness needs {tables.SHORT_TARGET} at short range, {tables.LONG_TARGET} at long."
    ),
    "Damage (book)": "The dice, less armour. At 0 Health a figure is dead.",
    "Luck (book)": "A point takes 1D off a wound, or adds 1D to a roll. It returns after the game.",
    "Moves (book)": "Slow, normal and run are half, once and twice Quickness, in squares.",
    "Spells (house)": "One a turn, in place of an attack. So are a potion and Turn Undead.",
    "Between rooms (book)": "One who can cast Heal mends everyone, unless there is no time.",
}
