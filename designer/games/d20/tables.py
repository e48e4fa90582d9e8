"""The d20 game's fixed words and shared numbers, with book and house apart.

A table that one rule alone uses is beside that rule, in `rules/`. The simulator imports this
module, so it loads nothing heavy.
"""

from designer.i18n import mark
from designer.model.labels import LabelledEnum


class AttackKind(LabelledEnum):
    MELEE = "melee", mark("Melee"), mark("melee")
    RANGED = "ranged", mark("Ranged"), mark("ranged")
    MAGIC = "magic", mark("Magic"), mark("magic")


class DamageCurve(LabelledEnum):
    STANDARD = "standard", mark("Standard"), mark("standard")
    BOSS = "boss", mark("Boss"), mark("boss")


# [book]
CHARACTERISTIC_WORDS = {
    -4: mark("very weak"),
    **dict.fromkeys((-3, -2), mark("weak")),
    **dict.fromkeys((-1, 0, 1), mark("average")),
    **dict.fromkeys((2, 3), mark("good")),
    4: mark("very good"),
    5: mark("exceptional"),
    6: mark("superhuman"),
}
ATTACK_STAT = {"melee": "str", "ranged": "dex", "magic": "int"}
DIE = {"melee": 6, "ranged": 8, "magic": 4}
# The range of base HP for each size.
BOOK_BANDS = {"tiny": (1, 2), "small": (3, 5), "medium": (6, 9), "large": (10, 14)}
MOVE = 10  # in metres
TYPE_MODIFIER = 3  # for a resistance or a weakness
MAX_ABILITIES = 4
MAX_HERO_LEVEL = 8

# [house]
BASE_HP_BANDS = BOOK_BANDS | {"titanic": (15, 20)}
DAMAGE_PER_LEVEL = {"standard": 2, "boss": 3}
DEFAULT_RANGE = 10  # in metres
MAX_LEVEL = 20
CONDITION_MODIFIER = 3
LIVE_NUMBERS = ("hp", "half_hp", "level", "def_phy", "def_mag", *AttackKind, "damage")
