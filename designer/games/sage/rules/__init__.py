"""The SAGE rules that follow from a combatant's stats, skills and gear.

The rules of a fight are in `designer.sim.sage`. This package imports the SAGE records and tables.
"""

from designer.games.sage.rules.actions_and_moves import (
    actions,
    choices,
    moves,
    strikes,
    strikes_with,
    uses_actions,
)
from designer.games.sage.rules.stats import armour, hazard_roll, luck, stat_value
from designer.games.sage.rules.weapons import (
    COUNTED_IN,
    Wielded,
    is_unarmed,
    unarmed,
    wand_of_fire,
    wield,
)

__all__ = [
    "COUNTED_IN",
    "Wielded",
    "actions",
    "armour",
    "choices",
    "hazard_roll",
    "is_unarmed",
    "luck",
    "moves",
    "stat_value",
    "strikes",
    "strikes_with",
    "unarmed",
    "uses_actions",
    "wand_of_fire",
    "wield",
]
