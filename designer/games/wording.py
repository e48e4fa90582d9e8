"""An ability's rules text. It is written from the effects, so that the two cannot disagree."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce

from designer.games.abilities import Ability
from designer.games.conditions import HURTING, condition_label
from designer.games.effects import AbilityContext, EffectGroup, ResolvedEffect, parts_of
from designer.games.terms import ON_ONE_FOE, EffectKind, Target, Trigger
from designer.games.vocabulary import Vocabulary
from designer.i18n import and_list, mark, tr, tr_plural
from designer.model.fields import DamageKind, normalize_key
from designer.model.labels import capitalised
from designer.model.stat_block import Passage, joined

LIVE_NUMBER = re.compile(r"\{ ?(\w[\w -]{0,20}?) ?\}")
_DISTANCE = re.compile(r"\{(\d{1,3}) ?m\}")


def passage(ability: Ability, context: AbilityContext) -> Passage:
    """An ability as a stat block shows it: the referee's own words, then its rules text."""
    text = ability.text
    if "{" in text:
        text = filled_in(text, context.live_numbers() | {"hp_name": context.hp_name})
        text = with_distances(text, context.write_distance)
    rules = rules_text(ability, context)
    text += "." if rules and text[-1:].isalnum() else ""
    return Passage(ability.name, joined(text, rules, by=" "), note(ability))


def note(ability: Ability) -> str:
    """The note in brackets after an ability's name: “action, cooldown 2”."""
    return joined(tr("action") if ability.is_action else "", ability.limits)


def filled_in(text: str, numbers: Mapping[str, str]) -> str:
    """Fills in names such as `{half_hp}`. Braces that hold an unknown name stay as typed."""
    return LIVE_NUMBER.sub(lambda match: numbers.get(normalize_key(match[1]), match[0]), text)


def with_distances(text: str, write: Callable[[int], str]) -> str:
    """Rewrites each distance such as `{10 m}` in a game's own unit."""
    return _DISTANCE.sub(lambda match: write(int(match[1])), text)


def rules_text(ability: Ability, context: AbilityContext) -> str:
    """One sentence that says when an ability happens and what it does. Empty without effects."""
    if not (groups := parts_of(ability, context)):
        return ""
    clauses = "; ".join(_clause(group, ability.fires_on, context) for group in groups)
    if when := _when(ability, groups, context):
        return tr("{when}, {effects}.", when=when, effects=clauses)
    return f"{capitalised(clauses)}."


def effect_sentence(name: str, effect: ResolvedEffect, game: Vocabulary) -> str:
    """A line for the fight log: “Orc 1 is poisoned: 1d4 for 3 turns.”"""
    return tr(_messages(effect).sentence, name=name, **_values(effect, game))


def predicate(effect: ResolvedEffect, words: Vocabulary, is_plural: bool = False) -> str:
    """An effect without its subject: “is poisoned: 1d4 for 3 turns”."""
    messages = _messages(effect)
    return tr(messages.plural if is_plural else messages.singular, **_values(effect, words))


