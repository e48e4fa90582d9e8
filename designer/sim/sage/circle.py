"""[book] The Protective Circle, which the undead and the evil must win on Spirit to cross."""

from typing import Final

from mypy_extensions import i64

from designer.sim.estimates import rounds_left, worth_of_saving
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Action, ActionKind
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import attacks, events, running, stats
from designer.sim.sage.conditions import IN_CIRCLE, THROUGH_CIRCLE, lasting
from designer.sim.sage.spells import TWO_DICE

_BURN: Final = AttackProfile("", AttackRoll.SURE, TWO_DICE)
_BURN.magical = True


class ProtectiveCircle(Action):
    """The circle is drawn round its caster, and is as wide as the caster's Spirit."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.SPELL)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        for friend in user.side.standing:
            if fight.board.in_area(friend.position, user.position, user.profile.spirit):
                fight.give_condition(friend, lasting(IN_CIRCLE), user)

    def allows_friend(self, user: Figure, friend: Figure) -> bool:
        return friend is user

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        return any(_is_unholy(foe) for foe in user.side.foes.figures)

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return None if user.modifiers.warded else user

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        """A circle is worth one round of the blows of the unholy foes who are within a run."""
        kept_out = 0.0
        for foe in user.side.foes.standing:
            is_near = foe.gap_to(user, 0) <= running.sure_run(foe)
            if is_near and _is_unholy(foe) and not foe.modifiers.inside_circle:
                kept_out += foe.matchups[user.kind].in_melee.round_worth
        return worth_of_saving(user.side, kept_out) * rounds_left(user.side, 1.0)


def is_between(attacker: Figure, target: Figure) -> bool:
    """Whether a circle stands in the way of a melee attack."""
    return target.modifiers.warded and _is_unholy(attacker) and not attacker.modifiers.inside_circle


def gets_through(fight: Fight, attacker: Figure, target: Figure) -> bool:
    """Whether a melee attacker reaches its target. One that loses the roll to cross takes 2D."""
    circle = target.find_condition(IN_CIRCLE.name) if is_between(attacker, target) else None
    if circle is None:
        return True
    caster = fight.by_number[circle.source]
    push = stats.roll(fight, attacker, attacker.profile.spirit, 0)
    ward = stats.roll(fight, caster, caster.profile.spirit, 0)
    if fight.recording:
        purpose = events.RollPurpose.CIRCLE
        fight.emit(events.RolledFor(purpose, attacker.number, push, ward, caster.number))
    if push.value > ward.value:
        fight.give_condition(attacker, lasting(THROUGH_CIRCLE), attacker)
    elif push.value < ward.value:
        attacks.hit(fight, caster, _BURN, attacker)
    return push.value > ward.value


def _is_unholy(figure: Figure) -> bool:
    return figure.profile.undead or figure.profile.evil
