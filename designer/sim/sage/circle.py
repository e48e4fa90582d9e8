"""[book] The Protective Circle, which the undead and the evil must win on Spirit to cross."""

from typing import ClassVar, Final

from mypy_extensions import i64

from designer.sim.ai.weighing import rounds_left, worth_of_saving
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Modifiers
from designer.sim.hooks import Action, ActionKind, Condition
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import events, rules, stats
from designer.sim.sage.spells import TWO_DICE

_BURN: Final = AttackProfile("Protective Circle", AttackRoll.SURE, TWO_DICE)
_BURN.magical = True


class ProtectiveCircle(Action):
    """As wide as its caster's Spirit."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.SPELL)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        for friend in user.side.standing:
            if 2 * friend.gap_to(user) <= user.profile.spirit:
                fight.give_condition(friend, Warded(user))

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        return any(is_unholy(foe) for foe in user.side.foes.figures)

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return None if user.modifiers.warded else user

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        """A round of the blows of those who are within a run."""
        kept_out = 0.0
        for foe in user.side.foes.standing:
            near = foe.gap_to(user) <= rules.MOVES_A_RUN * stats.speed(foe)
            if near and is_unholy(foe) and not foe.modifiers.inside_circle:
                kept_out += foe.matchups[user.kind].up_close.round_worth
        return worth_of_saving(user.side, kept_out) * rounds_left(user.side, 1.0)


class Warded(Condition):
    """[house] Until it moves."""

    label: ClassVar[str] = "in the circle"

    def __init__(self, caster: Figure) -> None:
        super().__init__()
        self.caster = caster

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.warded = True

    def on_move(self, fight: Fight, figure: Figure) -> None:
        fight.end_condition(figure, self)


class Inside(Condition):
    label: ClassVar[str] = "through the circle"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.inside_circle = True


def is_unholy(figure: Figure) -> bool:
    return figure.profile.undead or figure.profile.evil


def bars(attacker: Figure, target: Figure) -> bool:
    """Whether a circle stands between them, for a blow in melee."""
    return target.modifiers.warded and is_unholy(attacker) and not attacker.modifiers.inside_circle


def gets_through(fight: Fight, attacker: Figure, target: Figure) -> bool:
    """For a blow in melee. If a circle bars it and it loses the roll, it takes 2D."""
    if not bars(attacker, target):
        return True
    caster = next(each.caster for each in target.conditions if isinstance(each, Warded))
    push = stats.roll(fight, attacker, attacker.profile.spirit, 0)
    ward = stats.roll(fight, caster, caster.profile.spirit, 0)
    if fight.watched:
        fight.tell(events.Tested(events.Matter.CIRCLE, attacker.number, push, ward, caster.number))
    if push.value > ward.value:
        fight.give_condition(attacker, Inside())
    elif push.value < ward.value:
        rules.land(fight, caster, _BURN, attacker)
    return push.value > ward.value
