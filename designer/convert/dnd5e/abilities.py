"""[house] Converts a 5e monster's traits, riders and other actions to abilities."""

import re
from collections.abc import Iterator
from dataclasses import replace

from designer.convert.abilities import D20_EQUIVALENTS
from designer.convert.dnd5e import effects
from designer.convert.dnd5e.amounts import AMOUNT, mean_of
from designer.convert.dnd5e.effects import Values, limits_in
from designer.convert.dnd5e.monster import Section
from designer.convert.dnd5e.multiattack import COUNTS
from designer.convert.dnd5e.scale import ChallengeScale
from designer.convert.dnd5e.sentences import Harm, ParsedFeature, damage_in, harm_in
from designer.convert.dnd5e.spells import ChosenSpells
from designer.games.d20.tables import CONDITION_MODIFIER, AttackKind
from designer.games.terms import EffectKind, Trigger
from designer.i18n import tr_name

_SPELL_USES, _LEGENDARY_COOLDOWN, _PACK_METRES = 2, 2, 2
_EXTRA = re.compile(r"\bextra (.{3,50}damage)")
_REGAINS = re.compile(rf"regains {AMOUNT} hit points")
_ON_DEATH = re.compile(r"(when|if) [\w ]{1,30} (dies|is destroyed|drops to 0)|when it dies")
_WHEN_STRUCK = re.compile(r"hits (it|the \w+) with a melee attack")
_NEAR_IT = re.compile(r"(starts|ends) its turn|emanation|at the (start|end) of each of the")
_DEALS = re.compile(r"\b(?:deals?|dealing|hits? for|takes?) (?=\(?\d)")
_MISSILES = re.compile(rf"\b({'|'.join(COUNTS)}|[2-8]) (?:[a-z]+ ){{0,2}}?([a-z]{{3,}})s\b")
_ONLY_SOMETIMES = re.compile(r"^(while underwater|if .{0,30} takes)")


def riders(weapon: ParsedFeature, scale: ChallengeScale) -> Iterator[Values]:
    """The abilities for whatever a weapon's hit does besides damage."""
    assert weapon.strike
    certain, saved = replace(weapon.strike.harm, damage=None), weapon.save
    on_hit = {"trigger": Trigger.HIT, "with": weapon.name}
    if certain:
        converted = effects.effects_of(certain, scale)
        yield on_hit | {"name": effects.name_for(certain), "effects": converted}
    if saved and (harm := effects.as_venom(saved.harm)):
        converted = effects.effects_of(harm, scale)
        converted = effects.with_aim(
            converted, effects.roll_with_a_hit(saved, weapon.strike), None, False
        )
        yield on_hit | {"name": effects.name_for(harm), "effects": converted}
    if "regains hit points equal" in weapon.text:
        amount = scale.dice(AttackKind.MAGIC, weapon.strike.harm.mean / 2)
        heal = {"kind": EffectKind.HEAL, "target": "self", "amount": amount}
        yield on_hit | {"name": tr_name("Drain"), "effects": [heal]}


def to_ability(parsed: ParsedFeature, scale: ChallengeScale, is_free: bool) -> Values | None:
    """The ability for a feature that is not a weapon, or None if it cannot be played.

    `is_free` means that a Multiattack uses the feature in addition to its attacks.
    """
    section = parsed.feature.section
    if section is Section.TRAITS:
        ability = _trait(parsed, scale)
    elif section in (Section.REACTIONS, Section.LAIR):
        ability = None
    else:
        ability = _action(parsed, scale)
    if not ability:
        return None
    limits = limits_in(parsed.feature.brackets)
    if section is Section.LEGENDARY:
        ability |= {"trigger": Trigger.TURN, "cooldown": _LEGENDARY_COOLDOWN}
    elif is_free or section is Section.BONUS_ACTIONS:
        ability |= {"trigger": Trigger.TURN}
        if "24 hours" in parsed.text and not limits:  # its victims are then immune
            limits = {"uses": 1}
    return {"name": parsed.name[:200]} | ability | limits


def is_sure_hit(parsed: ParsedFeature) -> bool:
    """Checks whether an action deals ranged damage with no attack roll and no saving throw."""
    is_rolled = parsed.strike or re.search(r"\bsav(e|ing)\b|\bdc\b|attack|grappl", parsed.text)
    is_aimed = parsed.feet and re.search("target|creature", parsed.text)
    is_action = parsed.feature.section is Section.ACTIONS
    return bool(is_action and is_aimed and _DEALS.search(parsed.text) and not is_rolled)


def without_roll(ability: Values) -> Values:
    """Moves a sure hit to the start of the turn, because an action is always rolled."""
    first, *others = ability["effects"]
    return ability | {"trigger": Trigger.TURN, "effects": [first | {"attack": None}, *others]}


def spells(known: ChosenSpells, scale: ChallengeScale) -> Iterator[Values]:
    for spell in known.spells:
        converted = effects.effects_of(spell.harm, scale, spell.is_area)
        converted = effects.with_aim(converted, AttackKind.MAGIC, spell.feet, spell.is_area)
        yield {"name": spell.name, "uses": _SPELL_USES, "effects": converted}
    for name in known.sage_spells:
        yield {"name": tr_name(name), "effects": [D20_EQUIVALENTS[name]["effect"]]}


