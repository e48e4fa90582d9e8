"""SAGE's tables and numbers, with book and house apart.

The simulator imports this module, so it loads nothing heavy.
"""

from collections.abc import Iterable
from functools import reduce

from designer.i18n import mark, tr
from designer.model.labels import LabelledEnum


class StatName(LabelledEnum):
    STRENGTH = "strength", mark("Strength")
    QUICKNESS = "quickness", mark("Quickness")
    HEALTH = "health", mark("Health")
    MIND = "mind", mark("Mind")
    SPIRIT = "spirit", mark("Spirit")
    LUCK = "luck", mark("Luck")


def stat_labels(stats: Iterable[str]) -> str:
    """Stats to choose from, in words: “Spirit or Mind”."""
    labels = (StatName(stat).label for stat in stats)
    return reduce(lambda a, b: tr("{first} or {second}", first=a, second=b), labels)


# [book]
SHORT_TARGET = 11  # the total that a shot needs at short range
LONG_TARGET = 17
ACTIONS = (0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5)  # the Actions table, by Quickness
WAND_RANGE = 3
BOLT_RANGE = 10  # Magic Bolt reaches this plus its caster's Mind
FIST_TARGET = 10
HEALER_TARGET = 12

# [house]
HOUSE_ACTIONS = (0, 1, 3)  # the rows of ACTIONS that the book lacks
DEFAULT_RANGE = 10  # for a shot that gives none
LIVE_NUMBERS = ("hp", "half_hp", "health", "strength", "quickness", "mind", "spirit", "armour")

# [book] The lowest and highest values among the book's creatures of each tier. Damage is the best
# attack's mean, and strikes are those of a round.
TIER_RANGES: dict[str, dict[str, tuple[float, float]]] = {
    "basic": {
        "strength": (3, 7),
        "quickness": (4, 8),
        "health": (4, 8),
        "spirit": (5, 7),
        "armour": (0, 2),
        "damage": (0.5, 7),
        "strikes": (1, 2),
    },
    "special": {
        "strength": (6, 8),
        "quickness": (4, 9),
        "health": (8, 12),
        "spirit": (5, 7),
        "armour": (2, 3),
        "damage": (7, 9),
        "strikes": (1, 5),
    },
    "elite": {
        "strength": (5, 12),
        "quickness": (6, 9),
        "health": (10, 20),
        "spirit": (8, 10),
        "armour": (0, 5),
        "damage": (7, 10.5),
        "strikes": (1, 4),
    },
}

MOVES_PER_RUN = 2  # a run is twice a normal move
