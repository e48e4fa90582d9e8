"""A SAGE figure's stats and strikes as they stand now."""

from mypy_extensions import i64

from designer.sim.bounds import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.profile import SageStat
from designer.sim.sage.rolls import Total, action_total


def strength(figure: Figure) -> i64:
    return _unless_weary(figure, figure.profile.strength) + figure.modifiers.strength


def quickness(figure: Figure) -> i64:
    return _unless_weary(figure, figure.profile.quickness)


def speed(figure: Figure) -> i64:
    """The squares of a normal move."""
    return figure.modifiers.speed_from(quickness(figure))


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


def roll(fight: Fight, figure: Figure, stat: i64, bonus_dice: i64) -> Total:
    """[book] All that is done in a fog is at −1D."""
    return action_total(fight.dice, stat, bonus_dice - figure.modifiers.fogged)


def strikes(figure: Figure, combo_length: i64) -> i64:
    """[house] A hero has his Actions, a creature its combo's, and an Elite the greater."""
    profile = figure.profile
    return at_least(
        combo_length, profile.weary_strikes if figure.modifiers.weary else profile.strikes
    )


def has_strike(figure: Figure, for_melee: bool) -> bool:
    """[book] The strikes of Extra Attack and of a fury are for melee alone."""
    if for_melee and figure.melee_strikes_spent < figure.modifiers.melee_strikes:
        return True
    return strikes_left(figure) > 0


def spend_strike(figure: Figure, in_melee: bool) -> None:
    if in_melee and figure.melee_strikes_spent < figure.modifiers.melee_strikes:
        figure.melee_strikes_spent += 1
    else:
        figure.strikes_spent += 1


def strikes_left(figure: Figure) -> i64:
    combo = figure.combo
    combo_length = figure.profile.longest_combo if combo is None else len(combo)
    return strikes(figure, combo_length) + figure.modifiers.attacks - figure.strikes_spent


def spend_all_strikes(figure: Figure) -> None:
    figure.strikes_spent += at_least(0, strikes_left(figure))
    figure.melee_strikes_spent = figure.modifiers.melee_strikes


def when_weary(stat: i64) -> i64:
    return stat // 2


def _unless_weary(figure: Figure, stat: i64) -> i64:
    return when_weary(stat) if figure.modifiers.weary else stat
