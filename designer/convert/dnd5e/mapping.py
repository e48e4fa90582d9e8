"""[house] Converts a 5e monster to a d20 creature, with pins for its SAGE block."""

import re
from math import sqrt

from designer.convert.dnd5e import checks
from designer.convert.dnd5e.attacks import MonsterAttacks, parse_features
from designer.convert.dnd5e.classifying import FeatureClassifier
from designer.convert.dnd5e.effects import TYPES, Values, as_venom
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
from designer.convert.dnd5e.sentences import ParsedFeature, damage_types_in
from designer.convert.report import ImportNote, Report
from designer.games.abilities import MAX_ABILITIES
from designer.games.d20.models import CHARACTERISTIC, DEFENCE_BONUS, Characteristics, D20Creature
from designer.games.sage.lists import SageTrait
from designer.games.sage.models import STAT
from designer.i18n import decimal, mark, number, percent, tr, tr_name
from designer.model.base import build, field_specs
from designer.model.dice import Dice, signed
from designer.model.errors import InputError, Problem
from designer.model.stat_block import joined

_SIZES = {"huge": "large", "gargantuan": "titanic"}
_PLAIN_WEAPONS = re.compile(r"non-? ?magic|(n't|not) magic|mundane")
_EXCEPTIONS = re.compile(r"\b(except|but|other than)\b[^;)]*")
_WEAPON_TYPES = ("blunt", "slashing", "piercing")
_MAX_SAGE_DAMAGE = 14


def from_5e(monster: Monster) -> tuple[D20Creature, Report]:
    mapping = _Mapping(monster)
    creature = build(D20Creature, mapping.values())
    checks.check(monster, mapping.parsed_features, mapping.report)
    report_leftovers(monster, creature, mapping.report)
    return creature, mapping.report


def _or_10(score: int | None) -> int:
    return 10 if score is None else score


