"""[house] Which of a monster's paragraphs are played, kept as text, or only named."""

import re
from dataclasses import dataclass, replace
from textwrap import shorten

from designer.convert.dnd5e import abilities, multiattack, spells
from designer.convert.dnd5e.amounts import has_dice
from designer.convert.dnd5e.arsenal import Arsenal
from designer.convert.dnd5e.effects import Values
from designer.convert.dnd5e.limits import limits_in
from designer.convert.dnd5e.monster import SPEED, Monster, Section
from designer.convert.dnd5e.rewording import MARK, reworded
from designer.convert.dnd5e.scale import ChallengeScale
from designer.convert.dnd5e.sentences import Meaning, attack_rolls_in, damage_in
from designer.convert.report import ImportNote, Report
from designer.model.stat_block import joined

_MAGIC_RESISTANCE = 2
_IN_A_FIGHT = re.compile(r"damage|attack|hit point|saving throw:|dc \d+ \w+ sav|bonus action")
_OUTSIDE_A_FIGHT = re.compile(
    r"objects and structures|new body|returns to life|revives|weapon attacks are magical|"
    r"occupy another creature's space|polymorph|shape-shifts|ethereal plane"
)
_A_LIMIT = re.compile(r"(?i)re-?charg|cool ?down|refresh|\buses?\b|\d ?/|\bper\b")
_WAYS = {"fly": "flies", "swim": "swims", "climb": "climbs", "burrow": "burrows"}
_SENSES = r"darkvision|blindsight|tremorsense|truesight"
_ROOM, _A_LINE = 330, 48  # letters of prose that a poker face holds, and that an attack takes


