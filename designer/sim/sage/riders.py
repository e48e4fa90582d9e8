"""Poison, webs and grabs."""

from typing import ClassVar, Final

from mypy_extensions import i64

from designer.model.dice import Dice
from designer.sim.ai.weighing import worth_of_saving
from designer.sim.conditions import ConditionSpec, Given
from designer.sim.dice import Amount
from designer.sim.effects import GiveCondition
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Modifiers, Status
from designer.sim.hooks import Condition, Rider
from designer.sim.sage import chances, events, stats
from designer.sim.sage.rolls import Total, action_total

_WORTH_OF_A_HOLD: Final = 1.0


class PoisonRider(Rider):
    """[book] Its Strength against the victim's Health. [house] It goes past armour."""

    def __init__(self, strength: i64, damage: Amount) -> None:
        self.strength = strength
        self.damage = damage

    def land(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        venom = action_total(fight.dice, self.strength, 0)
        health = action_total(fight.dice, victim.profile.hp, 0)
        if fight.watched:
            matter = events.Matter.POISON
            fight.tell(events.Tested(matter, attacker.number, venom, health, victim.number))
        if venom.value > health.value:
            self.take_hold(fight, attacker, victim)

    def take_hold(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        fight.wound(victim, fight.roll(self.damage), attacker)

    def harm(self, victim: Figure) -> float:
        return chances.chance_to_beat(self.strength, 0, victim.profile.hp, 0) * self.dose(victim)

    def dose(self, victim: Figure) -> float:
        return self.damage.mean


class SleepPoison(PoisonRider):
    """[house] A sleeper is out of the fight, but keeps its Health."""

    def take_hold(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        fight.take_out(victim, Status.ASLEEP)

    def dose(self, victim: Figure) -> float:
        return float(victim.profile.hp)


class HoldRider(Rider):
    """A web has a number to break it. A grab has none, and its holder rolls instead."""

    def __init__(self, slippery: bool, needs: i64, squeeze: Amount) -> None:
        self.slippery = slippery  # escaped on Quickness, not Strength
        self.needs = needs
        self.squeeze = squeeze

    def land(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        if not victim.modifiers.held:
            attacker.has_grabbed = True
            fight.give_condition(victim, Held(self, attacker))

    def harm(self, victim: Figure) -> float:
        return self.squeeze.mean

    def hindrance(self) -> float:
        return _WORTH_OF_A_HOLD


class Held(Condition):
    """[house] Its victim spends its strikes on escaping, and can only fend off."""

    label: ClassVar[str] = "held"
    is_ailment: ClassVar[bool] = True

    def __init__(self, hold: HoldRider, holder: Figure) -> None:
        super().__init__()
        self.hold = hold
        self.holder = holder

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.held = True

    def burden(self, figure: Figure) -> float:
        return worth_of_saving(figure.side.foes, figure.danger) + self.hold.squeeze.mean

    def before_acting(self, fight: Fight, figure: Figure) -> None:
        while stats.has_strike(figure, for_melee=False):
            stats.spend_strike(figure, in_melee=False)
            if self._breaks_free(fight, figure):
                fight.end_condition(figure, self)
                return

    def on_round_end(self, fight: Fight, figure: Figure) -> None:
        """[house] Constriction goes past armour."""
        if self.hold.squeeze.highest > 0:
            if fight.watched:
                fight.tell(events.Squeezed(figure.number, self.holder.number))
            fight.wound(figure, fight.roll(self.hold.squeeze), self.holder)

    def ends_with(self, fallen: Figure) -> bool:
        """[house] A web outlasts its spider, but a grab ends with its holder."""
        return fallen is self.holder and not self.hold.needs

    def _breaks_free(self, fight: Fight, figure: Figure) -> bool:
        modifiers, needs = figure.modifiers, self.hold.needs
        skill = modifiers.dodge_dice if self.hold.slippery else modifiers.might_dice
        effort = self._roll(fight, figure, skill)
        grip = None if needs else self._roll(fight, self.holder, 0)
        if fight.watched:
            matter, against = events.Matter.ESCAPE, needs if grip is None else grip
            fight.tell(events.Tested(matter, figure.number, effort, against, self.holder.number))
        return effort.value >= needs if grip is None else effort.value > grip.value

    def _roll(self, fight: Fight, figure: Figure, bonus_dice: i64) -> Total:
        stat = stats.quickness(figure) if self.hold.slippery else stats.strength(figure)
        return stats.roll(fight, figure, stat, bonus_dice)


class _Grip(Given):
    """What tactics weigh an ability's hold by. Its victim is often free before its turns end."""

    label: ClassVar[str] = "held"
    share: ClassVar[float] = 0.6


class Grab(GiveCondition):
    """[house] An ability's `held` is a grab, escaped on Strength, that also ends with its turns."""

    def __init__(self, dose: ConditionSpec) -> None:
        super().__init__(_Grip(dose))
        self.hold = HoldRider(False, 0, Amount(Dice()))

    def make(self, user: Figure) -> Condition:
        user.has_grabbed = True
        held = Held(self.hold, user)
        held.turns = self.sample.turns
        return held
