"""Whether a power is worth more than an attack."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.games.terms import Trigger
from designer.sim.ai.movement import willing_to_go
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Slot
from designer.sim.hooks import Action
from designer.sim.matchup import Matchup
from designer.sim.profile import AttackProfile

_EAGERNESS: Final = 1000.0  # so that a power which the plan says always to use beats any attack


@mypyc_attr(acyclic=True)
class PowerChoice:
    def __init__(self, slot: Slot, target: Figure, squares: i64) -> None:
        self.slot = slot
        self.target = target
        self.squares = squares  # to move first


def best_power(
    fight: Fight, figure: Figure, to_beat: float, stride: i64, barred_kinds: i64 = 0
) -> PowerChoice | None:
    """The power that is worth most, if any is worth more than `to_beat` points of damage."""
    best: PowerChoice | None = None
    is_early = fight.round < figure.style.first_power_round
    for slot in figure.slots:
        action = slot.action
        if not slot.is_ready() or action.source_bit & barred_kinds:
            continue
        if is_early and not slot.is_plain_attack:
            continue
        target = action.target(fight, figure, stride)
        if target is None:
            continue
        squares = figure.gap_to(target, action.reach)
        if squares > 0 and willing_to_go(fight, figure, target, action.reach, 1) < squares:
            continue
        worth = action.worth(fight, figure, target) * (_EAGERNESS if slot.is_eager else 1.0)
        style = figure.style
        worth *= style.favours_hindering if action.is_for_foes else style.favours_helping
        if worth > to_beat:
            best, to_beat = PowerChoice(slot, target, squares), worth
    return best


def harm_after_hit(figure: Figure, attack: AttackProfile, matchup: Matchup) -> float:
    """The mean damage of the abilities that a hit with this attack triggers."""
    return sum([matchup.actions[action.index] for action in _triggered_by(figure, attack)], 0.0)


def hindrance_after_hit(figure: Figure, attack: AttackProfile, matchup: Matchup) -> float:
    """A point for each ability that a hit triggers and that does no damage, to break ties."""
    return float(sum([not matchup.actions[a.index] for a in _triggered_by(figure, attack)]))


def _triggered_by(figure: Figure, attack: AttackProfile) -> list[Action]:
    actions = [slot.action for slot in figure.reactions]
    return [a for a in actions if a.trigger is Trigger.HIT and a.is_triggered_by(attack)]
