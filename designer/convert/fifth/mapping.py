"""[house] The one mapping: a 5e monster as a d20 creature, with pins for its SAGE block."""

import re
from dataclasses import dataclass, replace
from textwrap import shorten

from designer.convert.fifth import abilities, multiattack, sage_pins, spells
from designer.convert.fifth.arsenal import Arsenal, meanings_of
from designer.convert.fifth.effects import TYPES, Values
from designer.convert.fifth.monster import (
    CHALLENGE,
    CREDIT,
    KIND,
    SCORES,
    SPEED,
    Monster,
    Section,
)
from designer.convert.fifth.rewording import MARK, reworded
from designer.convert.fifth.scale import Scale, challenge_for, metres
from designer.convert.fifth.sentences import DAMAGE_TYPES, Meaning
from designer.convert.report import Doubt, Report
from designer.core.dice import signed
from designer.core.model import build
from designer.core.problems import Problem, Refusal
from designer.core.statblock import joined
from designer.games.abilities import MOST_ABILITIES
from designer.games.d20.models import CHARACTERISTIC, DEFENCE_BONUS, Creature
from designer.games.sage.lists import Nature

_SIZES = {"huge": "large", "gargantuan": "titanic"}
_WEAPON_TYPES = ("blunt", "slashing", "piercing")
_MAGIC_RESISTANCE = 2
_IN_A_FIGHT = re.compile(r"damage|attack|hit point|saving throw:|dc \d+ \w+ sav|bonus action")
_OUTSIDE_A_FIGHT = re.compile(
    r"objects and structures|new body|returns to life|revives|weapon attacks are magical|"
    r"occupy another creature's space|polymorph|shape-shifts|ethereal plane"
)
_WAYS = {"fly": "flies", "swim": "swims", "climb": "climbs", "burrow": "burrows"}
_SENSES = r"darkvision|blindsight|tremorsense|truesight"
_ROOM, _A_LINE = 330, 48  # letters of prose that a poker face holds, and that an attack takes


@dataclass(frozen=True)
class Translated:
    creature: Creature
    report: Report
    doubts: list[Doubt]


def from_5e(monster: Monster) -> Translated:
    mapping = _Mapping(monster)
    return Translated(build(Creature, mapping.values()), mapping.report, mapping.doubts)


