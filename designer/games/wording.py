"""An ability's rules text. It is written from the effects, so that the two cannot disagree."""

import re
from collections.abc import Callable, Mapping
from functools import reduce

from designer.games.abilities import Ability
from designer.games.conditions import condition_label, hurts_each_turn, is_own
from designer.games.effects import AbilityContext, EffectGroup, ResolvedEffect, effect_groups
from designer.games.roles import Role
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


def role_passages(role: Role | None) -> tuple[Passage, ...]:
    """A creature's role with its line of advice, or nothing if it has no role."""
    return (Passage(role.label, role.advice, key="role"),) if role else ()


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
    """A sentence that says when an ability happens and what it does. Empty without effects."""
    if not (groups := effect_groups(ability, context)):
        return ""
    clauses = tr("; ").join(_clause(group, ability.fires_on, context) for group in groups)
    if when := _when(ability, groups, context):
        sentence = tr("{when}, {effects}.", when=when, effects=clauses)
    else:
        sentence = f"{capitalised(clauses)}."
    # A referee's own condition is in no manual, so the ability itself must say what it does.
    own = (condition for condition in ability.conditions_given if is_own(condition))
    return joined(sentence, *(condition_sentence(each, context) for each in own), by=" ")


def condition_sentence(condition: str, game: Vocabulary) -> str:
    """What a condition does: “Slowed: half moves.”"""
    name = capitalised(condition_label(condition))
    return tr("{condition}: {rule}.", condition=name, rule=game.condition_text(condition))


def built_in_conditions(ability: Ability, game: Vocabulary) -> list[str]:
    """What an ability's conditions do, but for the referee's own, which its text explains."""
    given = dict.fromkeys(ability.conditions_given)
    return [condition_sentence(condition, game) for condition in given if not is_own(condition)]


def effect_sentence(name: str, effect: ResolvedEffect, game: Vocabulary) -> str:
    """A line for the fight log: “Orc 1 is poisoned: 1d4 for 3 turns.”"""
    return tr("{who} {effects}.", who=name, effects=_predicate(effect, game, is_plural=False))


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
            if EffectKind.HEAL in on_itself and ability.max_uses == 1:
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
    predicates = [_predicate(effect, words, is_plural) for effect in group.effects]
    # A boost of several numbers is a list itself, so a comma sets it apart from the rest.
    if any(effect.kind is EffectKind.BOOST and len(effect.boost) > 1 for effect in group.effects):
        effects = reduce(lambda a, b: tr("{first}, and {second}", first=a, second=b), predicates)
    else:
        effects = and_list(predicates)
    if trigger is Trigger.ALWAYS and not group.is_aura:
        clause = tr("at the start of its turn, {who} {effects}", who=subject, effects=effects)
    else:
        clause = tr("{who} {effects}", who=subject, effects=effects)
    if group.area:
        message = mark("{clause}; on a map, all within {distance} of the first")
        clause = tr(message, clause=clause, distance=words.write_distance(group.area))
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


def _kind_of_damage(damage_type: str | None) -> str:
    """The word after an amount. French puts its word for damage before a type as well."""
    if not damage_type:
        return tr("damage")
    return tr("{damage_type}", damage_type=DamageKind(damage_type).word)


def _turns(count: int) -> str:
    return tr_plural("{count} turn", "{count} turns", count)


def _predicate(effect: ResolvedEffect, words: Vocabulary, is_plural: bool) -> str:
    """An effect without its subject: “is poisoned: 1d4 for 3 turns”."""
    singular, plural = _messages(effect)
    return tr(
        plural if is_plural else singular,
        amount=words.write_dice(effect.amount),
        type=_kind_of_damage(effect.damage_type),
        hp=words.hp_name,
        turns=_turns(effect.turns or 1),
        condition=condition_label(effect.condition) if effect.condition else "",
        changes=and_list(words.write_boost(effect.boost)) or tr("no change"),
        number=effect.count,
        creature=effect.creature.name if effect.creature else "",
    )


def _messages(effect: ResolvedEffect) -> tuple[str, str]:
    """An effect's messages, for after one target and for after several."""
    match effect.kind:
        case EffectKind.DAMAGE:
            return mark("takes {amount} {type}"), mark("take {amount} {type}")
        case EffectKind.HEAL:
            return mark("regains {amount} {hp}"), mark("regain {amount} {hp}")
        case EffectKind.REGENERATE if effect.turns:
            return (
                mark("regains {amount} {hp} a round for {turns}"),
                mark("regain {amount} {hp} a round for {turns}"),
            )
        case EffectKind.REGENERATE:
            return mark("regains {amount} {hp} a round"), mark("regain {amount} {hp} a round")
        case EffectKind.STUN:
            return mark("loses {turns}"), mark("lose {turns}")
        case EffectKind.CONDITION if hurts_each_turn(effect.condition):
            return _hurting_messages(effect)
        case EffectKind.CONDITION if effect.turns:
            return mark("is {condition} for {turns}"), mark("are {condition} for {turns}")
        case EffectKind.CONDITION:
            return mark("is {condition}"), mark("are {condition}")
        case EffectKind.BOOST if effect.turns:
            return mark("has {changes} for {turns}"), mark("have {changes} for {turns}")
        case EffectKind.BOOST:
            return mark("has {changes}"), mark("have {changes}")
        case EffectKind.SUMMON:
            return mark("summons {number} × {creature}"), mark("summon {number} × {creature}")
        case EffectKind.GUARD if effect.turns:
            return mark("is on guard for {turns}"), mark("are on guard for {turns}")
        case EffectKind.GUARD:
            return mark("is on guard"), mark("are on guard")
        case EffectKind.CURE if effect.condition:
            return mark("is no longer {condition}"), mark("are no longer {condition}")
        case EffectKind.CURE:
            return mark("is no longer under any condition"), mark(
                "are no longer under any condition"
            )
        case EffectKind.FLEE:
            return mark("flees"), mark("flee")


def _hurting_messages(effect: ResolvedEffect) -> tuple[str, str]:
    if not effect.turns:
        return (
            mark("is {condition}: {amount} damage a turn"),
            mark("are {condition}: {amount} damage a turn"),
        )
    if effect.amount.count:  # dice are plainly damage, where a bare number is not
        return (
            mark("is {condition}: {amount} for {turns}"),
            mark("are {condition}: {amount} for {turns}"),
        )
    return (
        mark("is {condition}: {amount} damage a turn for {turns}"),
        mark("are {condition}: {amount} damage a turn for {turns}"),
    )
