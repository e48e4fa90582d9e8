"""[house] The one mapping: a 5e monster as a d20 creature, with pins for its SAGE block."""

import re
from dataclasses import dataclass

from designer.convert.dnd5e import checks, sage_pins
from designer.convert.dnd5e.arsenal import Arsenal, meanings_of
from designer.convert.dnd5e.effects import TYPES, Values
from designer.convert.dnd5e.leftovers import report_leftovers
from designer.convert.dnd5e.monster import (
    CHALLENGE,
    CREDIT,
    DEFAULT_SPEED,
    KIND,
    SCORES,
    SPEED,
    Monster,
)
from designer.convert.dnd5e.scale import ChallengeScale, challenge_for, metres
from designer.convert.dnd5e.sentences import damage_types_in
from designer.convert.dnd5e.sorting import Sorter
from designer.convert.report import ImportNote, Report
from designer.games.abilities import MAX_ABILITIES
from designer.games.d20.models import CHARACTERISTIC, DEFENCE_BONUS, D20Creature
from designer.games.sage.lists import Nature
from designer.model.base import build
from designer.model.dice import signed
from designer.model.errors import InputError, Problem
from designer.model.stat_block import joined

_SIZES = {"huge": "large", "gargantuan": "titanic"}
_PLAIN_WEAPONS = re.compile(r"non-? ?magic|(n't|not) magic|mundane")
_EXCEPTIONS = re.compile(r"\b(except|but|other than)\b[^;)]*")
_WEAPON_TYPES = ("blunt", "slashing", "piercing")


@dataclass(frozen=True)
class Translated:
    creature: D20Creature
    report: Report


def from_5e(monster: Monster) -> Translated:
    mapping = _Mapping(monster)
    creature = build(D20Creature, mapping.values())
    checks.check(monster, mapping.meanings, mapping.report)
    report_leftovers(monster, creature, mapping.report)
    return Translated(creature, mapping.report)


def _or_10(score: int | None) -> int:
    return 10 if score is None else score


class _Mapping:
    def __init__(self, monster: Monster) -> None:
        self.monster, self.report = monster, Report()
        if not (hp := monster.number("Hit Points")):
            raise InputError(Problem("this is required", ("Hit Points",)))
        if (challenge := monster.challenge) is None:
            challenge = challenge_for(hp)
            self.guess(CHALLENGE, f"{challenge:g}", "going by its hit points", "Hit Points")
        if not (size := monster.size):
            self.guess("Size", size := "medium")
        self.size = _SIZES.get(size, size)
        if (speed := monster.speed) is None:
            self.guess(SPEED, f"{(speed := DEFAULT_SPEED)} feet")
        self.speed = speed and metres(speed)
        if missing := [score for score in SCORES if monster.score(score) is None]:
            self.guess(joined(*missing), "10")
        self.stats = {
            score.lower(): CHARACTERISTIC.clamp((_or_10(monster.score(score)) - 10) // 2)
            for score in SCORES
        }
        self.meanings = meanings_of(monster)
        self.arsenal = Arsenal(self.meanings)
        self.scale = ChallengeScale(challenge, hp, monster.is_legendary, self.arsenal.best_round)
        if (armour_class := monster.number("Armor Class")) is None:
            self.guess("Armor Class", str(armour_class := round(self.scale.typical_class)))
        self.armour_class = armour_class

    def guess(self, label: str, value: str, how: str = "as is usual", about: str = "") -> None:
        self.report.add("estimated", label, value, f"it gives none; {how}")
        message = f"It gives no {label}. We took {value}, {how}."
        self.report.doubts.append(ImportNote(about, message, True))

    def values(self) -> Values:
        monster, scale = self.monster, self.scale
        values, susceptible = self.numbers(), self.susceptibilities()
        attacks, pins = self.attacks()
        sage: Values = {"attacks": pins}
        is_evil = "evil" in monster.fact(KIND)
        if _PLAIN_WEAPONS.search(monster.fact("Damage Immunities")):
            traits = [Nature.IMMUNE_TO_PLAIN, *[Nature.EVIL] * is_evil]
            sage["traits"] = traits + [Nature.UNDEAD] * ("undead" in monster.family)
            sage["resistances"] = [t for t in susceptible["resistances"] if t not in _WEAPON_TYPES]
        sorter = Sorter(monster, self.arsenal, scale, self.report)
        abilities = sorter.abilities(self.meanings, len(attacks))
        if len(abilities) > MAX_ABILITIES:
            lost = joined(*(ability["name"] for ability in abilities[MAX_ABILITIES:]))
            self.report.drop(lost, f"a creature has at most {MAX_ABILITIES} abilities")
        credit = monster.facts.get(CREDIT)
        return (values | susceptible) | {
            "name": monster.name,
            "family": monster.family,
            "tags": ["5e", *monster.subtypes[:5], "evil" if is_evil else ""],
            "attacks": attacks,
            "abilities": abilities[:MAX_ABILITIES],
            "def_mag_bonus": sorter.def_mag_bonus,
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
        return {
            "level": scale.level,
            "size": self.size,
            "base_hp": scale.base_hp,
            "damage_curve": "boss" if scale.is_legendary else "standard",
            "speed": self.speed,
            "characteristics": self.stats,
            "def_phy_bonus": bonus,
        }

    def susceptibilities(self) -> dict[str, list[str]]:
        def types(*labels: str) -> list[str]:
            named = (_EXCEPTIONS.sub("", self.monster.fact(label)) for label in labels)
            return damage_types_in(" ".join(named))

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
            self.report.drop("Attacks", "none was found")
        pins = {v["name"]: sage_pins.attack(v["name"], weapon) for v, weapon in lines if weapon}
        return [values for values, _ in lines], [pin for pin in pins.values() if len(pin) > 1]
