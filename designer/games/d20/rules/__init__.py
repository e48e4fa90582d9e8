"""The d20 rules that give a creature its numbers. Each returns its working beside its value.

The rules of a fight are in `designer.sim.d20`. This package imports the d20 records and tables.
"""

from designer.games.d20.rules.adversity_ratio import (
    PowerIndicator,
    adversity,
    boss_mean,
    power,
    ratio_text,
)
from designer.games.d20.rules.creature_stats import LevelledCreature, at_level, reach
from designer.games.d20.rules.criticals import critical_failure, critical_success
from designer.games.d20.rules.damage import curve, dice_near

__all__ = [
    "LevelledCreature",
    "PowerIndicator",
    "adversity",
    "at_level",
    "boss_mean",
    "critical_failure",
    "critical_success",
    "curve",
    "dice_near",
    "power",
    "ratio_text",
    "reach",
]
