"""The d20 game's rules for a fight, short enough to keep beside the dice."""

from designer.games.d20 import tables

TABLE_RULES = {
    "Order (book?)": "The highest Init goes first, with no roll. We give ties to the party.",
    "A turn (book)": "Move once and act, or move twice.",
    "Attacks (book)": "d20 + the test hits on or above Def PHY, or Def MAG for magic.",
    "Criticals (book)": (
        "A critical deals the dice's maximum, plus half of what it beat the defence by. A fumble "
        "misses."
    ),
    "Resists, weak to (book)": (
        f"−{tables.TYPE_MODIFIER} or +{tables.TYPE_MODIFIER} to the attack roll, with that type."
    ),
    "Each round (house)": "A creature makes one of its attacks, unless its card lists a combo.",
    "Cooldowns (house)": "The rounds to wait between two uses.",
    "At 0 HP (house)": "A figure drops. After a won fight, a dropped hero stands with 1 HP.",
}
