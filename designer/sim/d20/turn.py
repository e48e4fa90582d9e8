"""[book] What a d20 turn allows: a move and then an action, or two moves.

The action is one ability, or the attacks of one combo.
"""

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import at_least
from designer.sim.figure import Figure
from designer.sim.profile import AttackProfile

_MOVES_PER_TURN: Final = 2


def speed(figure: Figure) -> i64:
    """The metres of one move."""
    return figure.modifiers.modified_speed(figure.profile.speed)


def free_move(figure: Figure) -> i64:
    """How far a figure can move and still act."""
    return 0 if figure.moves_spent else speed(figure)


def moves_left(figure: Figure) -> i64:
    return 0 if figure.attacks_made else _MOVES_PER_TURN - figure.moves_spent


def spend_moves(figure: Figure, metres: i64) -> None:
    """A part of a move costs the whole of it."""
    one_move = at_least(1, speed(figure))  # a referee may move one that has no speed
    figure.moves_spent += (metres + one_move - 1) // one_move


def has_action(figure: Figure) -> bool:
    return figure.moves_spent < _MOVES_PER_TURN and not figure.attacks_made


def has_attack(figure: Figure, attack: AttackProfile) -> bool:
    """[house] A boost lets a figure repeat attacks of its combo, or makes it give some up."""
    extra = figure.modifiers.per_round
    if figure.attacks_made >= attack.combo_length + extra:
        return False
    if not figure.attacks_made:
        return has_action(figure)
    if attack.combo != figure.combo:
        return False
    return not attack.combo_is_mixed or _repeats(figure, attack) <= at_least(0, extra)


def spend_attack(figure: Figure, attack: AttackProfile) -> None:
    figure.combo = attack.combo
    figure.attacks_made += 1
    if attack.combo_is_mixed:
        figure.combo_attacks_made.append(attack.index)


def _repeats(figure: Figure, attack: AttackProfile) -> i64:
    """How many attacks would be beyond those that the combo lists, if this one were made too."""
    beyond = [*figure.combo_attacks_made, int(attack.index)]
    for listed in figure.profile.combos[attack.combo]:
        if listed.index in beyond:
            beyond.remove(listed.index)
    return len(beyond)
