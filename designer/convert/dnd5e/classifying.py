"""[house] Decides which of a monster's features are played, kept as text, or only named."""

import re
from dataclasses import dataclass, replace
from functools import reduce
from textwrap import shorten

from designer.convert.dnd5e import abilities, multiattack, spells
from designer.convert.dnd5e.amounts import has_dice
from designer.convert.dnd5e.attacks import MonsterAttacks
from designer.convert.dnd5e.effects import TYPES, Values, limits_in
from designer.convert.dnd5e.french.rewording import reworded_french
from designer.convert.dnd5e.monster import SPEED, Feature, Monster, Section
from designer.convert.dnd5e.rewording import MARK, reworded
from designer.convert.dnd5e.scale import ChallengeScale
from designer.convert.dnd5e.sentences import (
    ParsedFeature,
    attack_rolls_in,
    damage_in,
    damage_types_in,
)
from designer.convert.report import Report
from designer.games.terms import EffectKind
from designer.i18n import mark, or_list, tr, tr_name
from designer.model.dice import signed
from designer.model.fields import DamageKind
from designer.model.stat_block import joined

_MAGIC_RESISTANCE = 2
_IN_A_FIGHT = re.compile(r"damage|attack|hit point|saving throw:|dc \d+ \w+ sav|bonus action")
_OUTSIDE_A_FIGHT = re.compile(
    r"objects and structures|new body|returns to life|revives|weapon attacks are magical|"
    r"occupy another creature's space|polymorph|shape-shifts|ethereal plane"
)
_A_LIMIT = re.compile(r"(?i)re-?charg|cool ?down|refresh|\buses?\b|\d ?/|\bper\b")
_WAYS = {
    "fly": mark("flies"),
    "swim": mark("swims"),
    "climb": mark("climbs"),
    "burrow": mark("burrows"),
}
_SENSES = (mark("darkvision"), mark("blindsight"), mark("tremorsense"), mark("truesight"))
_CARD_LETTERS, _LETTERS_PER_ATTACK = 330, 48  # for a poker-sized card


