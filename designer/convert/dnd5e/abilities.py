"""[house] A monster's traits, riders and other actions, as abilities."""

import re
from collections.abc import Iterator
from dataclasses import replace

from designer.convert.abilities import LIKE_ABILITIES
from designer.convert.dnd5e import effects
from designer.convert.dnd5e.amounts import AMOUNT, mean_of
from designer.convert.dnd5e.effects import Values
from designer.convert.dnd5e.limits import limits_in
from designer.convert.dnd5e.monster import Section
from designer.convert.dnd5e.multiattack import COUNTS
from designer.convert.dnd5e.scale import ChallengeScale
from designer.convert.dnd5e.sentences import Harm, Meaning, damage_in, harm_in
from designer.convert.dnd5e.spells import Repertoire
from designer.games.d20.tables import CONDITION_MODIFIER, AttackKind
from designer.games.terms import EffectKind, Trigger

_SPELL_USES, _LEGENDARY_COOLDOWN, _PACK_METRES = 2, 2, 2
_EXTRA = re.compile(r"\bextra (.{3,50}damage)")
_REGAINS = re.compile(rf"regains {AMOUNT} hit points")
_ON_DEATH = re.compile(r"(when|if) [\w ]{1,30} (dies|is destroyed|drops to 0)|when it dies")
_WHEN_STRUCK = re.compile(r"hits (it|the \w+) with a melee attack")
_NEAR_IT = re.compile(r"(starts|ends) its turn|emanation|at the (start|end) of each of the")
_DEALS = re.compile(r"\b(?:deals?|dealing|hits? for|takes?) (?=\(?\d)")
_MISSILES = re.compile(rf"\b({'|'.join(COUNTS)}|[2-8]) (?:[a-z]+ ){{0,2}}?([a-z]{{3,}})s\b")
_ONLY_SOMETIMES = re.compile(r"^(while underwater|if .{0,30} takes)")


def riders(weapon: Meaning, scale: ChallengeScale) -> Iterator[Values]:
    """What comes with a weapon's hit, besides its damage."""
    assert weapon.strike
    certain, saved = replace(weapon.strike.harm, damage=None), weapon.save
    on_hit = {"trigger": Trigger.HIT, "with": weapon.name}
    if certain:
        made = effects.effects_of(certain, scale)
        yield on_hit | {"name": effects.name_for(certain), "effects": made}
    if saved and (harm := effects.as_venom(saved.harm)):
        made = effects.effects_of(harm, scale)
        made = effects.aimed(made, effects.roll_with_a_hit(saved, weapon.strike), None, False)
        yield on_hit | {"name": effects.name_for(harm), "effects": made}
    if "regains hit points equal" in weapon.text:
        amount = scale.dice(AttackKind.MAGIC, weapon.strike.harm.mean / 2)
        heal = {"kind": EffectKind.HEAL, "target": "self", "amount": amount}
        yield on_hit | {"name": "Drain", "effects": [heal]}


def played(meaning: Meaning, scale: ChallengeScale, is_free: bool) -> Values | None:
    """Of what is not a weapon. `is_free`: a Multiattack uses it besides its attacks."""
    section = meaning.feature.section
    if section is Section.TRAITS:
        found = _trait(meaning, scale)
    elif section in (Section.REACTIONS, Section.LAIR):
        found = None
    else:
        found = _action(meaning, scale)
    if not found:
        return None
    limits = limits_in(meaning.feature.brackets)
    if section is Section.LEGENDARY:
        found |= {"trigger": Trigger.TURN, "cooldown": _LEGENDARY_COOLDOWN}
    elif is_free or section is Section.BONUS_ACTIONS:
        found |= {"trigger": Trigger.TURN}
        if "24 hours" in meaning.text and not limits:  # its victims are then immune
            limits = {"uses": 1}
    return {"name": meaning.name[:200]} | found | limits


def is_sure_hit(meaning: Meaning) -> bool:
    """Whether an action deals damage from afar with no attack roll and no saving throw."""
    is_rolled = meaning.strike or re.search(r"\bsav(e|ing)\b|\bdc\b|attack|grappl", meaning.text)
    is_aimed = meaning.feet and re.search("target|creature", meaning.text)
    is_action = meaning.feature.section is Section.ACTIONS
    return bool(is_action and is_aimed and _DEALS.search(meaning.text) and not is_rolled)


def without_roll(ability: Values) -> Values:
    """An action against a foe is always rolled, so one that cannot miss starts the turn instead."""
    first, *others = ability["effects"]
    return ability | {"trigger": Trigger.TURN, "effects": [first | {"attack": None}, *others]}


