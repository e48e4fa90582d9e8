"""Warnings about abilities that would not do what their author meant."""

from collections.abc import Collection, Iterator, Sequence

from designer.games.abilities import Ability
from designer.games.conditions import condition_label
from designer.games.effects import has_amount, is_aura
from designer.games.terms import ATTACK_TRIGGERS, EffectKind, Target, Trigger
from designer.games.wording import LIVE_NUMBER
from designer.i18n import mark, tr
from designer.model.errors import FieldPath, Problem
from designer.model.fields import closest_match, normalize_key

_WORKS_WHEN_DOWN = {EffectKind.SUMMON, EffectKind.FLEE}


def ability_warnings(
    abilities: Sequence[Ability],
    attacks: Sequence[str],
    live_numbers: Collection[str],
    path: FieldPath = (),
) -> list[Problem]:
    """Warnings for the abilities of one creature or hero, which lies at `path` in its file."""
    return [
        Problem(message, (*path, "abilities", index, key))
        for index, ability in enumerate(abilities)
        for key, message in _warnings(ability, attacks, live_numbers)
    ]


def _warnings(
    ability: Ability, attacks: Sequence[str], live_numbers: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Each warning about one ability, after the key of the field that it concerns."""
    trigger, effects, attack = ability.fires_on, ability.all_effects, ability.with_
    if attack and trigger not in ATTACK_TRIGGERS:
        yield "with", tr("this does nothing unless the trigger is hit or critical")
    elif attack and attack.casefold() not in map(str.casefold, attacks):
        yield "with", tr("no attack is named “{name}”, so this never happens", name=attack)
    if ability.active and not ability.is_action:
        yield "active", tr("this does nothing, since its effects are not used as an action")
    if ability.flavour and effects:
        yield "flavour", tr("it has an effect, which is played all the same")
    has_aura = any(is_aura(e, trigger) for e in effects if e.kind is not EffectKind.GUARD)
    if ability.has_limits and has_aura:
        key = "uses" if ability.uses else "cooldown"
        yield key, tr("what is always on is played with no limit")
    for effect in effects:
        condition = effect.kind is EffectKind.CONDITION and effect.condition
        if condition and effect.amount and not has_amount(effect):
            label = condition_label(condition)
            yield "trigger", tr("{condition} has no amount, so that does nothing", condition=label)
    on_itself = {effect.kind for effect in effects if effect.aimed_at is Target.SELF}
    if (
        trigger is Trigger.DROP
        and on_itself - _WORKS_WHEN_DOWN
        and EffectKind.HEAL not in on_itself
    ):
        yield "trigger", tr("what it does to itself comes too late, unless it also heals itself")
    if ability.is_action and on_itself == {EffectKind.FLEE} and len(effects) == 1:
        yield "trigger", tr("it never chooses to flee; let half HP or a drop set it off")
    for name in LIVE_NUMBER.findall(ability.text):
        is_known = normalize_key(name) in live_numbers
        if not is_known and (close := closest_match(name, live_numbers, 0.75)):
            message = mark("{{{name}}} is printed as it stands; did you mean {{{close}}}?")
            yield "text", tr(message, name=name, close=close)
