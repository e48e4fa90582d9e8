"""An ability's rules text, written from its effects so that the two cannot disagree."""

import re
from collections.abc import Callable, Mapping

from designer.games.abilities import Ability
from designer.games.conditions import HURTING
from designer.games.effects import AbilityContext, EffectGroup, ResolvedEffect, parts_of
from designer.games.terms import ON_ONE_FOE, EffectKind, Target, Trigger
from designer.model.dice import signed
from designer.model.errors import counted, listed
from designer.model.fields import normalize_key
from designer.model.stat_block import Passage, joined

LIVE_NUMBER = re.compile(r"\{ ?(\w[\w -]{0,20}?) ?\}")
_DISTANCE = re.compile(r"\{(\d{1,3}) ?m\}")
_OPENINGS = {
    Trigger.START: "As it joins the fight",
    Trigger.TURN: "At the start of its turn",
    Trigger.HIT: "When it hits{weapon}",
    Trigger.CRITICAL: "On its critical hit{weapon}",
    Trigger.STRUCK: "When it is hit in melee",
    Trigger.HALF: "When it first falls to {half} {hp} or less",
    Trigger.DROP: "When it {falls}",
}
_PLURALS = {"is": "are", "has": "have"}


def passage(ability: Ability, owner: AbilityContext) -> Passage:
    text = ability.text
    if "{" in text:
        text = filled_in(text, owner.live_numbers() | {"hp_name": owner.hp_name})
        text = with_distances(text, owner.write_distance)
    rules = rules_text(ability, owner)
    text += "." if rules and text[-1:].isalnum() else ""
    return Passage(ability.name, joined(text, rules, by=" "), note(ability))


def note(ability: Ability) -> str:
    """What stands in brackets after an ability's name: “action, cooldown 2”."""
    return joined("action" if ability.is_action else "", ability.limits)


def filled_in(text: str, numbers: Mapping[str, str]) -> str:
    """Braces that name none of them stay as they were typed."""
    return LIVE_NUMBER.sub(lambda found: numbers.get(normalize_key(found[1]), found[0]), text)


def with_distances(text: str, write: Callable[[int], str]) -> str:
    """`{10 m}` is so many metres or squares."""
    return _DISTANCE.sub(lambda found: write(int(found[1])), text)


def rules_text(ability: Ability, owner: AbilityContext) -> str:
    if not (parts := parts_of(ability, owner)):
        return ""
    opening = _OPENINGS.get(ability.fires_on, "").format(
        weapon=f" with {ability.with_}" if ability.with_ else "",
        half=owner.hp // 2,
        hp=owner.hp_name,
        falls=owner.falls,
    )
    own = {effect.kind for part in parts if part.target is Target.SELF for effect in part.effects}
    if ability.fires_on is Trigger.DROP and own & {EffectKind.FLEE, EffectKind.HEAL}:
        is_once = EffectKind.HEAL in own and ability.most_uses == 1
        opening = f"{'The first time at' if is_once else 'At'} 0 {owner.hp_name}"
    text = joined(opening, "; ".join(_clause(part, ability.fires_on, owner) for part in parts))
    return f"{text[0].upper()}{text[1:]}."


def predicate(effect: ResolvedEffect, owner: AbilityContext) -> str:
    """What one figure does or suffers: “is poisoned: 1d4 for 3 turns”."""
    amount = owner.write_dice(effect.amount)
    lasting = f" for {counted(effect.turns, 'turn')}" if effect.turns else ""
    match effect.kind:
        case EffectKind.DAMAGE:
            return f"takes {amount} {effect.damage_type or 'damage'}"
        case EffectKind.HEAL:
            return f"regains {amount} {owner.hp_name}"
        case EffectKind.REGENERATE:
            return f"regains {amount} {owner.hp_name} a round{lasting}"
        case EffectKind.STUN:
            return f"loses {counted(effect.turns or 1, 'turn')}"
        case EffectKind.CONDITION if effect.condition in HURTING:
            dose = amount if effect.amount.count and lasting else f"{amount} damage a turn"
            return f"is {effect.condition}: {dose}{lasting}"
        case EffectKind.CONDITION:
            return f"is {effect.condition}{lasting}"
        case EffectKind.BOOST:
            return f"has {_changes(effect.boost, owner) or 'no change'}{lasting}"
        case EffectKind.SUMMON:
            assert effect.creature
            return f"summons {effect.count} × {effect.creature.name}"
        case EffectKind.GUARD:
            return f"is on guard{lasting}"
        case EffectKind.CURE:
            return f"is no longer {effect.condition or 'under any condition'}"
        case EffectKind.FLEE:
            return "flees"


def _changes(boost: Mapping[str, int], owner: AbilityContext) -> str:
    return listed(
        words.format(signed(boost[key]), s="" if abs(boost[key]) == 1 else "s")
        for key, words in owner.boost_words.items()
        if key in boost
    )


def _clause(part: EffectGroup, trigger: Trigger, owner: AbilityContext) -> str:
    where = "" if part.reach is None else f" {_within(part.reach, owner)}"
    if part.effects[0].kind is EffectKind.GUARD:
        return _guarding(part, where)
    subject, is_plural = _subject(part, trigger, where)
    predicates = [predicate(effect, owner) for effect in part.effects]
    predicates = [_plural(each) if is_plural else each for each in predicates]
    has_lists = any(" and " in each for each in predicates)
    clause = f"{subject} {', and '.join(predicates) if has_lists else listed(predicates)}"
    if trigger is Trigger.ALWAYS and not part.is_aura:
        clause = f"at the start of its turn, {clause}"
    return f"{clause} ({part.roll})" if part.roll else clause


def _subject(part: EffectGroup, trigger: Trigger, where: str) -> tuple[str, bool]:
    if part.target is Target.SELF:
        return "it", False
    if part.target is Target.FOE and trigger in ON_ONE_FOE:
        other = "the attacker" if trigger is Trigger.STRUCK else "the target"
        if not part.targets or part.targets == 1:
            return other, False
        return f"{other} and up to {counted(part.targets - 1, 'more foe')}{where}", True
    if part.targets == 1:
        return f"a {part.target}{where}", False
    how_many = f"up to {part.targets}" if part.targets else "its"
    return f"{how_many} {part.target}s{where}", True


def _guarding(part: EffectGroup, where: str) -> str:
    turns = part.effects[0].turns
    hit = "a hit" if part.is_aura else "the next hit"
    when = f", if it comes within {counted(turns, 'turn')}" if turns else ""
    if part.target is Target.SELF:
        return f"a friend{where} takes {hit} in its place{when}"
    return f"it takes {hit} in place of a friend{where}{when}"


def _within(reach: int, owner: AbilityContext) -> str:
    return f"within {owner.write_distance(reach)}" if reach else "in melee"


def _plural(predicate: str) -> str:
    verb, space, rest = predicate.partition(" ")
    return _PLURALS.get(verb, verb.removesuffix("s")) + space + rest