class _Mapping:
    def __init__(self, monster: Monster) -> None:
        self.monster, self.report, self.doubts = monster, Report(), list[Doubt]()
        if not (hp := monster.number("Hit Points")):
            raise Refusal(Problem("this is required", ("Hit Points",)))
        if (challenge := monster.challenge) is None:
            challenge = challenge_for(hp)
            self.guess(CHALLENGE, f"{challenge:g}", "going by its hit points", "Hit Points")
        if not (size := monster.size):
            self.guess("Size", size := "medium")
        if missing := [score for score in SCORES if monster.number(score) is None]:
            self.guess(joined(*missing), "10")
        self.stats = {
            score.lower(): CHARACTERISTIC.clamp(((monster.number(score) or 10) - 10) // 2)
            for score in SCORES
        }
        self.meanings = meanings_of(monster)
        self.arsenal = Arsenal(self.meanings)
        self.scale = Scale(
            challenge,
            hp,
            _SIZES.get(size, size),
            monster.is_legendary,
            self.stats["dex"] > self.stats["str"],
            self.arsenal.best_round,
        )
        if (armour_class := monster.number("Armor Class")) is None:
            self.guess("Armor Class", str(armour_class := round(self.scale.typical_class)))
        self.armour_class = armour_class
        self.def_mag_bonus = 0

    def guess(self, label: str, value: str, how: str = "as is usual", about: str = "") -> None:
        self.report.add("estimated", label, value, f"it gives none; {how}")
        self.doubts.append(Doubt(about, f"It gives no {label}. We took {value}, {how}.", True))

    def doubt(self, meaning: Meaning, message: str) -> None:
        self.report.drop(meaning.name, message)
        self.doubts.append(Doubt(meaning.feature.heading, f"{meaning.name}: {message}.", False))

    def values(self) -> Values:
        monster, scale = self.monster, self.scale
        values, susceptible = self.numbers(), self.susceptibilities()
        attacks, pins = self.attacks()
        sage = sage_pins.numbers(scale, self.stats, self.armour_class) | {"attacks": pins}
        is_evil = "evil" in monster.fact(KIND)
        if re.search("non-? ?magical", monster.fact("Damage Immunities")):
            traits = [Nature.IMMUNE_TO_PLAIN, *[Nature.EVIL] * is_evil]
            sage["traits"] = traits + [Nature.UNDEAD] * ("undead" in monster.family)
            sage["resistances"] = [t for t in susceptible["resistances"] if t not in _WEAPON_TYPES]
        credit = monster.facts.get(CREDIT)
        return (values | susceptible) | {
            "name": monster.name,
            "family": monster.family,
            "tags": ["5e", *monster.subtypes[:5], "evil" if is_evil else ""],
            "attacks": attacks,
            "abilities": self.abilities(len(attacks))[:MOST_ABILITIES],
            "def_mag_bonus": self.def_mag_bonus,
            "original": joined(monster.source, credit and f"{CREDIT}: {credit}", by="\n"),
            "sage": sage,
        }

    def numbers(self) -> Values:
        scale, add = self.scale, self.report.add
        add("estimated", "Level", scale.level, f"3 × √ challenge {scale.challenge:g}")
        shown = " ".join(f"{name.upper()} {signed(value)}" for name, value in self.stats.items())
        add("exact", "Characteristics", shown, "the 5e modifiers, held within −4 to +6")
        working = f"its {scale.hp} HP are {scale.hp_share:.0%} of the typical"
        doubled = ", doubled for a legend" if scale.is_legendary else ""
        add("estimated", "Base HP", scale.base_hp, working + doubled)
        bonus = DEFENCE_BONUS.clamp(scale.defence(self.armour_class) - 10 - 2 * self.stats["con"])
        working = f"armour class {self.armour_class}, where {scale.typical_class:.0f} is typical"
        add("estimated", "Def PHY bonus", signed(bonus), working)
        self.report.drop("Saves, skills, languages and immunity to conditions", "see its original")
        return {
            "level": scale.level,
            "size": scale.size,
            "base_hp": scale.base_hp,
            "damage_curve": "boss" if scale.is_legendary else "standard",
            "speed": self.monster.speed and metres(self.monster.speed),
            "characteristics": self.stats,
            "def_phy_bonus": bonus,
        }

    def susceptibilities(self) -> dict[str, list[str]]:
        def types(*labels: str) -> list[str]:
            words = re.findall(r"[a-z]+", " ".join(map(self.monster.fact, labels)))
            return list(dict.fromkeys(word for word in words if word in DAMAGE_TYPES.split()))

        resists = types("Damage Resistances", "Damage Immunities")
        weak = types("Damage Vulnerabilities")
        if lost := [word for word in resists + weak if word not in TYPES]:
            self.report.drop(f"Damage types {joined(*lost)}", "we have no match")
        if types("Damage Immunities"):
            self.report.add("estimated", "Immunities", "", "as resistances; d20 has no immunity")
        return {
            "resistances": [TYPES[word] for word in resists if word in TYPES and word not in weak],
            "weaknesses": [TYPES[word] for word in weak if word in TYPES],
        }

    def attacks(self) -> tuple[list[Values], list[Values]]:
        lines = self.arsenal.lines(self.scale, self.stats)
        for values, weapon in lines:
            was = (
                f"{weapon.strike.harm.mean:g} on average in 5e" if weapon and weapon.strike else ""
            )
            working = joined(was, "scaled to its level")
            self.report.add("estimated", f"{values['name']} damage", values["damage"], working)
        if not self.monster.features:
            self.guess("actions", "one plain attack")
            return [{"name": "Attack"}], []
        if not lines:
            self.report.drop("Attacks", "it has none")
        pins = {v["name"]: sage_pins.attack(v["name"], weapon) for v, weapon in lines if weapon}
        return [values for values, _ in lines], list(pins.values())

    def abilities(self, attacks: int) -> list[Values]:
        played, unplayed, flavour = list[Values](), list[Meaning](), list[Meaning]()
        for meaning in self.meanings:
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
