"""A SAGE figure's stats, as its conditions leave them."""

from mypy_extensions import i64

from designer.sim.dice import RollFor
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.profile import SageStat
from designer.sim.sage.rolls import ActionTotal, action_total


def strength(figure: Figure) -> i64:
    return _current(figure, figure.profile.strength) + figure.modifiers.strength


def quickness(figure: Figure) -> i64:
    return _current(figure, figure.profile.quickness)


def value_of(figure: Figure, stat: SageStat) -> i64:
    if stat is SageStat.STRENGTH:
        return strength(figure)
    if stat is SageStat.QUICKNESS:
        return quickness(figure)
    if stat is SageStat.HEALTH:
        return figure.profile.hp
    return figure.profile.mind if stat is SageStat.MIND else figure.profile.spirit


def best_of(figure: Figure, several: list[SageStat]) -> i64:
    return max([value_of(figure, stat) for stat in several])


def roll(fight: Fight, figure: Figure, stat: i64, bonus_dice: i64) -> ActionTotal:
    """Rolls a figure's Action Total. [book] All that is done in a fog is at −1D."""
    fight.announce(figure, RollFor.ACTION_TOTAL)
    return action_total(fight.dice, stat, bonus_dice - figure.modifiers.fogged)


def when_weary(stat: i64) -> i64:
    """[book] After a fury, Strength and Quickness are halved."""
    return stat // 2


def _current(figure: Figure, stat: i64) -> i64:
    return when_weary(stat) if figure.modifiers.weary else stat
