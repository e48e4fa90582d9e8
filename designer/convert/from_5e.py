"""[house] A 5e monster as a d20 creature.

Challenge rating sets the level. HP, armour class, attack bonus and damage then keep their
proportion to what is typical of that rating, so a stronger monster stays stronger.
"""

import re
from fractions import Fraction
from math import sqrt
from typing import Any

from pydantic import ValidationError

from designer.convert.monster_5e import Action, Damage, Monster
from designer.convert.report import Report
from designer.core.dice import Dice, signed
from designer.core.fields import PER_ROUND, spoken
from designer.core.model import build
from designer.core.problems import Problem, Refusal
from designer.core.statblock import joined
from designer.games.d20 import rules, tables
from designer.games.d20.abilities import BONUS, LEVEL
from designer.games.d20.models import BASE_HP, CHARACTERISTIC, DEFENCE_BONUS, Creature

SIZES = {"huge": "large", "gargantuan": "titanic"}
TYPES = {
    "bludgeoning": "blunt",
    "slashing": "slashing",
    "piercing": "piercing",
    "fire": "fire",
    "cold": "ice",
    "lightning": "lightning",
    "thunder": "wind",
    "radiant": "holy",
    "necrotic": "darkness",
}
SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
METRES_A_FOOT = 1 / 3  # so that a walk of 30 feet is the usual move
# A plain Medium creature, which a typical monster becomes.
PLAIN_BASE_HP, PLAIN_DEFENCE, PLAIN_TEST = 8, 12, 2
LEGENDARY_HP, LEGENDARY_DAMAGE = 2, 1.5
AREA_TARGETS = 3


def from_5e(data: Any) -> tuple[Creature, Report]:
    try:
        mapping = _Mapping(Monster.model_validate(data))
        return build(Creature, mapping.values()), mapping.report
    except ValidationError as error:
        found = error.errors(include_url=False)[:3]
        raise Refusal(*(Problem(e["msg"].lower(), e["loc"]) for e in found)) from None
    except ValueError as error:
        raise Refusal(Problem(str(error), ("damage_dice",))) from None


