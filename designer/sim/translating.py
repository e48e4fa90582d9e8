"""From the abilities in a record to those that the engine plays."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from itertools import count
from typing import ClassVar

from designer.games import abilities as written
from designer.games import terms
from designer.games.conditions import ConditionName
from designer.games.effects import (
    AbilityContext,
    EffectGroup,
    ResolvedEffect,
    own_regeneration,
    parts_of,
)
from designer.games.terms import EffectKind, Target, Trigger
from designer.games.wording import predicate
from designer.model.dice import Dice
from designer.model.links import Link
from designer.sim import conditions, effects
from designer.sim.abilities import AbilityAction, Aura, OnFoes, OnFriends, OnSelf
from designer.sim.conditions import ConditionSpec
from designer.sim.dice import Amount
from designer.sim.effects import EffectRule, GiveCondition
from designer.sim.guarding import Guard
from designer.sim.hooks import ANYWHERE, Action, Trait
from designer.sim.powers import Regeneration
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.profiles import filled, type_bits

# The profile of a summoned creature, or None if its file was not found.
Summoned = Callable[[Link], Profile | None]
_AT_ONCE = -1  # the cooldown of what may happen again in the same round


def nobody(_: Link) -> None:
    return None


class Translator(ABC):
    """A game says how an ability's roll is made. What it finds is left in its lists."""

    boost_names: ClassVar[Mapping[str, str]]  # the modifier of each of its keys that has another
    points_a_step: ClassVar[int]

    def __init__(self, owner: AbilityContext, summoned: Summoned) -> None:
        self._owner, self._summoned, self._numbers = owner, summoned, count()
        self.actions, self.traits = list[Action](), list[Trait]()
        self._summons, self._inflicts, self._has_aura = list[Profile](), list[str](), False
        for ability in owner.abilities:
            self._add(ability)

    @property
    def profile_values(self) -> dict[str, object]:
        return {"summons": self._summons, "inflicts": self._inflicts, "has_aura": self._has_aura}

    @property
    def summons_keys(self) -> list[str]:
        return [profile.key for profile in self._summons]

    @abstractmethod
    def set_roll(self, attack: AttackProfile, roll: object) -> None: ...

    def give(self, condition: ConditionName, dose: ConditionSpec) -> GiveCondition:
        return GiveCondition(conditions.BY_NAME[condition](dose))

    def _add(self, ability: written.Ability) -> None:
        parts, trigger = parts_of(ability, self._owner), ability.fires_on
        if regeneration := own_regeneration(parts):
            self.traits += [Regeneration(ability.name, Amount(dice)) for dice in regeneration]
        elif parts:
            lasting = [part for part in parts if part.is_aura]
            auras = [self._aura(ability, part) for part in lasting if not _is_guard(part)]
            guards = [self._guard(ability, part) for part in lasting if _is_guard(part)]
            others = [self._part(ability, part) for part in parts if not part.is_aura]
            self._has_aura = self._has_aura or bool(auras)
            usual_wait = 0 if trigger is Trigger.ACTION else _AT_ONCE
            made = filled(
                AbilityAction(ability.name, others, auras, guards),
                trigger=trigger,
                weapon=ability.with_.casefold(),
                cooldown=usual_wait if ability.cooldown is None else ability.cooldown,
                uses=ability.most_uses or 0,
                uses_per=ability.uses_per,
                optional=any(map(_is_guard, parts)) and trigger is not Trigger.ACTION,
            )
            self.actions.append(made)

    def _aura(self, ability: written.Ability, part: EffectGroup) -> Aura:
        gives = [each for each in self._effects(ability, part) if isinstance(each, GiveCondition)]
        return Aura(ability.name, _falls_on(part), _reach(part), _targets(part), gives)

    def _guard(self, ability: written.Ability, part: EffectGroup) -> Guard:
        dose = self._dose(ability, part.effects[0])
        return Guard(dose, part.target is Target.FRIEND, _reach(part))

    def _dose(self, ability: written.Ability, effect: ResolvedEffect) -> ConditionSpec:
        told = predicate(effect, self._owner)
        return ConditionSpec(ability.name, told, effect.turns or 0, Amount(effect.amount))

    def _part(self, ability: written.Ability, part: EffectGroup) -> Action:
        made, is_chosen = self._effects(ability, part), ability.fires_on is Trigger.ACTION
        if _falls_on(part) is Target.SELF:
            if ability.fires_on is Trigger.DROP:  # it must be up again for the rest to land
                made.sort(key=lambda effect: not isinstance(effect, effects.RestoreHp))
            return filled(OnSelf(ability.name, made), is_chosen=is_chosen)
        if part.target is Target.FRIEND:
            friends = OnFriends(ability.name, _reach(part), _targets(part), made)
            return filled(friends, is_chosen=is_chosen, mends=part.effects[0].kind in terms.MENDING)
        # Its first damage is what its roll deals, so that a critical counts.
        first = next((each for each in made if isinstance(each, effects.DealDamage)), None)
        attack = first.attack if first else _attack(ability.name, Dice(), None)
        attack.deals_damage = first is not None
        attack.reach = attack.short_range = _reach(part)
        if part.roll:
            self.set_roll(attack, part.roll)
        return filled(
            OnFoes(attack, _targets(part), [each for each in made if each is not first]),
            index=next(self._numbers),
            is_chosen=is_chosen,
            is_bound=ability.fires_on in terms.ON_ONE_FOE,
        )

    def _effects(self, ability: written.Ability, part: EffectGroup) -> list[EffectRule]:
        made = (self._effect(ability, part, effect) for effect in part.effects)
        return [effect for effect in made if effect]

    def _effect(
        self, ability: written.Ability, part: EffectGroup, effect: ResolvedEffect
    ) -> EffectRule | None:
        dose = self._dose(ability, effect)
        match effect.kind:
            case EffectKind.DAMAGE:
                return effects.DealDamage(_attack(ability.name, effect.amount, effect.damage_type))
            case EffectKind.HEAL:
                return effects.RestoreHp(dose.amount, ability.uses is not None)
            case EffectKind.REGENERATE:
                return GiveCondition(conditions.Regenerating(dose))
            case EffectKind.STUN:
                return GiveCondition(conditions.Stunned(dose))
            case EffectKind.CONDITION:
                assert effect.condition
                self._inflicts.append(str(effect.condition))
                return self.give(effect.condition, dose)
            case EffectKind.BOOST:
                numbers = {self.boost_names.get(key, key): by for key, by in effect.boost.items()}
                dose.boost, dose.points_a_step = filled(dose.boost, **numbers), self.points_a_step
                return GiveCondition(conditions.Boosted(dose))
            case EffectKind.SUMMON:
                assert effect.creature
                profile = self._summoned(effect.creature)
                self._summons += [profile] if profile else []
                return effects.Summon(profile, effect.count) if profile else None
            case EffectKind.GUARD:
                return self._guard(ability, part)
            case EffectKind.CURE:
                return effects.Cure(str(effect.condition or ""))
            case EffectKind.FLEE:
                return effects.Flee()


def _attack(name: str, damage: Dice, damage_type: str | None) -> AttackProfile:
    attack = AttackProfile(name, AttackRoll.SURE, Amount(damage))
    return filled(attack, damage_type=type_bits(damage_type), magical=True)


def _is_guard(part: EffectGroup) -> bool:
    return part.effects[0].kind is EffectKind.GUARD


def _falls_on(part: EffectGroup) -> Target:
    """A guard is something that its owner is on, whoever is guarded."""
    return Target.SELF if _is_guard(part) else part.target


def _reach(part: EffectGroup) -> int:
    return ANYWHERE if part.reach is None else part.reach


def _targets(part: EffectGroup) -> int:
    return part.targets or terms.MAX_FIGURES
