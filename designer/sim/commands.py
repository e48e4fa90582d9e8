"""The commands with which a referee drives a fight.

A command names figures by their numbers, and an attack or a power by its index in the figure's
profile. `apply` hands it to `rules.py`, which the tactics call directly.
"""

from dataclasses import dataclass

from designer.sim import rules, turns
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Refusal
from designer.sim.state import Outcome


@dataclass(frozen=True)
class Move:
    figure: int
    position: int


@dataclass(frozen=True)
class Attack:
    figure: int
    attack: int
    target: int


@dataclass(frozen=True)
class UsePower:
    figure: int
    power: int
    target: int
    others: tuple[int, ...] = ()  # further targets, which only `insist` heeds


@dataclass(frozen=True)
class EndTurn:
    figure: int


Command = Move | Attack | UsePower | EndTurn


def start_turn(fight: Fight) -> Figure | None:
    """Begins a turn if none has begun, and returns whose it is. None if the fight is over."""
    while fight.active is None and fight.outcome is Outcome.GOING:
        turns.begin_turn(fight)
        if fight.active is None:
            turns.end_turn(fight)
    return fight.active


def apply(fight: Fight, command: Command) -> Refusal | None:
    """Carries out a command in the turn that has begun, or else says why the rules refuse it.

    Ending a turn begins the next one.
    """
    if fight.outcome is not Outcome.GOING:
        return Refusal.FIGHT_IS_OVER
    figure, figures = fight.active, fight.by_number
    if figure is None or figure.number != command.figure:
        return Refusal.NOT_ITS_TURN
    match command:
        case Move(_, position):
            return rules.move(fight, figure, position, figure.nearest_foe())
        case Attack(_, attack, target):
            attacks = figure.profile.attacks
            if 0 <= attack < len(attacks) and 0 <= target < len(figures):
                return rules.attack(fight, figure, attacks[attack], figures[target])
        case UsePower(_, power, target):
            if 0 <= power < len(figure.all_slots) and 0 <= target < len(figures):
                return rules.use_power(fight, figure, figure.all_slots[power], figures[target])
        case EndTurn():
            turns.end_turn(fight)
            start_turn(fight)
            return None
    return Refusal.NO_SUCH_THING


def insist(fight: Fight, command: Move | Attack | UsePower) -> Refusal | None:
    """Carries out a command whatever the rules say, and returns what they have against it."""
    figure, figures = fight.by_number[command.figure], fight.by_number
    match command:
        case Move(_, position):
            refusal = rules.check_move(fight, figure, position)
            if refusal is None:
                rules.make_move(fight, figure, position, figure.nearest_foe())
            else:
                rules.arrive(fight, figure, position, figure.nearest_foe())
        case Attack(_, attack, target):
            weapon = figure.profile.attacks[attack]
            refusal = rules.check_attack(fight, figure, weapon, figures[target])
            rules.make_attack(fight, figure, weapon, figures[target])
        case UsePower(_, power, target, others):
            slot, chosen = figure.all_slots[power], [figures[n] for n in (target, *others)]
            refusal = rules.check_power(fight, figure, slot, chosen[0])
            figure.chosen_targets = chosen
            try:
                rules.make_use(fight, figure, slot, chosen[0])
            finally:
                figure.chosen_targets = []
    return refusal
