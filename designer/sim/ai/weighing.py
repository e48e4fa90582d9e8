"""Whether an action is worth more than an attack."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.games.terms import Trigger
from designer.sim.ai.movement import willing_to_go
from designer.sim.bounds import at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side, Slot
from designer.sim.hooks import Action, ActionKind
from designer.sim.matchup import Matchup
from designer.sim.profile import AttackProfile

_MAX_UNEVEN: Final = 4.0
_EAGERNESS: Final = 1000.0


@mypyc_attr(acyclic=True)
class Pick:
    def __init__(self, slot: Slot, target: Figure, squares: i64) -> None:
        self.slot = slot
        self.target = target
        self.squares = squares  # to go first


def best_action(
    fight: Fight,
    figure: Figure,
    to_beat: float,
    stride: i64,
    barred: list[ActionKind] | None = None,
) -> Pick | None:
    best: Pick | None = None
    for slot in figure.slots:
        action = slot.action
        if not slot.is_ready(fight.round) or (barred is not None and action.source in barred):
            continue
        target = action.target(fight, figure, stride)
        if target is None:
            continue
        squares = at_least(0, figure.gap_to(target) - action.reach)
        if squares > 0 and willing_to_go(fight, figure, target, action.reach, 1) < squares:
            continue
        worth = action.worth(fight, figure, target) * (_EAGERNESS if slot.eager else 1.0)
        if worth > to_beat:
            best, to_beat = Pick(slot, target, squares), worth
    return best


def harm_after_hit(figure: Figure, attack: AttackProfile, matchup: Matchup) -> float:
    """The mean damage of the abilities that a hit with this attack sets off."""
    return sum([matchup.actions[each.index] for each in _set_off_by(figure, attack)], 0.0)


def hindrance_after_hit(figure: Figure, attack: AttackProfile, matchup: Matchup) -> float:
    """A point for each of them that does no damage, to settle which attack to make."""
    return float(sum([not matchup.actions[each.index] for each in _set_off_by(figure, attack)]))


def _set_off_by(figure: Figure, attack: AttackProfile) -> list[Action]:
    actions = [slot.action for slot in figure.reactions]
    return [each for each in actions if each.trigger is Trigger.HIT and each.goes_with(attack)]


def worth_of_saving(side: Side, damage: float) -> float:
    """Damage healed or prevented, as damage dealt.

    It buys the side the time that its foes take to deal so much, and in that time it deals this.
    """
    ours, theirs = _danger(side), _danger(side.foes)
    if ours >= theirs * _MAX_UNEVEN:
        return damage * _MAX_UNEVEN
    return damage * max(ours / theirs, 1 / _MAX_UNEVEN)


def rounds_left(side: Side, most: float) -> float:
    """Until its foes are down, or that many. What pays off later is wasted."""
    hp: i64 = 0
    for foe in side.foes.standing:
        hp += foe.hp
    danger = _danger(side)
    return most if float(hp) >= most * danger else float(hp) / danger


def _danger(side: Side) -> float:
    total = 0.0
    for figure in side.standing:
        total += figure.danger
    return total