def spells(known: Repertoire, scale: ChallengeScale) -> Iterator[Values]:
    for spell in known.spells:
        made = effects.effects_of(spell.harm, scale, spell.is_area)
        made = effects.aimed(made, AttackKind.MAGIC, spell.feet, spell.is_area)
        yield {"name": spell.name, "uses": _SPELL_USES, "effects": made}
    for name in known.sages:
        yield {"name": name, "effects": [LIKE_ABILITIES[name]["effect"]]}


def _action(meaning: Meaning, scale: ChallengeScale) -> Values | None:
    harm, roll = Harm(), None
    if meaning.save:
        harm, roll = meaning.save.harm, effects.roll_for(meaning.save, meaning.feet)
    if strike := meaning.strike:
        if meaning.save and harm and not strike.harm:
            roll = effects.roll_with_a_hit(meaning.save, strike)
        else:
            harm, roll = strike.harm, AttackKind.MELEE if strike.is_melee else AttackKind.RANGED
    elif is_sure_hit(meaning) and (harm := harm_in(meaning.text)):
        missiles = _missiles(meaning.text)
        is_area = meaning.is_area and not missiles
        made = effects.effects_of(harm, scale, is_area)
        first, *others = effects.aimed(made, AttackKind.MAGIC, meaning.feet, is_area)
        return {"effects": [first | {"targets": missiles or first["targets"]}, *others]}
    elif not meaning.save and re.search(r"\b(target|creature)\b.{0,60} (takes|is) ", meaning.text):
        harm, roll = harm_in(meaning.text), AttackKind.MELEE
        roll = AttackKind.MAGIC if meaning.feet and "grappl" not in meaning.text else roll
        harm = harm if harm.damage or harm.each_turn else Harm()
    if harm:
        made = effects.effects_of(harm, scale, meaning.is_area)
        return {"effects": effects.aimed(made, roll, meaning.feet, meaning.is_area)}
    if regained := _REGAINS.search(meaning.text):
        target = "friend" if re.search("target|creature", meaning.text) else "self"
        amount = scale.healing(mean_of(regained["amount"]))
        return {"effects": [{"kind": EffectKind.HEAL, "target": target, "amount": amount}]}
    if re.search(r"turns? invisible", meaning.text):
        hidden = {"test": CONDITION_MODIFIER, "def_phy": CONDITION_MODIFIER}
        return {"effects": [{"boost": hidden, "turns": 2}]}
    return None


def _missiles(text: str) -> int | None:
    """How many there are, in “three darts … each dart deals”."""
    for count, noun in _MISSILES.findall(text):
        if re.search(rf"\b(?:an?|each|every) {noun}\b", text):
            return COUNTS.get(count) or int(count)
    return None


def _trait(meaning: Meaning, scale: ChallengeScale) -> Values | None:
    text = meaning.text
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
    return _with_a_hit(meaning, scale) or _set_off(meaning, scale)


def _with_a_hit(meaning: Meaning, scale: ChallengeScale) -> Values | None:
    """A charge, a pounce or a sneak attack."""
    extra, save = _EXTRA.search(meaning.text), meaning.save
    is_charge = bool(re.search(r"moves at least .{0,80} hits", meaning.text))
    if not (is_charge or (extra and "hits" in meaning.text)):
        return None
    harm = Harm(extra and damage_in(extra[1]), None, save.harm.conditions if save else [])
    if not harm:
        return None
    made = effects.effects_of(harm, scale)
    if save and not harm.damage:
        made = effects.aimed(made, AttackKind.MELEE, None, False)
    return {"trigger": Trigger.HIT, "effects": made} | (
        {"uses": 1} if is_charge else {"cooldown": 0}
    )


def _set_off(meaning: Meaning, scale: ChallengeScale) -> Values | None:
    """A death burst, a burning hide or an aura."""
    text, save = meaning.text, meaning.save
    harm = save.harm if save else Harm(damage_in(text.partition(" takes ")[2]))
    triggers = {Trigger.DROP: _ON_DEATH, Trigger.STRUCK: _WHEN_STRUCK, Trigger.TURN: _NEAR_IT}
    trigger = next((trigger for trigger, said in triggers.items() if said.search(text)), None)
    if not (harm and trigger) or (trigger is Trigger.TURN and not meaning.feet):
        return None
    is_area = trigger is not Trigger.STRUCK
    feet = max(meaning.feet or 0, 6) if is_area else None
    made = effects.effects_of(harm, scale, is_area)
    roll = effects.roll_for(save, feet) if save else None
    return {"trigger": trigger, "effects": effects.aimed(made, roll, feet, is_area)}
