"""[house] Which of a monster's paragraphs are played, kept as text, or only named."""

import re
from dataclasses import dataclass, replace
from textwrap import shorten

from designer.convert.fifth import abilities, multiattack, spells
from designer.convert.fifth.arsenal import Arsenal
from designer.convert.fifth.effects import Values
from designer.convert.fifth.monster import SPEED, Monster, Section
from designer.convert.fifth.rewording import MARK, reworded
from designer.convert.fifth.scale import Scale
from designer.convert.fifth.sentences import Meaning
from designer.convert.report import Doubt, Report
from designer.core.statblock import joined

_MAGIC_RESISTANCE = 2
_IN_A_FIGHT = re.compile(r"damage|attack|hit point|saving throw:|dc \d+ \w+ sav|bonus action")
_OUTSIDE_A_FIGHT = re.compile(
    r"objects and structures|new body|returns to life|revives|weapon attacks are magical|"
    r"occupy another creature's space|polymorph|shape-shifts|ethereal plane"
)
_WAYS = {"fly": "flies", "swim": "swims", "climb": "climbs", "burrow": "burrows"}
_SENSES = r"darkvision|blindsight|tremorsense|truesight"
_ROOM, _A_LINE = 330, 48  # letters of prose that a poker face holds, and that an attack takes


@dataclass
class Sorter:
    monster: Monster
    arsenal: Arsenal
    scale: Scale
    report: Report
    doubts: list[Doubt]
    def_mag_bonus: int = 0  # what a trait comes to, once they are sorted

    def doubt(self, meaning: Meaning, message: str) -> None:
        self.report.drop(meaning.name, message)
        self.doubts.append(Doubt(meaning.feature.heading, f"{meaning.name}: {message}.", False))

    def abilities(self, meanings: list[Meaning], attacks: int) -> list[Values]:
        played, unplayed, flavour = list[Values](), list[Meaning](), list[Meaning]()
        for meaning in meanings:
            if meaning in self.arsenal.weapons:
                played += self.riders(meaning, attacks)
                if meaning.save and not meaning.save.harm:
                    unplayed.append(_after_its_save(meaning))
            elif not self.is_said_elsewhere(meaning):
                is_free = self.arsenal.uses_besides(meaning)
                if ability := abilities.played(meaning, self.scale, is_free):
                    played.append(ability)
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

    def riders(self, weapon: Meaning, attacks: int) -> list[Values]:
        found = abilities.riders(weapon, self.scale)
        return [rider | {"with": ""} if attacks == 1 else rider for rider in found]

    def is_said_elsewhere(self, meaning: Meaning) -> bool:
        text, name = meaning.text, meaning.name
        if multiattack.is_multiattack(meaning):
            if not self.arsenal.routines:
                self.doubt(meaning, "its attacks were not understood, so it makes one a round")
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
            else:
                named.append(trait.name.lower())
                self.report.drop(f"{trait.name} text", "no bearing on a fight; see its original")
        ways = [words for way, words in _WAYS.items() if way in monster.fact(SPEED)]
        also = joined(*ways, *re.findall(_SENSES, monster.fact("Senses")), *named)
        text = f"{also[:1].upper()}{also[1:]}."
        return worded + [{"name": "Traits", "text": text, "flavour": True}] * bool(also)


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
