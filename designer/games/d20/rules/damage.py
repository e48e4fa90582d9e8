"""[house] A d20 creature's damage dice at each level."""

from fractions import Fraction
from math import floor

from designer.games.d20 import tables
from designer.i18n import tr
from designer.model.derived import Derived
from designer.model.dice import Dice

PUBLISHED_LEVELS = (1, 4)  # [book] it prints damage for these levels only
SHARE_IN_DICE = Fraction(9, 10)  # of the mean; the rest is a flat number


def dice_near(kind: str, target: Fraction | int) -> Dice:
    """Dice for one kind of attack, whose mean is the target or just under it."""
    mean = Fraction(tables.DIE[kind] + 1, 2)
    count = max(1, floor(SHARE_IN_DICE * target / mean))
    return Dice(count, tables.DIE[kind], floor(target - count * mean))


def curve(kind: str, level: int, damage_curve: str = "standard") -> Derived[Dice]:
    """The damage at a level. The standard curve passes through all six published figures."""
    per_level = tables.DAMAGE_PER_LEVEL[damage_curve]
    dice = dice_near(kind, per_level * level)
    is_published = damage_curve == "standard" and level in PUBLISHED_LEVELS
    working = tr(
        "{dice} on the {curve} curve (about {per_level} × level, in d{sides}s)",
        dice=dice,
        curve=tables.DamageCurve(damage_curve).word,
        per_level=per_level,
        sides=dice.sides,
    )
    return Derived(dice, working, "book" if is_published else "house")


def scaled(own: Dice, own_level: int, level: int) -> Derived[Dice]:
    """A creature's own dice at another level. Their mean changes in proportion to the level."""
    if level == own_level:
        return Derived(own, tr("its own {dice}", dice=own), "house")
    mean = Fraction(own.mean)
    dice = own.plus(flat=floor(mean * level / own_level - mean))
    working = tr(
        "its own {own} at level {level}, in proportion {dice}", own=own, level=own_level, dice=dice
    )
    return Derived(dice, working, "house")
