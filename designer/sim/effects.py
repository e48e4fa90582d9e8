"""[house] What each kind of effect does to one figure."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.sim.conditions import GUARDING
from designer.sim.dice import Amount
from designer.sim.estimates import cost_of_condition, need_of_healing, rounds_left, worth_of_saving
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ConditionSpec
from designer.sim.profile import AttackProfile, Profile
from designer.sim.state import Condition, Status

_ROUNDS_OF_HELP: Final = 2.0  # that a summoned figure is expected to give


@mypyc_attr(serializable=True)
class EffectRule:
    """`apply` is the rule. `gain`, `need` and `mean_damage` advise the tactics."""

    def apply(self, fight: Fight, user: Figure, target: Figure) -> None:
        raise NotImplementedError

    def affects(self, fight: Fight, target: Figure) -> bool:
        """Whether the effect would change anything for this target."""
        return target.is_up

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        """What the target's side gains, in points of damage. Harm is below 0."""
        raise NotImplementedError

    def need(self, fight: Fight, user: Figure, friend: Figure) -> float:
        """How much a friend needs the effect. The neediest gets it first."""
        return self.gain(fight, user, friend)

    def mean_damage(self, fight: Fight, user: Figure, target: Figure) -> float:
        return 0.0


class DealDamage(EffectRule):
    """Damage with no roll of its own."""

    def __init__(self, attack: AttackProfile) -> None:
        self.attack = attack

    def apply(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.combat.roll_effect(fight, user, self.attack, target)

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        return -self.attack.damage.mean

    def mean_damage(self, fight: Fight, user: Figure, target: Figure) -> float:
        return fight.combat.mean_damage(fight, user, self.attack, target)


class RestoreHp(EffectRule):
    """Healing. A figure that heals itself as it drops gets up again."""

    def __init__(self, amount: Amount, is_scarce: bool) -> None:
        self.amount = amount
        self.is_scarce = is_scarce

    def apply(self, fight: Fight, user: Figure, target: Figure) -> None:
        amount = fight.roll(self.amount)
        if target.is_down:
            fight.revive(target, amount)
        else:
            fight.heal(target, amount)

    def affects(self, fight: Fight, target: Figure) -> bool:
        return target.wounds > 0 and (target.is_up or target.is_down)

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        return worth_of_saving(target.side, min(self.amount.mean, float(target.wounds)))

    def need(self, fight: Fight, user: Figure, friend: Figure) -> float:
        return need_of_healing(friend, self.amount, self.is_scarce)


class GiveCondition(EffectRule):
    """Gives a condition, a stun, a boost, a guard or a spell of regeneration."""

    def __init__(self, spec: ConditionSpec) -> None:
        self.spec = spec

    def apply(self, fight: Fight, user: Figure, target: Figure) -> None:
        self._give(fight, user, target)

    def apply_as_aura(self, fight: Fight, user: Figure, target: Figure) -> None:
        condition = target.find_condition(self.spec.key)
        if condition is None or self.spec.amount.mean > condition.spec.amount.mean:
            condition = self._give(fight, user, target)
            condition.from_aura = True
        condition.in_reach_of_aura = True

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        if target.conditions and target.find_condition(self.spec.key) is not None:
            return 0.0
        return -cost_of_condition(target, self.spec, self.spec.duration)

    def mean_damage(self, fight: Fight, user: Figure, target: Figure) -> float:
        """One turn's damage, since giving the condition again only restarts its count."""
        return self.spec.amount.mean if self.spec.kind.hurts_each_turn else 0.0

    def _give(self, fight: Fight, user: Figure, target: Figure) -> Condition:
        user.has_grabbed |= self.spec.modifiers.held
        user.side.has_guards |= self.spec.key == GUARDING.name
        return fight.give_condition(target, self.spec, user)


class Cure(EffectRule):
    def __init__(self, condition: str) -> None:
        self.condition = condition  # empty for all of them

    def apply(self, fight: Fight, user: Figure, target: Figure) -> None:
        for condition in self._ailments(target):
            fight.end_condition(target, condition)

    def affects(self, fight: Fight, target: Figure) -> bool:
        return target.is_up and bool(target.conditions) and bool(self._ailments(target))

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        gain = 0.0
        for condition in self._ailments(target):
            if not condition.from_aura:  # which would come straight back
                gain += cost_of_condition(target, condition.spec, condition.remaining)
        return gain

    def _ailments(self, target: Figure) -> list[Condition]:
        ailments = [condition for condition in target.conditions if condition.kind.is_ailment]
        return [c for c in ailments if not self.condition or c.kind.counts_as == self.condition]


class Summon(EffectRule):
    def __init__(self, profile: Profile, count: i64) -> None:
        self.profile = profile
        self.count = count

    def apply(self, fight: Fight, user: Figure, target: Figure) -> None:
        for _ in range(self.count):
            if fight.has_room():
                fight.summon(user, self.profile)

    def affects(self, fight: Fight, target: Figure) -> bool:
        return fight.has_room()

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        """The damage that the summoned will deal, and the blows that they will draw."""
        prototype = user.side.prototypes[self.profile.key]
        dealt = prototype.damage_per_round * rounds_left(user.side, _ROUNDS_OF_HELP)
        return float(self.count) * (dealt + worth_of_saving(user.side, float(self.profile.hp)))


class Flee(EffectRule):
    """The target leaves the fight. A figure that flees as it drops is out, but is not down."""

    def apply(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.take_out(target, Status.FLED)

    def affects(self, fight: Fight, target: Figure) -> bool:
        return target.is_up or target.is_down

    def gain(self, fight: Fight, user: Figure, target: Figure) -> float:
        return -float(target.hp)