class _Mapping:
    def __init__(self, monster: Monster) -> None:
        self.monster, self.report = monster, Report()
        if not (hp := monster.number("Hit Points")):
            raise InputError(Problem(tr("this is required"), ("Hit Points",)))
        if (challenge := monster.challenge) is None:
            challenge = challenge_for(hp)
            self.guess(CHALLENGE, decimal(challenge), from_hp=True)
        if not (size := monster.size):
            self.guess("Size", size := "medium")
        self.size = _SIZES.get(size, size)
        if (speed := monster.speed) is None:
            speed = DEFAULT_SPEED
            self.guess(SPEED, tr("{speed} feet", speed=speed))
        self.speed = speed and metres(speed)
        if missing := [score for score in SCORES if monster.score(score) is None]:
            self.guess(joined(*missing), "10")
        self.stats = {
            score.lower(): CHARACTERISTIC.clamp((_or_10(monster.score(score)) - 10) // 2)
            for score in SCORES
        }
        self.parsed_features = parse_features(monster)
        self.offence = MonsterAttacks(self.parsed_features)
        self.scale = ChallengeScale(challenge, hp, monster.is_legendary, self.offence.best_round)
        if (armour_class := monster.number("Armor Class")) is None:
            self.guess("Armor Class", str(armour_class := round(self.scale.typical_armour_class)))
        self.armour_class = armour_class

    def guess(self, label: str, value: str, from_hp: bool = False) -> None:
        """Reports a value that the block lacks. It is the usual one, or follows from the HP."""
        working = tr("it gives none; as is usual")
        sentence = mark("It gives no {label}. We took {value}, as is usual.")
        if from_hp:
            working = tr("it gives none; going by its hit points")
            sentence = mark("It gives no {label}. We took {value}, going by its hit points.")
        self.report.add("estimated", label, value, working)
        message = tr(sentence, label=label, value=value)
        self.report.notes.append(ImportNote("Hit Points" if from_hp else "", message, True))

    def values(self) -> Values:
        monster, scale = self.monster, self.scale
        values, susceptible = self.numbers(), self.susceptibilities()
        attacks, pins = self.attacks()
        sage: Values = {"attacks": pins}
        is_evil = "evil" in monster.fact(KIND)
        if _PLAIN_WEAPONS.search(monster.fact("Damage Immunities")):
            traits = [SageTrait.IMMUNE_TO_PLAIN, *[SageTrait.EVIL] * is_evil]
            sage["traits"] = traits + [SageTrait.UNDEAD] * ("undead" in monster.family)
            sage["resistances"] = [t for t in susceptible["resistances"] if t not in _WEAPON_TYPES]
        classifier = FeatureClassifier(monster, self.offence, scale, self.report)
        abilities = classifier.abilities(self.parsed_features, len(attacks))
        if len(abilities) > MAX_ABILITIES:
            lost = joined(*(ability["name"] for ability in abilities[MAX_ABILITIES:]))
            self.report.drop(
                lost, tr("a creature has at most {limit} abilities", limit=MAX_ABILITIES)
            )
        credit = monster.facts.get(CREDIT)
        return (values | susceptible) | {
            "name": monster.name,
            "family": monster.family,
            "tags": ["5e", *monster.subtypes[:5], "evil" if is_evil else ""],
            "attacks": attacks,
            "abilities": abilities[:MAX_ABILITIES],
            "def_mag_bonus": classifier.def_mag_bonus,
            "original": joined(monster.source, credit and f"{CREDIT}: {credit}", by="\n"),
            "sage": sage,
        }

    def numbers(self) -> Values:
        scale, add = self.scale, self.report.add
        add(
            "estimated",
            tr("Level"),
            scale.level,
            tr("3 × √ challenge {challenge}", challenge=decimal(scale.challenge)),
        )
        specs = field_specs(Characteristics)
        shown = " ".join(f"{specs[key].label} {signed(value)}" for key, value in self.stats.items())
        add("exact", tr("Characteristics"), shown, tr("the 5e modifiers, held within −4 to +6"))
        hp, share = scale.hp, percent(scale.hp_share)
        if scale.is_legendary:
            working = tr(
                "its {hp} HP are {share} of the typical, doubled for a legend", hp=hp, share=share
            )
        else:
            working = tr("its {hp} HP are {share} of the typical", hp=hp, share=share)
        add("estimated", tr("Base HP"), scale.base_hp, working)
        bonus = DEFENCE_BONUS.clamp(scale.defence(self.armour_class) - 10 - 2 * self.stats["con"])
        working = tr(
            "armour class {given}, where {typical} is typical",
            given=self.armour_class,
            typical=number(scale.typical_armour_class),
        )
        add("estimated", tr("Def PHY bonus"), signed(bonus), working)
        return {
            "level": scale.level,
            "size": self.size,
            "flies": "fly" in self.monster.fact(SPEED),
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
            self.report.drop(
                tr("Damage types {types}", types=joined(*lost)), tr("we have no match")
            )
        if types("Damage Immunities"):
            self.report.add(
                "estimated", tr("Immunities"), "", tr("as resistances; d20 has no immunity")
            )
        return {
            "resistances": [TYPES[word] for word in resists if word in TYPES and word not in weak],
            "weaknesses": [TYPES[word] for word in weak if word in TYPES],
        }

    def attacks(self) -> tuple[list[Values], list[Values]]:
        lines = self.offence.lines(self.scale, self.stats)
        for values, weapon in lines:
            working = tr("scaled to its level")
            if weapon and weapon.strike:
                mean = decimal(weapon.strike.harm.mean)
                working = tr("{mean} on average in 5e, scaled to its level", mean=mean)
            self.report.add(
                "estimated", tr("{attack} damage", attack=values["name"]), values["damage"], working
            )
        if not self.monster.features:
            self.guess(tr("actions"), tr("one plain attack"))
            return [{"name": tr_name("Attack")}], []
        if not lines:
            self.report.drop(tr("Attacks"), tr("none was found"))
        pins = {v["name"]: _attack_pins(v["name"], weapon) for v, weapon in lines if weapon}
        return [values for values, _ in lines], [pin for pin in pins.values() if len(pin) > 1]


def _attack_pins(name: str, weapon: ParsedFeature) -> Values:
    """The SAGE pins that give an attack its poison and its hold."""
    assert weapon.strike
    pins: Values = {"name": name}
    if weapon.save and (venom := as_venom(weapon.save.harm)).conditions == ["poisoned"]:
        strength = STAT.clamp(weapon.save.difficulty // 2)
        damage = _sage_dice(weapon.save.harm.mean / 2) if venom.each_turn else Dice(flat=1)
        pins["poison"] = {"strength": strength, "damage": damage}
    given = weapon.strike.harm
    if "grappled" in given.conditions and {*given.conditions} <= {"grappled", "restrained"}:
        pins["hold"] = {"damage": _sage_dice(given.each_turn.mean / 2)} if given.each_turn else {}
    return pins


def _sage_dice(mean: float) -> Dice:
    wanted = min(_MAX_SAGE_DAMAGE, 2.2 * sqrt(mean))
    count = max(1, int((wanted + 0.5) / Dice(1).mean))
    return Dice(count, 6, round(wanted - Dice(count).mean))
