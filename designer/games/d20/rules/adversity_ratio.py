"""A d20 creature's Adversity Ratio (how many heroes it is worth), and its power indicator."""

from fractions import Fraction

from designer.games.d20 import tables
from designer.games.d20.models import D20Creature
from designer.games.d20.rules.creature_stats import at_level
from designer.games.terms import Size
from designer.i18n import decimal, mark, tr
from designer.model import combos
from designer.model.derived import Derived, source_label
from designer.model.dice import signed
from designer.model.labels import LabelledEnum

BOOK_RATIOS = {Size.TINY: Fraction(1, 3), Size.SMALL: Fraction(1, 2), Size.MEDIUM: Fraction(1)}
RATIOS = BOOK_RATIOS | {Size.LARGE: Fraction(2), Size.TITANIC: Fraction(4)}  # [house]
STRONG_SUM = 10  # [house] characteristics that sum to this raise the ratio a step


class PowerIndicator(LabelledEnum):
    """[book] The power indicator: whether a creature has a boss's HP, its damage, or both."""

    STANDARD = "Standard", mark("Standard")
    MINI_BOSS_HP = "Mini-Boss (HP)", mark("Mini-Boss (HP)")
    MINI_BOSS_DAMAGE = "Mini-Boss (DM)", mark("Mini-Boss (DM)")
    BOSS = "Boss", mark("Boss")


def adversity(creature: D20Creature) -> Derived[Fraction]:
    """The ratio for the creature's size, moved by its characteristics and power indicator."""
    if creature.adversity is not None:
        return Derived(creature.adversity, tr("pinned by the referee"), "house")
    size = Size(creature.size)
    ratio = RATIOS[size]
    steps = [tr("{size} starts at {ratio}", size=size.label, ratio=ratio)]
    total, rank = sum(creature.characteristics.by_name().values()), power(creature).value
    if total < 0:
        ratio = _step_down(ratio)
        steps.append(tr("a step down for characteristics that sum to {sum}", sum=signed(total)))
    elif total >= STRONG_SUM:
        ratio = _step_up(ratio)
        steps.append(tr("a step up for characteristics that sum to {sum}", sum=total))
    if rank is PowerIndicator.BOSS:
        ratio = _step_up(ratio)
        steps.append(tr("a step up for a Boss"))
    elif rank is not PowerIndicator.STANDARD:
        ratio = (ratio + _step_up(ratio)) / 2
        steps.append(tr("half a step up for a Mini-Boss"))
    is_book = len(steps) == 1 and size in BOOK_RATIOS
    return Derived(ratio, tr("; ").join(steps), "book" if is_book else "house")


def ratio_text(ratio: Fraction) -> str:
    """A ratio as a stat block prints it: “1/3”, “1.5” or “1 1/3”."""
    if ratio < 1:
        return str(ratio)
    whole, rest = divmod(ratio, 1)
    return decimal(float(ratio)) if ratio.denominator in (1, 2, 4) else f"{whole} {rest}"


def power(creature: D20Creature) -> Derived[PowerIndicator]:
    """The power indicator. It is judged at the file's level, and is the same at every other."""
    hp, damage = boss_hit_points(creature), boss_damage(creature)
    working = f"{hp.working} ({source_label(hp.source)}); {damage.working}"
    return Derived(list(PowerIndicator)[hp.value + 2 * damage.value], working, "house")


def boss_hit_points(creature: D20Creature) -> Derived[bool]:
    """A creature has a boss's HP when its base HP is above the band for its size."""
    hp, (low, high) = creature.base_hp, tables.BASE_HP_BANDS[creature.size]
    if hp > high:
        message = mark("base HP {hp} is above {size}'s {low}–{high}")
    elif hp >= low:
        message = mark("base HP {hp} is within {size}'s {low}–{high}")
    else:
        message = mark("base HP {hp} is below {size}'s {low}–{high}")
    working = tr(message, hp=hp, size=Size(creature.size).label, low=low, high=high)
    return Derived(hp > high, working, "book" if creature.size in tables.BOOK_BANDS else "house")


def boss_mean(level: int) -> int:
    """[house] The lowest mean damage in a round that counts as a boss's."""
    return tables.DAMAGE_PER_LEVEL["boss"] * level


def boss_damage(creature: D20Creature) -> Derived[bool]:
    """[house] A creature has a boss's damage on the boss curve, or when its best round does."""
    if creature.damage_curve == "boss":
        return Derived(True, tr("it is on the boss damage curve"), "house")
    levelled, limit = at_level(creature), boss_mean(creature.level)
    rounds = (
        sum(levelled.base_damage(a.kind, a.damage).value.mean for a in combos.strikes(choice))
        for choice in combos.choices(creature.attacks)
    )
    best = max(rounds, default=0)
    if best >= limit:
        message = mark("its best round averages {mean}, at least {limit} (3 × level)")
    else:
        message = mark("its best round averages {mean}, under {limit} (3 × level)")
    return Derived(best >= limit, tr(message, mean=decimal(best), limit=limit), "house")


def _step_up(ratio: Fraction) -> Fraction:
    return ratio + 1 if ratio >= 1 else Fraction(1, ratio.denominator - 1)


def _step_down(ratio: Fraction) -> Fraction:
    return ratio - 1 if ratio > 1 else Fraction(1, min(3, ratio.denominator + 1))
