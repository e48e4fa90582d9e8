"""The one clock: it counts down every condition and every cooldown.

Most conditions count their victim's own turns. Cooldowns, regeneration and SAGE's spells count
rounds. Whatever reaches 0 is over.
"""

from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.state import Condition


def begin_turn(figure: Figure) -> None:
    """Marks the conditions that this turn counts for. One gained later keeps all of its turns."""
    for condition in figure.conditions:
        condition.counts_this_turn = not condition.kind.counts_rounds


def end_turn(fight: Fight, figure: Figure) -> None:
    for condition in figure.conditions.copy():
        if condition.counts_this_turn:
            condition.counts_this_turn = False
            _count_down(fight, figure, condition)


def end_round(fight: Fight, figure: Figure) -> None:
    """Lets each of a figure's conditions have its effect for the round, and then counts it."""
    for condition in figure.conditions.copy():
        if figure.is_up and condition in figure.conditions:
            condition.kind.on_round_end(fight, figure, condition)
            if condition.kind.counts_rounds:
                _count_down(fight, figure, condition)


def begin_round(figure: Figure) -> None:
    figure.has_cooldowns = False
    for slot in figure.all_slots:
        if slot.rounds_to_wait > 0:
            slot.rounds_to_wait -= 1
            figure.has_cooldowns |= slot.rounds_to_wait > 0


def _count_down(fight: Fight, figure: Figure, condition: Condition) -> None:
    if condition.remaining > 0:
        condition.remaining -= 1
        if condition.remaining == 0 and figure.is_up and condition in figure.conditions:
            fight.end_condition(figure, condition)
            condition.kind.on_expiry(fight, figure)
