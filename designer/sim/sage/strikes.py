"""The strikes that a SAGE figure has in a round, and how it spends them.

Attacks, striking back, spells, skills, potions and a hero's run each cost one strike.
"""

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import at_least
from designer.sim.figure import Figure
from designer.sim.profile import AttackProfile

_NOT_IN_COMBO: Final[i64] = -1


def per_round(figure: Figure, combo_length: i64) -> i64:
    """[house] A hero has his Actions, a creature its combo's attacks, and an Elite the greater."""
    profile = figure.profile
    actions = profile.weary_strikes if figure.modifiers.weary else profile.strikes
    return at_least(combo_length, actions)


def left(figure: Figure) -> i64:
    """The strikes that a figure has left, apart from those that are for melee alone."""
    return _left_with(figure, figure.combo_length)


def has_one(figure: Figure, for_melee: bool) -> bool:
    return (for_melee and _has_melee_strike(figure)) or left(figure) > 0


def spend_one(figure: Figure) -> None:
    figure.strikes_spent += 1


def spend_all(figure: Figure) -> None:
    figure.strikes_spent += at_least(0, left(figure))
    figure.melee_strikes_spent = figure.modifiers.melee_strikes


def has_spare_shots(figure: Figure) -> bool:
    """Whether the strikes beyond a figure's combo may be shots, and not only melee attacks."""
    return figure.profile.has_actions or figure.modifiers.per_round > 0


def can_make(figure: Figure, attack: AttackProfile) -> bool:
    """[house] A creature makes the attacks of one combo, in order. Further strikes are free."""
    length = attack.combo_length if figure.combo < 0 else figure.combo_length
    skipped: i64 = 0
    if figure.attacks_made < length:
        skipped = _skipped(figure, attack)
        if skipped == _NOT_IN_COMBO:
            return False
    elif attack.reach > 0 and not has_spare_shots(figure):
        return False
    return _left_with(figure, length) > skipped or (attack.reach == 0 and _has_melee_strike(figure))


def spend_on(figure: Figure, attack: AttackProfile) -> None:
    """Pays for an attack that `can_make` allows. [house] Attacks that it passes over are lost."""
    if figure.combo < 0:
        figure.combo, figure.combo_length = attack.combo, attack.combo_length
    skipped: i64 = 0
    if figure.attacks_made < figure.combo_length:
        skipped = _skipped(figure, attack)
    figure.attacks_made += skipped + 1
    figure.strikes_spent += skipped
    if attack.reach == 0 and _has_melee_strike(figure):
        figure.melee_strikes_spent += 1
    else:
        figure.strikes_spent += 1


def _left_with(figure: Figure, combo_length: i64) -> i64:
    return per_round(figure, combo_length) + figure.modifiers.per_round - figure.strikes_spent


def _has_melee_strike(figure: Figure) -> bool:
    """[book] The strikes of Extra Attack and of a fury are for melee alone."""
    return figure.melee_strikes_spent < figure.modifiers.melee_strikes


def _skipped(figure: Figure, attack: AttackProfile) -> i64:
    """How many attacks of its combo a figure must pass over to come to this one."""
    if figure.combo >= 0 and attack.combo != figure.combo:
        return _NOT_IN_COMBO
    if not attack.combo_is_mixed:
        return 0
    combo, index = figure.profile.combos[attack.combo], figure.attacks_made
    while index < attack.combo_length:
        if combo[index] is attack:
            return index - figure.attacks_made
        index += 1
    return _NOT_IN_COMBO