def _action(parsed: ParsedFeature, scale: ChallengeScale) -> Values | None:
    harm, roll = Harm(), None
    if parsed.save:
        harm, roll = parsed.save.harm, effects.roll_for(parsed.save, parsed.feet)
    if strike := parsed.strike:
        if parsed.save and harm and not strike.harm:
            roll = effects.roll_with_a_hit(parsed.save, strike)
        else:
            harm, roll = strike.harm, AttackKind.MELEE if strike.is_melee else AttackKind.RANGED
    elif is_sure_hit(parsed) and (harm := harm_in(parsed.text)):
        missiles = _missiles(parsed.text)
        is_area = parsed.is_area and not missiles
        converted = effects.effects_of(harm, scale, is_area)
        first, *others = effects.with_aim(converted, AttackKind.MAGIC, parsed.feet, is_area)
        return {"effects": [first | {"targets": missiles or first["targets"]}, *others]}
    elif not parsed.save and re.search(r"\b(target|creature)\b.{0,60} (takes|is) ", parsed.text):
        harm, roll = harm_in(parsed.text), AttackKind.MELEE
        roll = AttackKind.MAGIC if parsed.feet and "grappl" not in parsed.text else roll
        harm = harm if harm.damage or harm.each_turn else Harm()
    if harm:
        converted = effects.effects_of(harm, scale, parsed.is_area)
        return {"effects": effects.with_aim(converted, roll, parsed.feet, parsed.is_area)}
    if regained := _REGAINS.search(parsed.text):
        target = "friend" if re.search("target|creature", parsed.text) else "self"
        amount = scale.healing(mean_of(regained["amount"]))
        return {"effects": [{"kind": EffectKind.HEAL, "target": target, "amount": amount}]}
    if re.search(r"turns? invisible", parsed.text):
        hidden = {"test": CONDITION_MODIFIER, "def_phy": CONDITION_MODIFIER}
        return {"effects": [{"boost": hidden, "turns": 2}]}
    return None


def _missiles(text: str) -> int | None:
    """The number of missiles in a text like “three darts … each dart deals”."""
    for count, noun in _MISSILES.findall(text):
        if re.search(rf"\b(?:an?|each|every) {noun}\b", text):
            return COUNTS.get(count) or int(count)
    return None


def _trait(parsed: ParsedFeature, scale: ChallengeScale) -> Values | None:
    text = parsed.text
    if (regained := _REGAINS.search(text)) and "at the start of" in text:
        amount = scale.healing(mean_of(regained["amount"]))
        return {"effects": [{"kind": EffectKind.REGENERATE, "amount": amount}]}
    if re.search(r"(drops|reduced) to 1 hit point", text):
        rising = {"kind": EffectKind.HEAL, "target": "self", "amount": 1}
        return {"trigger": Trigger.DROP, "effects": [rising]}
    if re.search(r"advantage on (an )?attack roll.{0,90}\ball(y|ies)\b", text) and (
        "extra" not in text
    ):
        pack = {"boost": {"test": CONDITION_MODIFIER}, "target": "friend", "range": _PACK_METRES}
        return {"trigger": Trigger.ALWAYS, "effects": [pack]}
    if "included in the attack" in text or _ONLY_SOMETIMES.match(text):
        return None
    return _with_a_hit(parsed, scale) or _triggered(parsed, scale)


def _with_a_hit(parsed: ParsedFeature, scale: ChallengeScale) -> Values | None:
    """The ability for a trait that adds to a hit: a charge, a pounce or a sneak attack."""
    extra, save = _EXTRA.search(parsed.text), parsed.save
    is_charge = bool(re.search(r"moves at least .{0,80} hits", parsed.text))
    if not (is_charge or (extra and "hits" in parsed.text)):
        return None
    harm = Harm(extra and damage_in(extra[1]), None, save.harm.conditions if save else [])
    if not harm:
        return None
    converted = effects.effects_of(harm, scale)
    if save and not harm.damage:
        converted = effects.with_aim(converted, AttackKind.MELEE, None, False)
    return {"trigger": Trigger.HIT, "effects": converted} | (
        {"uses": 1} if is_charge else {"cooldown": 0}
    )


def _triggered(parsed: ParsedFeature, scale: ChallengeScale) -> Values | None:
    """The ability for a trait with a trigger: a death burst, a burning hide or an aura."""
    text, save = parsed.text, parsed.save
    harm = save.harm if save else Harm(damage_in(text.partition(" takes ")[2]))
    triggers = {Trigger.DROP: _ON_DEATH, Trigger.STRUCK: _WHEN_STRUCK, Trigger.TURN: _NEAR_IT}
    trigger = next((trigger for trigger, pattern in triggers.items() if pattern.search(text)), None)
    if not (harm and trigger) or (trigger is Trigger.TURN and not parsed.feet):
        return None
    is_area = trigger is not Trigger.STRUCK
    feet = max(parsed.feet or 0, 6) if is_area else None
    converted = effects.effects_of(harm, scale, is_area)
    roll = effects.roll_for(save, feet) if save else None
    return {"trigger": trigger, "effects": effects.with_aim(converted, roll, feet, is_area)}