@dataclass
class FeatureClassifier:
    monster: Monster
    offence: MonsterAttacks
    scale: ChallengeScale
    report: Report
    def_mag_bonus: int = 0  # set by `abilities`, from Magic Resistance

    def drop(self, parsed: ParsedFeature, message: str) -> None:
        self.report.drop(parsed.name, message)
        self.report.note(parsed.name, message, about=parsed.feature.heading)

    def abilities(self, parsed_features: list[ParsedFeature], attacks: int) -> list[Values]:
        played, unplayed, flavour = list[Values](), list[ParsedFeature](), list[ParsedFeature]()
        for parsed in parsed_features:
            if parsed in self.offence.weapons:
                played += self.riders(parsed, attacks)
                self.report_unplayed(parsed)
                if parsed.save and not parsed.save.harm:
                    unplayed.append(_after_its_save(parsed))
            elif not self.is_covered_elsewhere(parsed):
                is_free = self.offence.uses_besides(parsed)
                if ability := abilities.to_ability(parsed, self.scale, is_free):
                    ability = self.with_its_roll(ability, parsed, parsed_features)
                    played.append(self.with_what_stops_it(ability, parsed))
                    self.report_unplayed(parsed)
                else:
                    (unplayed if _bears_on_a_fight(parsed) else flavour).append(parsed)
        played += abilities.spells(self.offence.chosen_spells, self.scale)
        for ability in played:
            self.report.add("estimated", ability["name"], "", tr("played as an effect"))
            if len(ability["effects"]) == 1:
                ability["effect"] = ability.pop("effects")[0]
        kept = [self.as_text(parsed) for parsed in unplayed]
        room = (
            _CARD_LETTERS
            - _LETTERS_PER_ATTACK * (attacks + 2 * len(played))
            - sum(len(a["text"]) for a in kept)
        )
        return played + kept + self.flavour(flavour, room)

    def with_its_roll(
        self, ability: Values, parsed: ParsedFeature, parsed_features: list[ParsedFeature]
    ) -> Values:
        """Removes the roll from an attack that cannot miss, if it is the monster's only action."""
        if not abilities.is_sure_hit(parsed):
            return ability
        actions = [other for other in parsed_features if other.feature.section is Section.ACTIONS]
        rivals = [
            a for a in actions if a is not parsed and abilities.to_ability(a, self.scale, False)
        ]
        if not (rivals or self.offence.best_round):
            return abilities.without_roll(ability)
        self.report.add(
            "estimated", parsed.name, "", tr("it cannot miss in 5e, but is rolled here")
        )
        return ability

    def with_what_stops_it(self, ability: Values, parsed: ParsedFeature) -> Values:
        """Keeps on the card that fire, say, stops a regeneration, though that is not played."""
        exceptions = parsed.text.partition(". ")[2]
        types = [TYPES[each] for each in damage_types_in(exceptions) if each in TYPES]
        if not types or ability["effects"][0].get("kind") is not EffectKind.REGENERATE:
            return ability
        words = or_list(DamageKind(each).word for each in types)
        self.drop(parsed, tr("what stops it is on its card, but is not played"))
        return ability | {"text": tr("It stops for a round after {types} damage.", types=words)}

    def report_unplayed(self, parsed: ParsedFeature) -> None:
        """Reports the brackets and damage of a played feature that had no effect."""
        brackets = parsed.feature.brackets
        if brackets and not limits_in(brackets):
            if _A_LIMIT.search(brackets):
                message = tr(
                    "“{brackets}” was not understood, so it has no limit", brackets=brackets
                )
                self.report.warn(parsed.name, message, parsed.feature.heading)
            else:
                self.report.drop(
                    f"{parsed.name} {brackets}", tr("what is in brackets is not played")
                )
        if parsed.feature.section is not Section.TRAITS and (parsed.strike or parsed.save):
            for damage in parsed.unread_damage:
                self.report.drop(
                    parsed.name, tr("“{damage}” is not played; see its original", damage=damage)
                )

    def report_multiattack(self, parsed: ParsedFeature) -> None:
        read, routines = self.offence.multiattack, self.offence.routines
        name, heading = parsed.name, parsed.feature.heading
        if not routines:
            message = tr("it was not understood, so it makes one attack a round")
            self.report.warn(name, message, heading)
            return
        attacks = reduce(_either, map(self.offence.in_words, routines))
        if read.is_guess:
            message = mark("it was not fully understood, and is played as {attacks}")
            self.report.warn(name, tr(message, attacks=attacks), heading)
        elif max(sum(routine.values()) for routine in routines) < (read.stated or 0):
            message = mark("of its {count} attacks, only {attacks} is played")
            self.drop(parsed, tr(message, count=read.stated, attacks=attacks))
        else:
            traded = mark("played as {attacks}, with no attack replaced")
            message = traded if read.has_trade else mark("played as {attacks}")
            self.report.add("estimated", tr_name(name), "", tr(message, attacks=attacks))

    def riders(self, weapon: ParsedFeature, attacks: int) -> list[Values]:
        converted = abilities.riders(weapon, self.scale)
        return [rider | {"with": ""} if attacks == 1 else rider for rider in converted]

    def is_covered_elsewhere(self, parsed: ParsedFeature) -> bool:
        text, name = parsed.text, parsed.name
        if multiattack.is_multiattack(parsed):
            self.report_multiattack(parsed)
        elif spells.is_spellcasting(parsed):
            chosen = self.offence.chosen_spells.names
            if "spellcasting" in name.lower():
                message = (
                    tr("only {spells} will be played", spells=joined(*chosen))
                    if chosen
                    else tr("none of its spells will be played")
                )
                self.drop(parsed, message)
                return bool(chosen)
        elif re.search(r"advantage on saving throws against spells", text):
            self.def_mag_bonus = _MAGIC_RESISTANCE
            self.report.add(
                "estimated",
                name,
                tr("{bonus} Def MAG", bonus=signed(_MAGIC_RESISTANCE)),
                tr("a bonus"),
            )
        elif "legendary resistance" in name.lower() or (
            parsed.feature.section is Section.LEGENDARY and not parsed.save
        ):
            self.report.add("estimated", name, "", tr("counted in a legend's HP and damage"))
        elif "included in the attack" in text:
            self.report.add("exact", name, "", tr("already in its attacks"))
        else:
            return False
        return True

    def for_a_card(self, feature: Feature) -> str:
        if feature.french:
            return reworded_french(feature.french)
        return reworded(feature.text, self.scale, self.monster.name)

    def as_text(self, parsed: ParsedFeature) -> Values:
        is_action = parsed.feature.section is Section.ACTIONS
        is_weapon = any(parsed.name == weapon.name for weapon in self.offence.weapons)
        if is_action and not is_weapon and attack_rolls_in(parsed.text) and _deals(parsed):
            message = tr("this attack was not understood, and is kept as text")
            self.report.warn(parsed.name, message, parsed.feature.heading)
        else:
            self.drop(parsed, tr("kept as text, and not played"))
        text = self.for_a_card(parsed.feature)
        return {"name": f"{parsed.name[:180]} {MARK}", "text": text}

    def flavour(self, traits: list[ParsedFeature], room: int) -> list[Values]:
        """Flavour abilities: with their text while the card has room, and then only by name."""
        monster, worded, named = self.monster, [], []
        for trait in traits:
            text = self.for_a_card(trait.feature)
            if spells.is_spellcasting(trait):
                text = _spell_names(trait.feature.french or trait.feature.text)
            if len(text) <= room or spells.is_spellcasting(trait):
                worded.append({"name": tr_name(trait.name[:200]), "text": text, "flavour": True})
                room -= len(text) + len(trait.name)
                self.report.add("estimated", trait.name, "", tr("kept as flavour"))
            else:
                named.append(trait.name.lower())
                self.report.drop(
                    tr("{name} text", name=trait.name),
                    tr("no bearing on a fight; see its original"),
                )
        ways = [words for way, words in _WAYS.items() if way in monster.fact(SPEED)]
        senses = [sense for sense in _SENSES if sense in monster.fact("Senses")]
        also = joined(*map(tr, (*ways, *senses)), *named)
        text = f"{also[:1].upper()}{also[1:]}."
        return worded + [{"name": tr_name("Traits"), "text": text, "flavour": True}] * bool(also)