@dataclass
class Sorter:
    monster: Monster
    arsenal: Arsenal
    scale: ChallengeScale
    report: Report
    def_mag_bonus: int = 0  # what a trait comes to, once they are sorted

    def doubt(self, meaning: Meaning, message: str) -> None:
        self.report.drop(meaning.name, message)
        doubt = ImportNote(meaning.feature.heading, f"{meaning.name}: {message}.", False)
        self.report.doubts.append(doubt)

    def abilities(self, meanings: list[Meaning], attacks: int) -> list[Values]:
        played, unplayed, flavour = list[Values](), list[Meaning](), list[Meaning]()
        for meaning in meanings:
            if meaning in self.arsenal.weapons:
                played += self.riders(meaning, attacks)
                self.report_rest(meaning)
                if meaning.save and not meaning.save.harm:
                    unplayed.append(_after_its_save(meaning))
            elif not self.is_said_elsewhere(meaning):
                is_free = self.arsenal.uses_besides(meaning)
                if ability := abilities.played(meaning, self.scale, is_free):
                    played.append(self.with_its_roll(ability, meaning, meanings))
                    self.report_rest(meaning)
                else:
                    (unplayed if _bears_on_a_fight(meaning) else flavour).append(meaning)
        played += abilities.spells(self.arsenal.repertoire, self.scale)
        for ability in played:
            self.report.add("estimated", ability["name"], "", "played as an effect")
            if len(ability["effects"]) == 1:
                ability["effect"] = ability.pop("effects")[0]
        kept = [self.as_text(meaning) for meaning in unplayed]
        room = _ROOM - _A_LINE * (attacks + 2 * len(played)) - sum(len(a["text"]) for a in kept)
        return played + kept + self.flavour(flavour, room)

    def with_its_roll(self, ability: Values, meaning: Meaning, meanings: list[Meaning]) -> Values:
        """A sure hit needs no roll where it is all that the monster does with its action."""
        if not abilities.is_sure_hit(meaning):
            return ability
        actions = [each for each in meanings if each.feature.section is Section.ACTIONS]
        rivals = [a for a in actions if a is not meaning and abilities.played(a, self.scale, False)]
        if not (rivals or self.arsenal.best_round):
            return abilities.without_roll(ability)
        self.report.add("estimated", meaning.name, "", "it cannot miss in 5e, but is rolled here")
        return ability

    def report_rest(self, meaning: Meaning) -> None:
        """Name the brackets and the damage of a played paragraph that had no effect."""
        brackets = meaning.feature.brackets
        if brackets and not limits_in(brackets):
            if _A_LIMIT.search(brackets):
                message = f"“{brackets}” was not understood, so it has no limit"
                self.report.warn(meaning.name, message, meaning.feature.heading)
            else:
                self.report.drop(f"{meaning.name} {brackets}", "what is in brackets is not played")
        if meaning.feature.section is not Section.TRAITS and (meaning.strike or meaning.save):
            for damage in meaning.unread_damage:
                self.report.drop(meaning.name, f"“{damage}” is not played; see its original")

    def report_multiattack(self, meaning: Meaning) -> None:
        read, routines = self.arsenal.multiattack, self.arsenal.routines
        name, heading = meaning.name, meaning.feature.heading
        words = "; or ".join(map(self.arsenal.in_words, routines))
        most = max((sum(routine.values()) for routine in routines), default=0)
        if not routines:
            self.report.warn(name, "it was not understood, so it makes one attack a round", heading)
        elif read.is_guess:
            self.report.warn(
                name, f"it was not fully understood, and is played as {words}", heading
            )
        elif most < (read.stated or 0):
            self.doubt(meaning, f"of its {read.stated} attacks, only {words} is played")
        elif read.has_trade:
            self.report.add("estimated", name, "", f"played as {words}, with no attack replaced")
        else:
            self.report.add("estimated", name, "", f"played as {words}")

    def riders(self, weapon: Meaning, attacks: int) -> list[Values]:
        found = abilities.riders(weapon, self.scale)
        return [rider | {"with": ""} if attacks == 1 else rider for rider in found]

    def is_said_elsewhere(self, meaning: Meaning) -> bool:
        text, name = meaning.text, meaning.name
        if multiattack.is_multiattack(meaning):
            self.report_multiattack(meaning)
        elif spells.is_spellcasting(meaning):
            chosen = self.arsenal.repertoire.names
            if "spellcasting" in name.lower():
                told = f"only {joined(*chosen)}" if chosen else "none of its spells"
                self.doubt(meaning, f"{told} will be played")
                return bool(chosen)
        elif re.search(r"advantage on saving throws against spells", text):
            self.def_mag_bonus = _MAGIC_RESISTANCE
            self.report.add("estimated", name, f"{_MAGIC_RESISTANCE:+} Def MAG", "a bonus")
        elif "legendary resistance" in name.lower() or (
            meaning.feature.section is Section.LEGENDARY and not meaning.save
        ):
            self.report.add("estimated", name, "", "counted in a legend's HP and damage")
        elif "included in the attack" in text:
            self.report.add("exact", name, "", "already in its attacks")
        else:
            return False
        return True

    def as_text(self, meaning: Meaning) -> Values:
        is_action = meaning.feature.section is Section.ACTIONS
        is_weapon = any(meaning.name == weapon.name for weapon in self.arsenal.weapons)
        if is_action and not is_weapon and attack_rolls_in(meaning.text) and _deals(meaning):
            message = "this attack was not understood, and is kept as text"
            self.report.warn(meaning.name, message, meaning.feature.heading)
        else:
            self.doubt(meaning, "kept as text, and not played")
        text = reworded(meaning.feature.text, self.scale, self.monster.name)
        return {"name": f"{meaning.name[:180]} {MARK}", "text": text}

    def flavour(self, traits: list[Meaning], room: int) -> list[Values]:
        """Their text where the card has room for it, and otherwise only their names."""
        monster, worded, named = self.monster, [], []
        for trait in traits:
            text = reworded(trait.feature.text, self.scale, monster.name)
            if spells.is_spellcasting(trait):
                text = _spell_names(trait.feature.text)
            if len(text) <= room or spells.is_spellcasting(trait):
                worded.append({"name": trait.name[:200], "text": text, "flavour": True})
                room -= len(text) + len(trait.name)
                self.report.add("estimated", trait.name, "", "kept as flavour")
            else:
                named.append(trait.name.lower())
                self.report.drop(f"{trait.name} text", "no bearing on a fight; see its original")
        ways = [words for way, words in _WAYS.items() if way in monster.fact(SPEED)]
        also = joined(*ways, *re.findall(_SENSES, monster.fact("Senses")), *named)
        text = f"{also[:1].upper()}{also[1:]}."
        return worded + [{"name": "Traits", "text": text, "flavour": True}] * bool(also)


def _deals(meaning: Meaning) -> bool:
    return has_dice(meaning.text) or bool(damage_in(meaning.text))


def _bears_on_a_fight(meaning: Meaning) -> bool:
    if _OUTSIDE_A_FIGHT.search(meaning.text) or spells.is_spellcasting(meaning):
        return False
    return meaning.feature.section is not Section.TRAITS or bool(_IN_A_FIGHT.search(meaning.text))


def _after_its_save(weapon: Meaning) -> Meaning:
    """Without what its attack line says already."""
    text = weapon.feature.text
    failure = re.search(r"(?i)failure: ?", text)
    saving = re.search(r"(?i)saving throw", text)
    rest = text[saving.end() :] if saving else ""
    told = text[failure.end() :] if failure else f"Its victim must resist{rest}"
    return replace(weapon, feature=replace(weapon.feature, text=told))


def _spell_names(text: str) -> str:
    lists = re.findall(r"(?im)(?:will\)?|day(?: each)?|slots?\)): ?(.{3,300})$", text)
    names = re.sub(r" ?\([^()]*\)|[{}*]", "", joined(*lists))
    return shorten(names[:1].upper() + names[1:], 140, placeholder="…") or "See its original."
