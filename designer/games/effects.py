"""[house] What an ability comes to for whoever has it. Cards and fights both go by this."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from designer.games.abilities import Ability, Effect
from designer.games.conditions import CONDITIONS, HURTING, ConditionName
from designer.games.terms import LASTING, EffectKind, Target, Trigger
from designer.games.vocabulary import Vocabulary
from designer.model.dice import Dice
from designer.model.links import Link


@dataclass(frozen=True)
class ResolvedEffect:
    """One effect, with nothing left to a default."""

    kind: EffectKind
    amount: Dice
    turns: int | None  # None: to the end of the fight
    condition: ConditionName | None
    boost: Mapping[str, int]
    creature: Link | None
    count: int
    damage_type: str | None


@dataclass(frozen=True)
class EffectGroup:
    """Effects that fall on the same targets, by one roll on each."""

    target: Target
    targets: int | None  # None: all in reach
    reach: int | None  # None: anywhere
    roll: Any  # the game's own, or None
    effects: tuple[ResolvedEffect, ...]
    is_aura: bool  # it holds while they are in reach, rather than happening at a moment


class AbilityContext(Vocabulary):
    """A creature or hero, as its abilities need to know it."""

    hp: int
    abilities: Sequence[Ability]

    def stepped(self, effect: Any) -> Effect:
        """With the numbers that it has at its owner's level."""
        assert isinstance(effect, Effect)
        return effect

    @abstractmethod
    def usual_amount(self, effect: Any) -> Dice: ...

    @abstractmethod
    def roll(self, effect: Any) -> Any:
        """Against a foe. It is asked of an action, and of an effect that names a roll."""

    @abstractmethod
    def reach(self, effect: Any, trigger: Trigger) -> int:
        """Against a foe."""

    @abstractmethod
    def live_numbers(self) -> dict[str, str]:
        """What the referee's text may name in braces."""


def parts_of(ability: Ability, owner: AbilityContext) -> list[EffectGroup]:
    trigger, groups = ability.fires_on, list[list[Effect]]()
    for effect in map(owner.stepped, ability.all_effects):
        if groups and follows(effect, groups[-1][0], trigger):
            groups[-1].append(effect)
        else:
            groups.append([effect])
    return [_part(group, trigger, owner) for group in groups]


def own_regeneration(parts: Sequence[EffectGroup]) -> list[Dice]:
    """Its amounts, if that is all that these parts are."""
    is_own = all(part.is_aura and part.target is Target.SELF for part in parts)
    effects = [effect for part in parts for effect in part.effects]
    is_all = is_own and all(effect.kind is EffectKind.REGENERATE for effect in effects)
    return [effect.amount for effect in effects] if is_all else []


def follows(effect: Effect, lead: Effect, trigger: Trigger) -> bool:
    """It shares the targets and the roll of the effect before it, unless it gives others."""
    pairs = zip(_aim(effect), _aim(lead), strict=True)
    return (
        effect.aimed_at is lead.aimed_at
        and EffectKind.GUARD not in (effect.kind, lead.kind)
        and all(own is None or own == theirs for own, theirs in pairs)
        and (bool(lead.named_roll) or is_aura(effect, trigger) == is_aura(lead, trigger))
    )


def is_aura(effect: Effect, trigger: Trigger) -> bool:
    """What else is `always` on happens at the start of each of its owner's turns."""
    rolled = effect.named_roll and effect.aimed_at is Target.FOE
    return trigger is Trigger.ALWAYS and effect.kind in LASTING and not rolled


def has_amount(effect: Effect | ResolvedEffect) -> bool:
    if effect.kind is EffectKind.CONDITION:
        return effect.condition in HURTING
    return effect.kind in (EffectKind.DAMAGE, EffectKind.HEAL, EffectKind.REGENERATE)


def has_turns(effect: Effect, in_aura: bool) -> bool:
    condition = effect.kind is EffectKind.CONDITION and effect.condition
    if in_aura or (condition and CONDITIONS[condition].lasts_until_standing):
        return False
    return effect.kind is EffectKind.STUN or effect.kind in LASTING


def _aim(effect: Effect) -> tuple[object, ...]:
    return effect.targets, effect.range, effect.named_roll


def _part(group: list[Effect], trigger: Trigger, owner: AbilityContext) -> EffectGroup:
    lead, aura = group[0], is_aura(group[0], trigger)
    against_foes = lead.aimed_at is Target.FOE
    is_rolled = against_foes and (trigger is Trigger.ACTION or lead.named_roll)
    return EffectGroup(
        lead.aimed_at,
        lead.targets or (None if trigger is Trigger.ALWAYS else 1),
        owner.reach(lead, trigger) if against_foes else lead.range,
        owner.roll(lead) if is_rolled else None,
        tuple(_worked(effect, owner, aura) for effect in group),
        aura,
    )


def _worked(effect: Effect, owner: AbilityContext, in_aura: bool) -> ResolvedEffect:
    is_brief = effect.kind in (EffectKind.STUN, EffectKind.CONDITION)
    turns = effect.turns or (1 if is_brief else None)
    return ResolvedEffect(
        effect.kind,
        (effect.amount or owner.usual_amount(effect)) if has_amount(effect) else Dice(),
        turns if has_turns(effect, in_aura) else None,
        effect.condition,
        effect.boost.numbers() if effect.boost else {},
        effect.creature,
        effect.count or 1,
        effect.damage_type,
    )
