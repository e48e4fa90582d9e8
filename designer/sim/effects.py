"""[house] What an ability does to one figure."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.sim.ai.weighing import rounds_left, worth_of_saving
from designer.sim.conditions import Asleep, Given, Hurting
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Status
from designer.sim.hooks import Condition
from designer.sim.powers import need_of_healing
from designer.sim.profile import AttackProfile, Profile

_ROUNDS_OF_HELP: Final = 2.0  # that a summoned figure is reckoned to give


@mypyc_attr(serializable=True)
class EffectRule:
    """`land` is its rule, and the rest is for tactics."""

    def land(self, fight: Fight, user: Figure, target: Figure) -> None:
        raise NotImplementedError

    def bears_on(self, fight: Fight, target: Figure) -> bool:
        """Whether it would change anything."""
        return target.is_up

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        """For the target's side, in damage. Harm is below 0."""
        raise NotImplementedError

    def need(self, fight: Fight, user: Figure, friend: Figure) -> float:
        """The friend with the most gets it first."""
        return self.gain(fight, user, friend)

    def mean_damage(self, fight: Fight, user: Figure, target: Figure) -> float:
        return 0.0


class DealDamage(EffectRule):
    """With no roll of its own."""

    def __init__(self, attack: AttackProfile) -> None:
        self.attack = attack

    def land(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.combat.try_effect(fight, user, self.attack, target)

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        return -self.attack.damage.mean

    def mean_damage(self, fight: Fight, user: Figure, target: Figure) -> float:
        return fight.combat.mean_damage(fight, user, self.attack, target)


class RestoreHp(EffectRule):
    """The only way up from 0 is to heal oneself as one drops."""

    def __init__(self, amount: Amount, is_scarce: bool) -> None:
        self.amount = amount
        self.is_scarce = is_scarce

    def land(self, fight: Fight, user: Figure, target: Figure) -> None:
        amount = fight.roll(self.amount)
        if target.is_down:
            fight.revive(target, amount)
        else:
            fight.heal(target, amount)

    def bears_on(self, fight: Fight, target: Figure) -> bool:
        return target.wounds > 0 and (target.is_up or target.is_down)

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        return worth_of_saving(target.side, min(self.amount.mean, float(target.wounds)))

    def need(self, fight: Fight, user: Figure, friend: Figure) -> float:
        return need_of_healing(friend, self.amount, self.is_scarce)


class GiveCondition(EffectRule):
    """A condition, a stun, a boost or a spell of regeneration."""

    def __init__(self, sample: Given) -> None:
        self.sample = sample

    def make(self, user: Figure) -> Condition:
        condition = type(self.sample)(self.sample.dose)
        condition.giver = user
        return condition

    def land(self, fight: Fight, user: Figure, target: Figure) -> None:
        self._give(fight, target, self.make(user))

    def uphold(self, fight: Fight, user: Figure, target: Figure) -> None:
        """As part of an aura."""
        condition = target.condition_like(self.sample)
        if condition is None or self.sample.dose_a_turn() > condition.dose_a_turn():
            condition = self.make(user)
            condition.in_aura = True
            self._give(fight, target, condition)
        condition.upheld = True

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        if target.conditions and target.condition_like(self.sample) is not None:
            return 0.0
        return -self.sample.burden(target)

    def mean_damage(self, fight: Fight, user: Figure, target: Figure) -> float:
        """One turn of it, since another dose only restarts the count."""
        return self.sample.dose.amount.mean if isinstance(self.sample, Hurting) else 0.0

    def _give(self, fight: Fight, target: Figure, condition: Condition) -> None:
        target.side.has_sleepers = target.side.has_sleepers or isinstance(condition, Asleep)
        fight.give_condition(target, condition)


class Cure(EffectRule):
    def __init__(self, label: str) -> None:
        self.label = label  # empty: all of them

    def land(self, fight: Fight, user: Figure, target: Figure) -> None:
        for condition in self._ailments(target):
            fight.end_condition(target, condition)

    def bears_on(self, fight: Fight, target: Figure) -> bool:
        return target.is_up and bool(target.conditions) and bool(self._ailments(target))

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        return sum(
            [each.burden(target) for each in self._ailments(target) if not each.in_aura], 0.0
        )

    def _ailments(self, target: Figure) -> list[Condition]:
        ailments = [each for each in target.conditions if each.is_ailment]
        return [each for each in ailments if not self.label or each.label == self.label]


class Summon(EffectRule):
    def __init__(self, profile: Profile, count: i64) -> None:
        self.profile = profile
        self.count = count

    def land(self, fight: Fight, user: Figure, target: Figure) -> None:
        for _ in range(self.count):
            if fight.has_room():
                fight.summon(user, self.profile)

    def bears_on(self, fight: Fight, target: Figure) -> bool:
        return fight.has_room()

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        """What they will deal, and the blows that they will draw."""
        pattern = user.side.patterns[self.profile.key]
        dealt = pattern.danger * rounds_left(user.side, _ROUNDS_OF_HELP)
        return float(self.count) * (dealt + worth_of_saving(user.side, float(self.profile.hp)))


class Flee(EffectRule):
    """One who flees as it drops is beaten, but not down."""

    def land(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.take_out(target, Status.FLED)

    def bears_on(self, fight: Fight, target: Figure) -> bool:
        return target.is_up or target.is_down

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        return -float(target.hp)