class _Mapping:
    def __init__(self, monster: Monster) -> None:
        self.monster, self.report = monster, Report()
        rating = max(monster.challenge_rating, 1 / 16)
        self.worth = 3 * sqrt(monster.challenge_rating or 1 / 64)  # the level, unrounded
        self.level = LEVEL.clamp(round(self.worth))
        # Curves drawn through the monsters of the 5e reference document.
        self.typical_hp = 30 * rating**0.72
        self.typical_class = 12 + rating**0.62
        self.typical_bonus = 3 + 1.3 * rating**0.65
        self.typical_damage = 9 * rating**0.65
        self.stats = {
            score[:3]: CHARACTERISTIC.clamp((getattr(monster, score) - 10) // 2) for score in SCORES
        }
        self.weapons = [a for a in monster.actions if a.attack_bonus is not None and a.harm]

    def values(self) -> dict[str, Any]:
        monster, report = self.monster, self.report
        report.add(
            "estimated", "Level", self.level, f"3 × √ challenge {monster.challenge_rating:g}"
        )
        shown = " ".join(f"{name.upper()} {signed(value)}" for name, value in self.stats.items())
        held = any(getattr(monster, score) not in range(2, 24) for score in SCORES)
        report.add(
            "estimated" if held else "exact",
            "Characteristics",
            shown,
            "the 5e modifiers, held within −4 to +6",
        )
        size = SIZES.get(monster.size.lower(), monster.size.lower())
        size = size if size in tables.BANDS else "medium"
        report.add(
            "exact" if size == monster.size.lower() else "estimated", "Size", size, monster.size
        )
        feet = re.findall(r"\d{1,3}", " ".join(map(str, monster.speed.values())))
        attacks = self.attacks()
        desc = monster.desc if isinstance(monster.desc, str) else "\n".join(monster.desc)
        return {
            "name": monster.name,
            "family": monster.type,
            "tags": ["5e", monster.subtype, "evil" if "evil" in monster.alignment else ""],
            "level": self.level,
            "size": size,
            "base_hp": self.base_hp(size),
            "speed": min(200, round(max(map(int, feet), default=30) * METRES_A_FOOT)),
            "characteristics": self.stats,
            "def_phy_bonus": self.defence_bonus(),
            **self.susceptibilities(),
            "attacks": attacks,
            "abilities": self.abilities(),
            "description": joined(desc, self.facts(), by="\n"),
        }

    def base_hp(self, size: str) -> int:
        monster = self.monster
        share = monster.hit_points / self.typical_hp
        total = (
            PLAIN_BASE_HP * self.worth * share * (LEGENDARY_HP if monster.legendary_actions else 1)
        )
        base = BASE_HP.clamp(max(tables.BANDS[size][0], round(total / self.level)))
        working = f"its {monster.hit_points} HP are {share:.0%} of the typical"
        self.report.add(
            "estimated",
            "Base HP",
            base,
            working + (", doubled for a legend" if monster.legendary_actions else ""),
        )
        return base

    def defence_bonus(self) -> int:
        listed = self.monster.armor_class
        classes = (
            [listed] if isinstance(listed, int) else [armour.value for armour in listed] or [10]
        )
        wanted = PLAIN_DEFENCE + round(classes[0] - self.typical_class)
        bonus = DEFENCE_BONUS.clamp(wanted - 10 - 2 * self.stats["con"])
        working = f"armour class {classes[0]}, where {self.typical_class:.0f} is typical"
        self.report.add("estimated", "Def PHY bonus", signed(bonus), working)
        for other in classes[1:]:
            self.report.drop(f"Armour class {other}", "only the first is used")
        return bonus

    def susceptibilities(self) -> dict[str, list[str]]:
        monster = self.monster
        resists, weak = (
            monster.damage_resistances + monster.damage_immunities,
            monster.damage_vulnerabilities,
        )
        for entry in resists + weak:
            if entry not in TYPES:
                self.report.drop(
                    f"Damage type “{entry}”", "d20 has no match; noted in the description"
                )
            elif entry in monster.damage_immunities:
                self.report.add("estimated", "Resistance", TYPES[entry], "d20 has no immunity")
        return {
            "resistances": [
                TYPES[entry] for entry in resists if entry in TYPES and entry not in weak
            ],
            "weaknesses": [TYPES[entry] for entry in weak if entry in TYPES],
        }

    def routines(self) -> list[list[tuple[Action, int]]]:
        """What it may do in a round: its multiattacks, then the attacks that they leave out."""
        by_name = {_bare(weapon.name): weapon for weapon in reversed(self.weapons)}
        found: list[list[tuple[Action, int]]] = []
        for action in self.monster.actions:
            for steps in action.routines:
                routine = [
                    (by_name[_bare(s.action_name)], _count(s))
                    for s in steps
                    if _bare(s.action_name) in by_name
                ]
                if routine and routine not in found and sum(map(len, [*found, routine])) <= 12:
                    found.append(routine)
                    told = " and ".join(f"{weapon.name} ×{count}" for weapon, count in routine)
                    self.report.add(
                        "estimated", action.name, told, "the attacks in it, as one choice"
                    )
        used = [weapon for routine in found for weapon, _ in routine]
        return found + [[(weapon, 1)] for weapon in self.weapons if weapon not in used]

    def attacks(self) -> list[dict[str, Any]]:
        routines, attacks, described = self.routines(), [], []
        best = max((sum(w.mean_harm * n for w, n in routine) for routine in routines), default=0)
        best = best if best > 0 else self.typical_damage
        # Its rating already says how hard it hits, so only part of the difference is kept.
        share = min(2.0, max(0.5, sqrt(best / self.typical_damage)))
        share *= LEGENDARY_DAMAGE if self.monster.legendary_actions else 1
        self.scale = tables.DAMAGE_PER_LEVEL["standard"] * self.worth * share / best
        for number, routine in enumerate(routines, 1):
            for weapon, count in routine:
                combo = f"multiattack {number}" if len(routine) > 1 else ""
                text = weapon.desc * (weapon not in described)
                attacks.append(
                    self.attack(weapon) | {"per_round": count, "combo": combo, "text": text}
                )
                described.append(weapon)
        if any(trait.name == "Spellcasting" for trait in self.monster.special_abilities):
            attacks.append({"name": "Spells", "kind": "magic", "range": 20})
            self.report.add("estimated", "Spells", "", "one magic attack stands for its spell list")
        if not attacks:
            self.report.drop("Attacks", "it has none")
        return attacks

    def attack(self, weapon: Action) -> dict[str, Any]:
        opening = weapon.desc[:30].lower()
        kind = "melee" if "ranged" not in opening or "melee" in opening else "ranged"
        kind = "magic" if kind == "ranged" and "spell" in opening else kind
        wanted = PLAIN_TEST + round((weapon.attack_bonus or 0) - self.typical_bonus)
        dice = self.dice(kind, weapon.mean_harm)
        working = f"{weapon.mean_harm:g} on average in 5e, scaled to its level"
        self.report.add("estimated", f"{weapon.name} damage", dice, working)
        return {
            "name": weapon.name,
            "kind": kind,
            "damage": dice,
            "damage_type": _type_of(weapon.harm),
            "range": None if kind == "melee" else _metres(weapon),
            "test_bonus": BONUS.clamp(wanted - self.stats[tables.ATTACK_STAT[kind]]),
        }

    def dice(self, kind: str, mean: float) -> Dice:
        scaled = min(200, mean * self.scale)
        if scaled < 2:
            return Dice(flat=1) if scaled < 1.25 else Dice(1, 2)
        return rules.dice_near(kind, Fraction(round(2 * scaled) + 1, 2))

    def abilities(self) -> list[dict[str, Any]]:
        monster, found = self.monster, []
        for actions, note in (
            (monster.special_abilities, ""),
            ([action for action in monster.actions if action not in self.weapons], ""),
            (monster.reactions, "reaction"),
            (monster.legendary_actions, "legendary"),
        ):
            for action in actions:
                limits = joined(note, str(action.usage or ""))
                ability: dict[str, Any] = {
                    "name": action.name + (f" ({limits})" if limits else ""),
                    "text": action.desc,
                }
                if action.usage and action.harm and action in monster.actions:
                    ability |= self.blast(action)
                elif not action.routines:
                    self.report.drop(f"{action.name} effect", "only its text is kept")
                found.append(ability)
        return found

    def blast(self, action: Action) -> dict[str, Any]:
        dice, recharge = (
            self.dice("magic", action.mean_harm / 2),
            action.usage and action.usage.min_value,
        )
        working = "half its 5e damage, scaled, since it cannot be halved by a save"
        self.report.add("estimated", action.name, dice, working)
        area = re.search("cone|line|each creature", action.desc, re.IGNORECASE)
        return {
            "name": action.name,
            "cooldown": max(1, round(6 / (7 - recharge)) - 1) if recharge else None,
            "uses": None if recharge else (action.usage and action.usage.times) or 1,
            "effect": {
                "amount": dice,
                "targets": AREA_TARGETS if area else 1,
                "damage_type": _type_of(action.harm),
                "range": _metres(action),
            },
        }

    def facts(self) -> str:
        """What d20 has no field for."""
        monster = self.monster
        facts = {
            "speed": [f"{way} {far}" for way, far in monster.speed.items() if far is not True],
            "senses": [f"{spoken(sense)} {value}" for sense, value in monster.senses.items()],
            "languages": [monster.languages],
            "trained in": [
                f"{p.proficiency.name.split(': ')[-1]} {p.value:+d}" for p in monster.proficiencies
            ],
            "resists": [entry for entry in monster.damage_resistances if entry not in TYPES],
            "weak to": [entry for entry in monster.damage_vulnerabilities if entry not in TYPES],
            "immune to": monster.damage_immunities
            + [c.name.lower() for c in monster.condition_immunities],
        }
        self.report.drop("Senses, languages, saves and skills", "noted in the description")
        told = (f"{name} {joined(*values)}" for name, values in facts.items() if any(values))
        return (
            joined(
                f"In 5e: challenge {monster.challenge_rating:g}", monster.alignment, *told, by="; "
            )
            + "."
        )


def _bare(name: str) -> str:
    """A multiattack says “Bite” for “Bite (Wolf Form Only)”, and “Claw” for “Claws”."""
    return name.split(" (")[0].lower().removesuffix("s")


def _count(step: Action) -> int:
    return PER_ROUND.clamp(int(step.count)) if str(step.count).isdecimal() else 2


def _type_of(harm: list[Damage]) -> str | None:
    return TYPES.get(harm[0].first.damage_type.name.lower())


def _metres(action: Action) -> int | None:
    return max(1, min(999, round(action.feet * METRES_A_FOOT))) if action.feet else None
