"""SAGE's webs and grabs. A web has a target number to break. In a grab, the holder rolls."""

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ConditionKind, ConditionSpec, Rider
from designer.sim.sage import events, stats, strikes
from designer.sim.sage.rolls import ActionTotal
from designer.sim.state import Condition

_WORTH_OF_A_HOLD: Final = 1.0  # in points of damage


class _Grabbed(ConditionKind):
    """[house] A held figure spends its strikes on escaping, and can only fend off."""

    def before_acting(self, fight: Fight, figure: Figure, condition: Condition) -> None:
        while strikes.left(figure) > 0:
            strikes.spend_one(figure)
            if _breaks_free(fight, figure, condition):
                fight.end_condition(figure, condition)
                return

    def on_round_end(self, fight: Fight, figure: Figure, condition: Condition) -> None:
        """[house] A squeeze goes past armour."""
        squeeze = condition.spec.amount
        if squeeze.highest > 0:
            if fight.recording:
                fight.emit(events.Squeezed(figure.number, condition.source))
            fight.wound(figure, fight.roll(squeeze), fight.by_number[condition.source])

    def ends_with_source(self, condition: Condition) -> bool:
        """[house] A web outlasts its spider, but a grab ends with its holder."""
        return not condition.spec.escape_target


GRABBED: Final = _Grabbed("grabbed", {"held": True})
GRABBED.counts_as, GRABBED.is_ailment = "held", True
GRABBED.hindrance = 0.6  # less than 1, since its victim is often free before its turns are up


class HoldRider(Rider):
    """An attack that holds its victim, unless that is held already."""

    def __init__(self, on_quickness: bool, escape_target: i64, squeeze: Amount) -> None:
        spec = ConditionSpec(GRABBED, "", 0, squeeze, {})
        spec.escapes_on_quickness, spec.escape_target = on_quickness, escape_target
        self.spec = spec

    def apply(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        if not victim.modifiers.held:
            attacker.has_grabbed = True
            fight.give_condition(victim, self.spec, attacker)

    def harm(self, victim: Figure) -> float:
        return self.spec.amount.mean

    def hindrance(self) -> float:
        return _WORTH_OF_A_HOLD


def _breaks_free(fight: Fight, figure: Figure, hold: Condition) -> bool:
    modifiers, needs = figure.modifiers, hold.spec.escape_target
    skill = modifiers.dodge_dice if hold.spec.escapes_on_quickness else modifiers.might_dice
    effort = _roll(fight, figure, hold, skill)
    grip = None if needs else _roll(fight, fight.by_number[hold.source], hold, 0)
    if fight.recording:
        purpose, against = events.RollPurpose.ESCAPE, needs if grip is None else grip
        fight.emit(events.RolledFor(purpose, figure.number, effort, against, hold.source))
    return effort.value >= needs if grip is None else effort.value > grip.value


def _roll(fight: Fight, figure: Figure, hold: Condition, bonus_dice: i64) -> ActionTotal:
    stat = stats.quickness(figure) if hold.spec.escapes_on_quickness else stats.strength(figure)
    return stats.roll(fight, figure, stat, bonus_dice)
