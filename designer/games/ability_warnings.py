"""Ways in which an ability would not do what its author meant."""

from collections.abc import Collection, Iterator, Sequence

from designer.games.abilities import Ability
from designer.games.effects import has_amount, is_aura
from designer.games.terms import ON_ITS_ATTACKS, EffectKind, Target, Trigger
from designer.games.wording import LIVE_NUMBER
from designer.model.errors import FieldPath, Problem
from designer.model.fields import closest_match, normalize_key

_AT_ZERO = {EffectKind.SUMMON, EffectKind.FLEE}


def ability_warnings(
    abilities: Sequence[Ability], attacks: Sequence[str], live: Collection[str], at: FieldPath = ()
) -> list[Problem]:
    return [
        Problem(message, (*at, "abilities", index, key))
        for index, ability in enumerate(abilities)
        for key, message in _doubts(ability, attacks, live)
    ]


def _doubts(
    ability: Ability, attacks: Sequence[str], live: Collection[str]
) -> Iterator[tuple[str, str]]:
    if ability.with_ and ability.fires_on not in ON_ITS_ATTACKS:
        yield "with", "this does nothing unless the trigger is hit or critical"
    elif ability.with_ and ability.with_.casefold() not in map(str.casefold, attacks):
        yield "with", f"no attack is named “{ability.with_}”, so this never happens"
    if ability.active and not ability.is_action:
        yield "active", "this does nothing, since its effects are not used as an action"
    if ability.flavour and ability.all_effects:
        yield "flavour", "it has an effect, which is played all the same"
    lasting = (each for each in ability.all_effects if each.kind is not EffectKind.GUARD)
    if ability.has_limits and any(is_aura(each, ability.fires_on) for each in lasting):
        yield "uses" if ability.uses else "cooldown", "what is always on is played with no limit"
    for each in ability.all_effects:
        if each.amount and each.kind is EffectKind.CONDITION and not has_amount(each):
            yield "trigger", f"{each.condition} has no amount, so that does nothing"
    own = {each.kind for each in ability.all_effects if each.aimed_at is Target.SELF}
    if ability.fires_on is Trigger.DROP and own - _AT_ZERO and EffectKind.HEAL not in own:
        yield "trigger", "what it does to itself comes too late, unless it also heals itself"
    if ability.is_action and own == {EffectKind.FLEE} and len(ability.all_effects) == 1:
        yield "trigger", "it never chooses to flee; let half HP or a drop set it off"
    for name in LIVE_NUMBER.findall(ability.text):
        if normalize_key(name) not in live and (close := closest_match(name, live, 0.75)):
            yield "text", f"{{{name}}} is printed as it stands; did you mean {{{close}}}?"
