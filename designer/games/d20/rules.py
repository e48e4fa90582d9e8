"""A d20 creature's numbers at its level, each with its working."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from designer.games.d20 import tables
from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import D20Attack, D20Creature
from designer.i18n import mark
from designer.model import combos
from designer.model.derived import Derived, total, within
from designer.model.dice import Dice, signed
from designer.model.labels import LabelledEnum


class Power(LabelledEnum):
    """[book] The power indicator: whether a creature has a boss's HP, its damage, or both."""

    STANDARD = "Standard", mark("Standard")
    MINI_BOSS_HP = "Mini-Boss (HP)", mark("Mini-Boss (HP)")
    MINI_BOSS_DAMAGE = "Mini-Boss (DM)", mark("Mini-Boss (DM)")
    BOSS = "Boss", mark("Boss")


@dataclass(frozen=True)
class LevelledCreature:
    """A creature is a template; this is the template worked out at one level."""

    creature: D20Creature
    level: int
    own_hp: int | None = None  # as an encounter's row may give

    @property
    def name(self) -> str:
        return self.creature.name

    def summoned(self, creature: D20Creature) -> "LevelledCreature":
        """[house] What it summons goes up and down in level as it does."""
        return LevelledCreature(
            creature, LEVEL.clamp(creature.level + self.level - self.creature.level)
        )

    def hit_points(self) -> Derived[int]:
        if self.own_hp:
            return Derived(self.own_hp, "set in the encounter", "house")
        base, con = self.creature.base_hp, self.creature.characteristics.con
        grown = (base * self.level, f"base HP {base} × level {self.level}")
        return within(total("book", grown, (con, "CON")), 1)

    def initiative(self) -> Derived[int]:
        return total("book", (10, ""), (self.creature.characteristics.dex, "DEX"))

    def physical_defence(self) -> Derived[int]:
        return self._defence(self.creature.characteristics.con, "CON", self.creature.def_phy_bonus)

    def magical_defence(self) -> Derived[int]:
        return self._defence(self.creature.characteristics.wis, "WIS", self.creature.def_mag_bonus)

    def _defence(self, value: int, name: str, bonus: int) -> Derived[int]:
        extra = [(bonus, "bonus")] if bonus else []
        return total("book", (10, ""), (2 * value, f"2 × {name}"), (self.level, "level"), *extra)

    def modifier(self, kind: str, bonus: int = 0) -> Derived[int]:
        stat = tables.ATTACK_STAT[kind]
        value = self.creature.characteristics.by_name()[stat]
        extra = [(bonus, "test bonus")] if bonus else []
        return total("book", (value, stat.upper()), (self.level, "level"), *extra)

    def test(self, attack: D20Attack) -> Derived[int]:
        return self.modifier(attack.kind, attack.test_bonus)

    def base_damage(self, kind: str, own: Dice | None) -> Derived[Dice]:
        if own is None:
            return curve(kind, self.level, self.creature.damage_curve)
        home = self.creature.level
        if self.level == home:
            return Derived(own, f"its own {own}", "house")
        mean = Fraction(own.mean)
        moved = own.plus(flat=floor(mean * self.level / home - mean))
        return Derived(moved, f"its own {own} at level {home}, in proportion {moved}", "house")

    def damage(self, attack: D20Attack) -> Derived[Dice]:
        base, bonus = self.base_damage(attack.kind, attack.damage), attack.damage_bonus
        working = base.working + (f", {signed(bonus)} damage bonus" if bonus else "")
        return Derived(base.value.plus(flat=bonus), working, base.source)


def at_level(creature: D20Creature, level: int | None = None) -> LevelledCreature:
    return LevelledCreature(creature, level or creature.level)


def dice_near(kind: str, target: Fraction | int) -> Dice:
    """[house] Mostly dice, the rest flat, averaging the target or just under."""
    mean = Fraction(tables.DIE[kind] + 1, 2)
    count = max(1, floor(tables.SHARE_IN_DICE * target / mean))
    return Dice(count, tables.DIE[kind], floor(target - count * mean))


