"""SAGE's two rolls: the Action Total and the wound."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.sim.dice import DiceSource, at_least

FAILED: Final = -1  # below every total, and a tie only with another failure
_FAILING_PAIR: Final = 2
CRITICAL_PAIR: Final = 12


@mypyc_attr(acyclic=True)
class ActionTotal:
    """The result of a roll, with the dice that made it."""

    def __init__(self, first: i64, second: i64, extra: i64, stat: i64, bonus_dice: i64) -> None:
        self.first = first
        self.second = second
        self.extra = extra  # the sum of the dice beyond the two base dice
        self.stat = stat
        self.bonus_dice = bonus_dice
        self.value = total_of(first + second, extra, stat)

    @property
    def is_critical(self) -> bool:
        return self.first + self.second == CRITICAL_PAIR

    @property
    def double(self) -> i64:
        """The face that both base dice show, or 0."""
        return self.first if self.first == self.second else 0


def total_of(pair: i64, extra: i64, stat: i64) -> i64:
    """[book] Base dice of 2 fail, whatever the total. A total is at least 0."""
    if pair == _FAILING_PAIR:
        return FAILED
    return at_least(0, pair + extra + stat)


def extra_dice(pair: i64, bonus_dice: i64) -> tuple[i64, i64]:
    """[book] How many dice are added, and how many subtracted. Base dice of 12 add one, once."""
    if pair == _FAILING_PAIR:
        return 0, 0
    return at_least(0, bonus_dice) + (pair == CRITICAL_PAIR), at_least(0, -bonus_dice)


def action_total(dice: DiceSource, stat: i64, bonus_dice: i64) -> ActionTotal:
    """[book] 2D + a stat. Bonus and penalty dice have cancelled one for one."""
    first, second, extra = action_dice(dice, bonus_dice)
    return ActionTotal(first, second, extra, stat, bonus_dice)


def action_dice(dice: DiceSource, bonus_dice: i64) -> tuple[i64, i64, i64]:
    """The two base dice of an Action Total, and the sum of the rest."""
    first, second = dice.die(6), dice.die(6)
    added, taken = extra_dice(first + second, bonus_dice)
    if added == 0 and taken == 0:
        return first, second, 0
    return first, second, dice.d6(added) - dice.d6(taken)


def wound_of(rolled: i64, minimum: i64, halved: bool, armour: i64) -> i64:
    """[book] A wound is the damage less armour. [house] Half damage rounds up, before armour."""
    damage = at_least(minimum, rolled)
    return at_least(0, ((damage + 1) >> 1 if halved else damage) - armour)
