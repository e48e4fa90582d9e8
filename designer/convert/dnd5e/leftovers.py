"""Reports whatever in a 5e block did not reach the creature."""

import re
from textwrap import shorten

from designer.convert.dnd5e.amounts import ROLL, clean_text
from designer.convert.dnd5e.monster import (
    CHALLENGE,
    CREDIT,
    HIT_DICE,
    KIND,
    SCORES,
    SPEED,
    Monster,
    Unread,
)
from designer.convert.dnd5e.sentences import attack_rolls_in, damage_in, damage_types_in
from designer.convert.report import Report
from designer.games.d20.models import D20Creature
from designer.games.terms import Target
from designer.i18n import and_list, shortened_list, tr, tr_name

_BY_TYPE = ("Damage Vulnerabilities", "Damage Resistances", "Damage Immunities")
_USED = (KIND, CHALLENGE, SPEED, CREDIT, HIT_DICE, "Hit Points", "Armor Class", "Senses", *SCORES)
_FILLER = ("and", "or", "damage", "none")
_DICE_IN_A_FIGHT = re.compile(
    rf"\b(?>{ROLL})\)?(?!\)| (?:of|days?|hours?|minutes?|rounds?|turns?|years?|feet|hit|temp)\b)"
)
_MAX_QUOTED, _MAX_NAMED = 60, 40


def report_leftovers(monster: Monster, creature: D20Creature, report: Report) -> None:
    for label, message in monster.warnings:
        report.warn(label, message, about=label)
    if _has_lost_its_attacks(monster, creature):
        report.warn(tr("Attacks"), tr("the block has dice, but no attack was found in it"))
    if unused := [label for label in monster.facts if label not in (*_USED, *_BY_TYPE)]:
        report.drop(and_list(map(tr_name, unused)), tr("not used; see its original"))
    for label in _BY_TYPE:
        words = re.findall(r"[^\W\d][\w'-]*", monster.fact(label))
        if rest := [word for word in words if word not in _FILLER and not damage_types_in(word)]:
            report.drop(f"{label} {_quoted(' '.join(rest))}", tr("d20 goes only by damage type"))
    keys, lines = list[str](), list[str]()
    for unread in monster.unread:
        name = unread.key or _quoted(unread.text)
        if _may_change_a_fight(unread):
            about = unread.key or unread.text.partition("\n")[0]
            report.warn(name, tr("this was not understood, and is not played"), about)
        else:
            (keys if unread.key else lines).append(name)
    if keys:
        report.drop(
            tr("Keys {keys}", keys=shortened_list(keys, _MAX_NAMED)),
            tr("not used; see its original"),
        )
    if lines:
        report.drop(tr("Text {lines}", lines=shortened_list(lines, _MAX_NAMED)), tr("not used"))


def _has_lost_its_attacks(monster: Monster, creature: D20Creature) -> bool:
    effects = (effect for ability in creature.abilities for effect in ability.all_effects)
    is_harmful = any(effect.amount and effect.aimed_at is Target.FOE for effect in effects)
    if is_harmful or (creature.attacks and monster.features):
        return False
    texts = [feature.text for feature in monster.features]
    texts += [unread.text for unread in monster.unread if not unread.is_aside]
    texts += [
        text for label, text in monster.facts.items() if label not in (HIT_DICE, "Hit Points")
    ]
    return any(_DICE_IN_A_FIGHT.search(clean_text(text)) for text in texts)


def _may_change_a_fight(unread: Unread) -> bool:
    text = clean_text(unread.text[:2000]).lower()
    is_about_types = len(text) < _MAX_QUOTED and damage_types_in(text)
    is_label = re.search("weak|vuln|resist|immun|suscep|damage", f"{unread.key} {text}".lower())
    is_harm = attack_rolls_in(text) or damage_in(text) or _DICE_IN_A_FIGHT.search(text)
    return not unread.is_aside and bool(is_harm or (is_about_types and is_label))


def _quoted(text: str) -> str:
    return f"“{shorten(text[:400], _MAX_QUOTED, placeholder='…')}”"
