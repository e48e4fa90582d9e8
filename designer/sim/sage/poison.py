"""The poison of a SAGE attack."""

from mypy_extensions import i64

from designer.sim.dice import Amount, RollFor
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Rider
from designer.sim.sage import chances, events
from designer.sim.sage.rolls import action_total
from designer.sim.state import Status


class PoisonRider(Rider):
    """[book] A poison rolls its Strength against the victim's Health.

    [house] Its damage goes past armour. A sleeper is out of the fight, but keeps its Health.
    """

    def __init__(self, strength: i64, damage: Amount, puts_to_sleep: bool) -> None:
        self.strength = strength
        self.damage = damage
        self.puts_to_sleep = puts_to_sleep

    def apply(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        fight.announce(attacker, RollFor.ACTION_TOTAL)
        venom = action_total(fight.dice, self.strength, 0)
        fight.announce(victim, RollFor.ACTION_TOTAL)
        health = action_total(fight.dice, victim.profile.hp, 0)
        if fight.recording:
            purpose = events.RollPurpose.POISON
            fight.emit(events.RolledFor(purpose, attacker.number, venom, health, victim.number))
        if venom.value > health.value and self.puts_to_sleep:
            fight.take_out(victim, Status.ASLEEP)
        elif venom.value > health.value:
            fight.wound(victim, fight.roll(self.damage), attacker)

    def harm(self, victim: Figure) -> float:
        damage = float(victim.profile.hp) if self.puts_to_sleep else self.damage.mean
        return chances.chance_to_beat(self.strength, 0, victim.profile.hp, 0) * damage
