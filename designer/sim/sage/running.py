"""Moving in SAGE. [house] A figure may run once in its turn."""

from typing import Final

from mypy_extensions import i64

from designer.games.sage import tables
from designer.sim.dice import RollFor
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.sage import stats, strikes

MOVES_PER_RUN: Final[i64] = tables.MOVES_PER_RUN


def speed(figure: Figure) -> i64:
    """[book] A normal move is a figure's Quickness in squares."""
    return figure.modifiers.modified_speed(stats.quickness(figure))


def sure_run(figure: Figure) -> i64:
    """The squares that a figure can run without the dice of Fleet-footed."""
    return MOVES_PER_RUN * speed(figure)


def longest_run(figure: Figure) -> i64:
    """The squares that a figure could still run in this turn, with the best of dice."""
    if figure.moves_spent or (figure.profile.has_actions and strikes.left(figure) <= 0):
        return 0
    return sure_run(figure) + 6 * figure.modifiers.run_dice


def roll_run(fight: Fight, figure: Figure, squares: i64) -> i64:
    """[book] Fleet-footed adds its dice to a run. They are rolled only if they are needed."""
    sure = sure_run(figure)
    if squares <= sure:
        return squares
    fight.announce(figure, RollFor.AMOUNT)
    return min(squares, sure + fight.dice.d6(figure.modifiers.run_dice))


def pay_for_run(figure: Figure) -> None:
    """[house] A run costs a strike only if the runner has Actions."""
    figure.moves_spent = 1
    if figure.profile.has_actions:
        strikes.spend_one(figure)
