"""SAGE's two rolls: the Action Total and the wound."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.sim.bounds import at_least
from designer.sim.dice import DiceSource

FAILED: Final = -1  # below every total, and a tie only with another failure
_FAILING_PAIR: Final = 2
_SOARING_PAIR: Final = 12


@mypyc_attr(acyclic=True)
class Total:
    """An Action Total, and how it came about."""

    def __init__(self, first: i64, second: i64, further: i64, stat: i64, bonus_dice: i64) -> None:
        self.first = first
        self.second = second
        self.further = further  # what the dice after the base two came to
        self.stat = stat
        self.bonus_dice = bonus_dice
        self.value = total_of(first + second, further, stat)

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.first,
            self.second,
            self.further,
            self.stat,
            self.bonus_dice,
        )

    @property
    def is_critical(self) -> bool:
        return self.first + self.second == _SOARING_PAIR

    @property
    def double(self) -> i64:
        """The face that both base dice show, or 0."""
        return self.first if self.first == self.second else 0


def total_of(pair: i64, further: i64, stat: i64) -> i64:
    """[book] Base dice of 2 fail, whatever the total. A total is at least 0."""
    return FAILED if pair == _FAILING_PAIR else at_least(0, pair + further + stat)


def further_dice(pair: i64, bonus_dice: i64) -> tuple[i64, i64]:
    """[book] Those added and those taken off. Base dice of 12 add one, once."""
    if pair == _FAILING_PAIR:
        return 0, 0
    return at_least(0, bonus_dice) + (pair == _SOARING_PAIR), at_least(0, -bonus_dice)


def action_total(dice: DiceSource, stat: i64, bonus_dice: i64) -> Total:
    """[book] 2D + a stat. Bonus and penalty dice have cancelled one for one."""
    first, second = dice.die(6), dice.die(6)
    added, taken = further_dice(first + second, bonus_dice)
    return Total(first, second, dice.dice(added) - dice.dice(taken), stat, bonus_dice)


def wound_of(rolled: i64, least: i64, halved: bool, armour: i64) -> i64:
    """[book] Dice less armour, at least 0. [house] Half damage rounds up, before armour."""
    damage = max(rolled, least)
    return at_least(0, ((damage + 1) // 2 if halved else damage) - armour)