def _when(ability: Ability, groups: list[EffectGroup], context: AbilityContext) -> str:
    """The opening of the rules text, which names the trigger. An action has none."""
    attack, hp = ability.with_, context.hp_name
    match ability.fires_on:
        case Trigger.START:
            return tr("As it joins the fight")
        case Trigger.TURN:
            return tr("At the start of its turn")
        case Trigger.HIT if attack:
            return tr("When it hits with {attack}", attack=attack)
        case Trigger.HIT:
            return tr("When it hits")
        case Trigger.CRITICAL if attack:
            return tr("On its critical hit with {attack}", attack=attack)
        case Trigger.CRITICAL:
            return tr("On its critical hit")
        case Trigger.STRUCK:
            return tr("When it is hit in melee")
        case Trigger.HALF:
            return tr("When it first falls to {half} {hp} or less", half=context.hp // 2, hp=hp)
        case Trigger.DROP:
            on_itself = {e.kind for g in groups if g.target is Target.SELF for e in g.effects}
            if EffectKind.HEAL in on_itself and ability.most_uses == 1:
                return tr("The first time at 0 {hp}", hp=hp)
            if on_itself & {EffectKind.FLEE, EffectKind.HEAL}:
                return tr("At 0 {hp}", hp=hp)
            return context.when_down
    return ""


def _clause(group: EffectGroup, trigger: Trigger, words: Vocabulary) -> str:
    """The targets of one group of effects, what happens to them, and the roll."""
    if group.effects[0].kind is EffectKind.GUARD:
        return _guard_clause(group, words)
    subject, is_plural = _subject(group, trigger, words)
    predicates = [predicate(effect, words, is_plural) for effect in group.effects]
    # A boost of several numbers is a list itself, so a comma sets it apart from the rest.
    if any(effect.kind is EffectKind.BOOST and len(effect.boost) > 1 for effect in group.effects):
        effects = reduce(lambda a, b: tr("{first}, and {second}", first=a, second=b), predicates)
    else:
        effects = and_list(predicates)
    if trigger is Trigger.ALWAYS and not group.is_aura:
        clause = tr("at the start of its turn, {who} {effects}", who=subject, effects=effects)
    else:
        clause = tr("{who} {effects}", who=subject, effects=effects)
    return f"{clause} ({group.roll})" if group.roll else clause


def _subject(group: EffectGroup, trigger: Trigger, words: Vocabulary) -> tuple[str, bool]:
    """The targets of a group of effects, and whether there are several."""
    count, is_foe = group.targets, group.target is Target.FOE
    if group.target is Target.SELF:
        return tr("it"), False
    if is_foe and trigger in ON_ONE_FOE:
        first = tr("the attacker") if trigger is Trigger.STRUCK else tr("the target")
        if not count or count == 1:
            return first, False
        who = tr_plural(
            "{first} and up to {count} more foe",
            "{first} and up to {count} more foes",
            count - 1,
            first=first,
        )
    elif not count:
        who = tr("its foes") if is_foe else tr("its friends")
    elif is_foe:
        who = tr_plural("a foe", "up to {count} foes", count)
    else:
        who = tr_plural("a friend", "up to {count} friends", count)
    return _within(who, group.reach, words), count != 1


def _guard_clause(group: EffectGroup, words: Vocabulary) -> str:
    friend, turns = _within(tr("a friend"), group.reach, words), group.effects[0].turns
    match group.target is Target.SELF, group.is_aura:
        case True, True:
            clause = tr("{friend} takes a hit in its place", friend=friend)
        case True, False:
            clause = tr("{friend} takes the next hit in its place", friend=friend)
        case False, True:
            clause = tr("it takes a hit in place of {friend}", friend=friend)
        case _:
            clause = tr("it takes the next hit in place of {friend}", friend=friend)
    if turns:
        return tr("{guard}, if it comes within {turns}", guard=clause, turns=_turns(turns))
    return clause


def _within(who: str, reach: int | None, words: Vocabulary) -> str:
    if reach:
        return tr("{who} within {distance}", who=who, distance=words.write_distance(reach))
    return who if reach is None else tr("{who} in melee", who=who)


def _turns(count: int) -> str:
    return tr_plural("{count} turn", "{count} turns", count)


def _values(effect: ResolvedEffect, words: Vocabulary) -> dict[str, object]:
    """The values for every placeholder that an effect's messages may hold."""
    return {
        "amount": words.write_dice(effect.amount),
        "type": DamageKind(effect.damage_type).word if effect.damage_type else tr("damage"),
        "hp": words.hp_name,
        "turns": _turns(effect.turns or 1),
        "condition": condition_label(effect.condition) if effect.condition else "",
        "changes": and_list(words.write_boost(effect.boost)) or tr("no change"),
        "number": effect.count,
        "creature": effect.creature.name if effect.creature else "",
    }


@dataclass(frozen=True)
class _Messages:
    """One effect as a sentence about a named figure, and after one target or several."""

    sentence: str
    singular: str
    plural: str


def _messages(effect: ResolvedEffect) -> _Messages:
    if effect.kind is EffectKind.CONDITION and effect.condition in HURTING:
        if not effect.turns:
            return _HURTS
        return _HURTS_BY_DICE_FOR_TURNS if effect.amount.count else _HURTS_FOR_TURNS
    if effect.kind is EffectKind.CURE and not effect.condition:
        return _CURES_ALL
    return (_FOR_TURNS.get(effect.kind) if effect.turns else None) or _MESSAGES[effect.kind]


_MESSAGES = {
    EffectKind.DAMAGE: _Messages(
        mark("{name} takes {amount} {type}."),
        mark("takes {amount} {type}"),
        mark("take {amount} {type}"),
    ),
    EffectKind.HEAL: _Messages(
        mark("{name} regains {amount} {hp}."),
        mark("regains {amount} {hp}"),
        mark("regain {amount} {hp}"),
    ),
    EffectKind.REGENERATE: _Messages(
        mark("{name} regains {amount} {hp} a round."),
        mark("regains {amount} {hp} a round"),
        mark("regain {amount} {hp} a round"),
    ),
    EffectKind.STUN: _Messages(
        mark("{name} loses {turns}."), mark("loses {turns}"), mark("lose {turns}")
    ),
    EffectKind.CONDITION: _Messages(
        mark("{name} is {condition}."), mark("is {condition}"), mark("are {condition}")
    ),
    EffectKind.BOOST: _Messages(
        mark("{name} has {changes}."), mark("has {changes}"), mark("have {changes}")
    ),
    EffectKind.SUMMON: _Messages(
        mark("{name} summons {number} × {creature}."),
        mark("summons {number} × {creature}"),
        mark("summon {number} × {creature}"),
    ),
    EffectKind.GUARD: _Messages(
        mark("{name} is on guard."), mark("is on guard"), mark("are on guard")
    ),
    EffectKind.CURE: _Messages(
        mark("{name} is no longer {condition}."),
        mark("is no longer {condition}"),
        mark("are no longer {condition}"),
    ),
    EffectKind.FLEE: _Messages(mark("{name} flees."), mark("flees"), mark("flee")),
}
_FOR_TURNS = {
    EffectKind.REGENERATE: _Messages(
        mark("{name} regains {amount} {hp} a round for {turns}."),
        mark("regains {amount} {hp} a round for {turns}"),
        mark("regain {amount} {hp} a round for {turns}"),
    ),
    EffectKind.CONDITION: _Messages(
        mark("{name} is {condition} for {turns}."),
        mark("is {condition} for {turns}"),
        mark("are {condition} for {turns}"),
    ),
    EffectKind.BOOST: _Messages(
        mark("{name} has {changes} for {turns}."),
        mark("has {changes} for {turns}"),
        mark("have {changes} for {turns}"),
    ),
    EffectKind.GUARD: _Messages(
        mark("{name} is on guard for {turns}."),
        mark("is on guard for {turns}"),
        mark("are on guard for {turns}"),
    ),
}
_HURTS = _Messages(
    mark("{name} is {condition}: {amount} damage a turn."),
    mark("is {condition}: {amount} damage a turn"),
    mark("are {condition}: {amount} damage a turn"),
)
_HURTS_FOR_TURNS = _Messages(
    mark("{name} is {condition}: {amount} damage a turn for {turns}."),
    mark("is {condition}: {amount} damage a turn for {turns}"),
    mark("are {condition}: {amount} damage a turn for {turns}"),
)
_HURTS_BY_DICE_FOR_TURNS = _Messages(
    mark("{name} is {condition}: {amount} for {turns}."),
    mark("is {condition}: {amount} for {turns}"),
    mark("are {condition}: {amount} for {turns}"),
)
_CURES_ALL = _Messages(
    mark("{name} is no longer under any condition."),
    mark("is no longer under any condition"),
    mark("are no longer under any condition"),
)
