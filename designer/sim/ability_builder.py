"""Builds the abilities that the simulator plays from those in a record."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count

from designer.games import terms
from designer.games.abilities import Ability
from designer.games.effects import (
    AbilityContext,
    EffectGroup,
    ResolvedEffect,
    effect_groups,
    own_regeneration,
)
from designer.games.terms import EffectKind, Target, Trigger
from designer.model.dice import Dice
from designer.model.links import Link
from designer.sim import conditions, effects
from designer.sim.abilities import AbilityAction, Aura, OnFoes, OnFriends, OnSelf
from designer.sim.dice import Amount
from designer.sim.effects import EffectRule, GiveCondition
from designer.sim.hooks import ANYWHERE, Action, ConditionKind, ConditionSpec, Trait
from designer.sim.powers import Regeneration
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.profiles import type_bits, with_attributes

# Gives the profile of a summoned creature, or None if its file was not found.
FindSummoned = Callable[[Link], Profile | None]

_NO_COOLDOWN = -1  # the ability may happen again in the same round


class AbilityBuilder(ABC):
    """Builds all of one combatant's abilities. Each game's subclass says how they are rolled."""

    def __init__(self, owner: AbilityContext, find_summoned: FindSummoned) -> None:
        self._owner, self._find_summoned, self._indexes = owner, find_summoned, count()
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

    def kind_of(self, condition: str) -> ConditionKind:
        return conditions.kind_of(str(condition))

    def _add(self, ability: Ability) -> None:
        groups, trigger = effect_groups(ability, self._owner), ability.fires_on
        if regeneration := own_regeneration(groups):
            self.traits += [Regeneration(ability.name, Amount(dice)) for dice in regeneration]
        elif groups:
            lasting = [group for group in groups if group.is_aura]
            auras = [self._aura(ability, group) for group in lasting if not _is_guard(group)]
            guards = [self._spec(ability, g, g.effects[0]) for g in lasting if _is_guard(g)]
            parts = [self._part(ability, group) for group in groups if not group.is_aura]
            if trigger is Trigger.ACTION and isinstance(parts[0], OnFriends):
                parts[0].starts_with_target = True
            self._has_aura = self._has_aura or bool(auras)
            default_cooldown = 0 if trigger is Trigger.ACTION else _NO_COOLDOWN
            action = with_attributes(
                AbilityAction(ability.name, parts, auras, guards),
                trigger=trigger,
                weapon=ability.with_.casefold(),
                cooldown=default_cooldown if ability.cooldown is None else ability.cooldown,
                uses=ability.max_uses or 0,
                uses_per=ability.uses_per,
                optional=any(map(_is_guard, groups)) and trigger is not Trigger.ACTION,
            )
            self.actions.append(action)

    def _aura(self, ability: Ability, group: EffectGroup) -> Aura:
        given = [rule for rule in self._rules(ability, group) if isinstance(rule, GiveCondition)]
        return Aura(ability.name, _target_of(group), _reach(group), _targets(group), given)

    def _part(self, ability: Ability, group: EffectGroup) -> Action:
        rules, is_chosen = self._rules(ability, group), ability.fires_on is Trigger.ACTION
        if _target_of(group) is Target.SELF:
            if ability.fires_on is Trigger.DROP:  # it must be up again for the rest to work
                rules.sort(key=lambda rule: not isinstance(rule, effects.RestoreHp))
            return with_attributes(OnSelf(ability.name, rules), is_chosen=is_chosen)
        if group.target is Target.FRIEND:
            return with_attributes(
                OnFriends(ability.name, _reach(group), _targets(group), rules),
                is_chosen=is_chosen,
                includes_user=group.effects[0].kind in terms.HEALING_EFFECTS,
            )
        # The first damage is what the roll deals, so that a critical counts.
        first = next((rule for rule in rules if isinstance(rule, effects.DealDamage)), None)
        attack = first.attack if first else _attack(ability.name, Dice(), None)
        attack.deals_damage = first is not None
        attack.reach = attack.short_range = _reach(group)
        if group.roll:
            self.set_roll(attack, group.roll)
        return with_attributes(
            OnFoes(attack, _targets(group), [rule for rule in rules if rule is not first]),
            index=next(self._indexes),
            area=group.area or 0,
            is_chosen=is_chosen,
            is_bound=ability.fires_on in terms.ON_ONE_FOE,
        )

    def _rules(self, ability: Ability, group: EffectGroup) -> list[EffectRule]:
        rules = (self._rule(ability, group, effect) for effect in group.effects)
        return [rule for rule in rules if rule]

    def _rule(
        self, ability: Ability, group: EffectGroup, effect: ResolvedEffect
    ) -> EffectRule | None:
        match effect.kind:
            case EffectKind.DAMAGE:
                return effects.DealDamage(_attack(ability.name, effect.amount, effect.damage_type))
            case EffectKind.HEAL:
                return effects.RestoreHp(Amount(effect.amount), ability.uses is not None)
            case EffectKind.SUMMON:
                assert effect.creature
                profile = self._find_summoned(effect.creature)
                self._summons += [profile] if profile else []
                return effects.Summon(profile, effect.count) if profile else None
            case EffectKind.CURE:
                return effects.Cure(str(effect.condition or ""))
            case EffectKind.FLEE:
                return effects.Flee()
        return GiveCondition(self._spec(ability, group, effect))

    def _spec(self, ability: Ability, group: EffectGroup, effect: ResolvedEffect) -> ConditionSpec:
        if effect.kind is EffectKind.CONDITION:
            assert effect.condition
            self._inflicts.append(str(effect.condition))
            kind = self.kind_of(effect.condition)
        else:
            kind = conditions.BY_EFFECT[effect.kind]
        boost = dict(effect.boost) if effect.kind is EffectKind.BOOST else {}
        spec = ConditionSpec(kind, ability.name, effect.turns or 0, Amount(effect.amount), boost)
        if effect.kind is EffectKind.GUARD:
            spec.guard_reach, spec.shields_friends = _reach(group), group.target is Target.FRIEND
        return spec


def _attack(name: str, damage: Dice, damage_type: str | None) -> AttackProfile:
    attack = AttackProfile(name, AttackRoll.SURE, Amount(damage))
    return with_attributes(attack, damage_type=type_bits(damage_type), magical=True)


def _is_guard(group: EffectGroup) -> bool:
    return group.effects[0].kind is EffectKind.GUARD


def _target_of(group: EffectGroup) -> Target:
    """A guard is a condition on its owner, whoever it protects."""
    return Target.SELF if _is_guard(group) else group.target


def _reach(group: EffectGroup) -> int:
    return ANYWHERE if group.reach is None else group.reach


def _targets(group: EffectGroup) -> int:
    return group.targets or terms.MAX_FIGURES
