"""The d20 game's numbers. The house's stand apart from the book's, and nowhere else."""

from fractions import Fraction

from designer.i18n import mark
from designer.model.labels import LabelledEnum


class AttackKind(LabelledEnum):
    MELEE = "melee", mark("Melee"), mark("melee")
    RANGED = "ranged", mark("Ranged"), mark("ranged")
    MAGIC = "magic", mark("Magic"), mark("magic")


class Size(LabelledEnum):
    TINY = "tiny", mark("Tiny")
    SMALL = "small", mark("Small")
    MEDIUM = "medium", mark("Medium")
    LARGE = "large", mark("Large")
    TITANIC = "titanic", mark("Titanic")


class DamageCurve(LabelledEnum):
    STANDARD = "standard", mark("Standard"), mark("standard")
    BOSS = "boss", mark("Boss"), mark("boss")


# [book]
WORDS = {
    -4: "very weak",
    -3: "weak",
    -2: "weak",
    -1: "average",
    0: "average",
    1: "average",
    2: "good",
    3: "good",
    4: "very good",
    5: "exceptional",
    6: "superhuman",
}
CRITICAL_FAILURE = {-4: 3, -3: 2, -2: 2}  # by CHA; else 1
CRITICAL_SUCCESS = {2: 19, 3: 19, 4: 18, 5: 18, 6: 17}  # by CHA; else 20
ATTACK_STAT = {"melee": "str", "ranged": "dex", "magic": "int"}
DIE = {"melee": 6, "ranged": 8, "magic": 4}
BOOK_BANDS = {"tiny": (1, 2), "small": (3, 5), "medium": (6, 9), "large": (10, 14)}
BOOK_ADVERSITY = {"tiny": Fraction(1, 3), "small": Fraction(1, 2), "medium": Fraction(1)}
PUBLISHED_DAMAGE_LEVELS = (1, 4)
MOVE = 10
TYPE_MODIFIER = 3
MAX_ABILITIES = 4
TOP_HERO_LEVEL = 8

# [house]
BANDS = BOOK_BANDS | {"titanic": (15, 20)}
ADVERSITY = BOOK_ADVERSITY | {"large": Fraction(2), "titanic": Fraction(4)}
STRONG_SUM = 10  # characteristics that raise the Adversity Ratio a step
DAMAGE_PER_LEVEL = {"standard": 2, "boss": 3}
SHARE_IN_DICE = Fraction(9, 10)
REACH = 10
TOP_LEVEL = 20
CONDITION_MODIFIER = 3
LIVE_NUMBERS = ("hp", "half_hp", "level", "def_phy", "def_mag", *AttackKind, "damage")