def _deals(parsed: ParsedFeature) -> bool:
    return has_dice(parsed.text) or bool(damage_in(parsed.text))


def _bears_on_a_fight(parsed: ParsedFeature) -> bool:
    if _OUTSIDE_A_FIGHT.search(parsed.text) or spells.is_spellcasting(parsed):
        return False
    return parsed.feature.section is not Section.TRAITS or bool(_IN_A_FIGHT.search(parsed.text))


def _after_its_save(weapon: ParsedFeature) -> ParsedFeature:
    """The weapon's feature with only the text that follows its saving throw."""
    text = weapon.feature.text
    failure = re.search(r"(?i)failure: ?", text)
    saving = re.search(r"(?i)saving throw", text)
    rest = text[saving.end() :] if saving else ""
    consequence = text[failure.end() :] if failure else f"Its victim must resist{rest}"
    french = weapon.feature.french.partition(" dégâts ")[2].partition(". ")[2]
    feature = replace(weapon.feature, text=consequence, french=french or weapon.feature.french)
    return replace(weapon, feature=feature)


def _spell_names(text: str) -> str:
    limit = r"(?:will|volonté)\)?|day(?: each)?|jour(?: chacun)?|(?:slot|emplacement)s?\)"
    lists = re.findall(rf"(?im)(?:{limit}) ?: ?(.{{3,300}})$", text)
    names = re.sub(r" ?\([^()]*\)|[{}*]", "", joined(*lists))
    return shorten(names[:1].upper() + names[1:], 140, placeholder="…") or tr("See its original.")


def _either(first: str, second: str) -> str:
    return tr("{first}; or {second}", first=first, second=second)