def curve(kind: str, level: int, damage_curve: str = "standard") -> Derived[Dice]:
    """[house] One curve that passes through all six published damage figures."""
    per_level = tables.DAMAGE_PER_LEVEL[damage_curve]
    dice = dice_near(kind, per_level * level)
    published = damage_curve == "standard" and level in tables.PUBLISHED_DAMAGE_LEVELS
    working = f"{dice} on the {damage_curve} curve (about {per_level} × level, in d{dice.sides}s)"
    return Derived(dice, working, "book" if published else "house")


def critical_success(cha: int) -> Derived[int]:
    return Derived(
        tables.CRITICAL_SUCCESS.get(cha, 20), f"this or more, at CHA {signed(cha)}", "book"
    )


def critical_failure(cha: int) -> Derived[int]:
    return Derived(
        tables.CRITICAL_FAILURE.get(cha, 1), f"this or less, at CHA {signed(cha)}", "book"
    )


def reach(kind: str, given: int | None) -> int:
    """In metres; 0 is toe to toe."""
    return 0 if kind == tables.AttackKind.MELEE else given or tables.REACH


def boss_hit_points(creature: D20Creature) -> Derived[bool]:
    low, high = tables.BANDS[creature.size]
    above = creature.base_hp > high
    place = "above" if above else "within" if creature.base_hp >= low else "below"
    working = f"base HP {creature.base_hp} is {place} {creature.size.title()}'s {low}–{high}"
    return Derived(above, working, "book" if creature.size in tables.BOOK_BANDS else "house")


def boss_mean(level: int) -> int:
    """[house] The mean damage from which dice are boss-level."""
    return tables.DAMAGE_PER_LEVEL["boss"] * level


def boss_damage(creature: D20Creature) -> Derived[bool]:
    if creature.damage_curve == "boss":
        return Derived(True, "it is on the boss damage curve", "house")
    home, bar = at_level(creature), boss_mean(creature.level)
    rounds = (
        sum(home.base_damage(a.kind, a.damage).value.mean for a in combos.strikes(choice))
        for choice in combos.choices(creature.attacks)
    )
    best = max(rounds, default=0)
    working = f"its best round averages {best:g}, {'at least' if best >= bar else 'under'} {bar}"
    return Derived(best >= bar, f"{working} (3 × level)", "house")


def power(creature: D20Creature) -> Derived[Power]:
    """Judged at the file's level, and the same at every other."""
    hp, damage = boss_hit_points(creature), boss_damage(creature)
    working = f"{hp.working} ({hp.source}); {damage.working}"
    return Derived(list(Power)[hp.value + 2 * damage.value], working, "house")


def adversity(creature: D20Creature) -> Derived[Fraction]:
    if creature.adversity is not None:
        return Derived(creature.adversity, "pinned by the referee", "house")
    ratio = start = tables.ADVERSITY[creature.size]
    steps = [f"{creature.size.title()} starts at {ratio}"]
    summed, rank = sum(creature.characteristics.by_name().values()), power(creature).value
    if summed < 0:
        ratio = _step_down(ratio)
        steps.append(f"a step down for characteristics that sum to {signed(summed)}")
    elif summed >= tables.STRONG_SUM:
        ratio = _step_up(ratio)
        steps.append(f"a step up for characteristics that sum to {summed}")
    if rank is Power.BOSS:
        ratio = _step_up(ratio)
        steps.append("a step up for a Boss")
    elif rank is not Power.STANDARD:
        ratio = (ratio + _step_up(ratio)) / 2
        steps.append("half a step up for a Mini-Boss")
    as_printed = ratio == start and len(steps) == 1 and creature.size in tables.BOOK_ADVERSITY
    return Derived(ratio, "; ".join(steps), "book" if as_printed else "house")


def _step_up(ratio: Fraction) -> Fraction:
    return ratio + 1 if ratio >= 1 else Fraction(1, ratio.denominator - 1)


def _step_down(ratio: Fraction) -> Fraction:
    return ratio - 1 if ratio > 1 else Fraction(1, min(3, ratio.denominator + 1))


def ratio_text(ratio: Fraction) -> str:
    if ratio < 1:
        return str(ratio)
    whole, rest = divmod(ratio, 1)
    return f"{float(ratio):g}" if ratio.denominator in (1, 2, 4) else f"{whole} {rest}"
