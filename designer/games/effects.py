"""[house] Resolves an ability's effects for one combatant, filling in every default.

The rules text, the conversions and the simulator all start from the result.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from designer.games.abilities import Ability, Effect
from designer.games.conditions import hurts_each_turn, rule_of
from designer.games.terms import LASTING_EFFECTS, EffectKind, Target, Trigger
from designer.games.vocabulary import Vocabulary
from designer.model.dice import Dice
from designer.model.links import Link


@dataclass(frozen=True)
class ResolvedEffect:
    """An effect with its amount and duration filled in."""

    kind: EffectKind
    amount: Dice
    turns: int | None  # None: to the end of the fight
    condition: str | None
    boost: Mapping[str, int]
    creature: Link | None
    count: int
    damage_type: str | None


@dataclass(frozen=True)
class EffectGroup:
    """Effects that share their targets, and one roll against each target."""

    target: Target
    targets: int | None  # None: all in reach
    reach: int | None  # None: anywhere
    roll: Any  # the game's own, or None
    effects: tuple[ResolvedEffect, ...]
    is_aura: bool  # the effects last while the targets are in reach
    area: int | None = None  # on a map, it falls on all within this of its target


class AbilityContext(Vocabulary):
    """The numbers of one combatant that its abilities depend on. Each game has a subclass."""

    hp: int
    abilities: Sequence[Ability]

    def at_own_level(self, effect: Any) -> Effect:
        """The effect with the numbers that it has at the combatant's level."""
        assert isinstance(effect, Effect)
        return effect

    @abstractmethod
    def default_amount(self, effect: Any) -> Dice:
        """The damage or healing of an effect that gives no `amount`."""

    @abstractmethod
    def roll(self, effect: Any) -> Any:
        """The roll against a foe, for an action or for an effect that names a roll."""

    @abstractmethod
    def reach(self, effect: Any, trigger: Trigger) -> int:
        """The distance within which the effect reaches a foe. 0 is melee."""

    @abstractmethod
    def live_numbers(self) -> dict[str, str]:
        """The values of the names, such as `{half_hp}`, that an ability's text can hold."""


def effect_groups(ability: Ability, context: AbilityContext) -> list[EffectGroup]:
    """An ability's effects, resolved and grouped by their targets."""
    trigger, groups = ability.fires_on, list[list[Effect]]()
    for effect in map(context.at_own_level, ability.all_effects):
        if groups and joins_group(effect, groups[-1][0], trigger):
            groups[-1].append(effect)
        else:
            groups.append([effect])
    return [_resolve_group(group, trigger, context) for group in groups]


def own_regeneration(groups: Sequence[EffectGroup]) -> list[Dice]:
    """The amounts regained each round, if the groups are only constant regeneration of oneself."""
    is_constant = all(group.is_aura and group.target is Target.SELF for group in groups)
    effects = [effect for group in groups for effect in group.effects]
    if is_constant and all(effect.kind is EffectKind.REGENERATE for effect in effects):
        return [effect.amount for effect in effects]
    return []


def joins_group(effect: Effect, first: Effect, trigger: Trigger) -> bool:
    """True if an effect joins the group that `first` starts: it names no other targets or roll."""
    pairs = zip(_targeting(effect), _targeting(first), strict=True)
    return (
        effect.aimed_at is first.aimed_at
        and EffectKind.GUARD not in (effect.kind, first.kind)
        and all(own is None or own == theirs for own, theirs in pairs)
        and (bool(first.named_roll) or is_aura(effect, trigger) == is_aura(first, trigger))
    )


def is_aura(effect: Effect, trigger: Trigger) -> bool:
    """True if an effect is constant. Other `always` effects happen at the start of each turn."""
    rolled = effect.named_roll and effect.aimed_at is Target.FOE
    return trigger is Trigger.ALWAYS and effect.kind in LASTING_EFFECTS and not rolled


def has_amount(effect: Effect | ResolvedEffect) -> bool:
    """True if `amount` means something for the effect."""
    if effect.kind is EffectKind.CONDITION:
        return hurts_each_turn(effect.condition)
    return effect.kind in (EffectKind.DAMAGE, EffectKind.HEAL, EffectKind.REGENERATE)


def has_turns(effect: Effect, in_aura: bool) -> bool:
    """True if `turns` means something for the effect."""
    condition = effect.kind is EffectKind.CONDITION and effect.condition
    if in_aura or (condition and rule_of(condition).lasts_until_standing):
        return False
    return effect.kind is EffectKind.STUN or effect.kind in LASTING_EFFECTS


def _targeting(effect: Effect) -> tuple[object, ...]:
    return effect.targets, effect.range, effect.named_roll, effect.area


def _resolve_group(group: list[Effect], trigger: Trigger, context: AbilityContext) -> EffectGroup:
    first, aura = group[0], is_aura(group[0], trigger)
    against_foes = first.aimed_at is Target.FOE
    is_rolled = against_foes and (trigger is Trigger.ACTION or first.named_roll)
    return EffectGroup(
        first.aimed_at,
        first.targets or (None if trigger is Trigger.ALWAYS else 1),
        context.reach(first, trigger) if against_foes else first.range,
        context.roll(first) if is_rolled else None,
        tuple(_resolve(effect, context, aura) for effect in group),
        aura,
        first.area if against_foes and not aura else None,
    )


def _resolve(effect: Effect, context: AbilityContext, in_aura: bool) -> ResolvedEffect:
    is_brief = effect.kind in (EffectKind.STUN, EffectKind.CONDITION)
    turns = effect.turns or (1 if is_brief else None)
    return ResolvedEffect(
        effect.kind,
        (effect.amount or context.default_amount(effect)) if has_amount(effect) else Dice(),
        turns if has_turns(effect, in_aura) else None,
        effect.condition,
        effect.boost.numbers() if effect.boost else {},
        effect.creature,
        effect.count or 1,
        effect.damage_type,
    )
