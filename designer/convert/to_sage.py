"""[house] A d20 creature as a SAGE creature. The d20 file stays the one record.

A table gives the creature its shape. `fitting.py` then moves a few numbers to keep its danger.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, trunc
from typing import Any

from designer.convert.abilities import MAX_RANGE, ToSage, is_the_books
from designer.convert.danger import SageChange, in_d20
from designer.convert.fitting import fit
from designer.convert.report import Report, Status
from designer.games import wording
from designer.games.abilities import MAX_ABILITIES
from designer.games.conditions import ConditionName
from designer.games.d20 import rules
from designer.games.d20.abilities import D20Ability
from designer.games.d20.models import D20Attack, D20Creature
from designer.games.d20.rules import LevelledCreature
from designer.games.effects import own_regeneration, parts_of
from designer.games.sage import lists
from designer.games.sage import models as sage
from designer.games.sage.abilities import SageAbility
from designer.games.sage.models import SageAttack, SageCreature
from designer.games.terms import Trigger
from designer.model import combos
from designer.model.base import as_data, build, value_at, with_value
from designer.model.derived import Derived, total, within
from designer.model.dice import Dice, signed
from designer.model.errors import FieldPath
from designer.model.fields import key_as_words, normalize_key
from designer.model.links import Link
from designer.model.record import Pictured
from designer.model.stat_block import Passage, joined

SHIFT = 6  # +6 and 12 both mean superhuman
MAX_ARMOUR, MAX_ATTACKS = 6, 20
TIERS = {rules.Power.STANDARD: sage.Tier.BASIC, rules.Power.BOSS: sage.Tier.ELITE}
NATURAL_WEAPONS = {
    "tiny": Dice(1, 6, -2),
    "small": Dice(1),
    "medium": Dice(2),
    "large": Dice(2),
    "titanic": Dice(3),
}
SHIFTED = {"quickness": "dex", "mind": "int", "spirit": "wis", "luck": "cha"}
SHARED_KEYS = (
    "name",
    "family",
    "tags",
    "unique",
    "description",
    "treasure",
    "original",
    *Pictured.model_fields,
)

CLOSE_COMBAT = "Close combat"
HOW_MANY = "How many"
_MAX_BASIC_HEALTH = 10  # the book's ogre has 10 and is Special
_NO_CHANGE = SageChange()
_OWN_KEYS: dict[object, str] = {ConditionName.POISONED: "poison", ConditionName.HELD: "hold"}


@dataclass(frozen=True)
class Converted:
    creature: SageCreature
    report: Report
    pinned: frozenset[FieldPath]


def step(level: int) -> int:
    """SAGE has no levels; every third one is worth a point."""
    return (level - 1) // 3


def strength(combatant: LevelledCreature) -> Derived[int]:
    own = (combatant.creature.characteristics.str_, "STR")
    return within(total("house", own, (SHIFT, ""), (step(combatant.level), "level step")), 0, 12)


def health(combatant: LevelledCreature) -> Derived[int]:
    base, con = combatant.creature.base_hp, combatant.creature.characteristics.con
    half = (ceil((base + con + SHIFT) / 2), f"half of base HP {base} + CON {con} + {SHIFT}")
    return within(total("house", half, (step(combatant.level), "level step")), 1, sage.HEALTH.high)


def armour(creature: D20Creature) -> Derived[int]:
    bonus = [(ceil(creature.def_phy_bonus / 2), "half the Def PHY bonus")]
    terms = [(creature.characteristics.con, "CON"), *bonus * bool(creature.def_phy_bonus)]
    return within(total("house", *terms), 0, MAX_ARMOUR)


def damage(creature: D20Creature, attack: D20Attack) -> Derived[Dice]:
    dice = NATURAL_WEAPONS[creature.size]
    steps = [f"{creature.size.title()} is {dice.sage()}"]
    own = attack.damage
    if creature.damage_curve == "boss" or (own and own.mean >= rules.boss_mean(creature.level)):
        steps.append(f"{'+3' if dice.count == 3 else '+1D'} for boss-level damage")
        dice = dice.plus(flat=3) if dice.count == 3 else dice.plus(dice=1)
    if own and own.mean <= creature.level and dice.count > 1:
        steps.append("−1D for its small dice")
        dice = dice.plus(dice=-1)
    if half := trunc(attack.damage_bonus / 2):
        steps.append(f"{signed(half)} for half the damage bonus")
    return Derived(dice.plus(flat=half), "; ".join(steps), "house")


@lru_cache(maxsize=512)
def to_sage(combatant: LevelledCreature) -> Converted:
    """In the lowest tier, from the table's up, that can hold the creature's danger."""
    original, table = in_d20(combatant), by_table(combatant)
    tiers, pinned = list(sage.Tier), _pinned_numbers(table)
    tier = table.creature.tier
    fitted = fit(original, combatant.level, table.creature, pinned)
    if ("tier",) not in table.pinned:
        if tier is sage.Tier.BASIC and table.creature.stats.health > _MAX_BASIC_HEALTH:
            tier = sage.Tier.SPECIAL  # which fights as a Basic does, so the fit still holds
        for higher in tiers[tiers.index(tier) + 1 :]:
            if fitted.is_too_weak:
                promoted = _Conversion(combatant, higher).run().creature
                raised = fit(original, combatant.level, promoted, pinned)
                tier, fitted = (higher, raised) if raised.gap > fitted.gap else (tier, fitted)
    return _Conversion(combatant, tier, fitted.change, fitted.ratio).run()


def by_table(combatant: LevelledCreature) -> Converted:
    """The creature's shape alone, with no number moved to keep its danger."""
    return _Conversion(combatant).run()


def _pinned_numbers(converted: Converted) -> set[str]:
    names = {"strength": "strength", "health": "health", "points": "armour"}
    names |= {"damage": "damage", "per_round": "strikes"}
    return {names[key] for *_, key in converted.pinned if key in names}


def pin_at(creature: D20Creature, path: FieldPath) -> Any:
    """The pin on a field of the SAGE block, or None."""
    if path[0] != "attacks":
        return value_at(creature.sage, path)
    return value_at(_pins_on(creature, creature.attacks[int(path[1])].name), path[2:])


def _pins_on(creature: D20Creature, attack: str) -> sage.AttackPins | None:
    return next((p for p in creature.sage.attacks if p.name.casefold() == attack.casefold()), None)


def with_pin(creature: D20Creature, path: FieldPath, value: Any) -> D20Creature:
    """Pins a field of the SAGE block. None resets it."""
    if path[0] != "attacks":
        return with_value(creature, ("sage", *path), value)
    name = creature.attacks[int(path[1])].name
    pins = {pin.name.casefold(): pin for pin in creature.sage.attacks}
    pin = pins.get(name.casefold()) or sage.AttackPins(name=name)
    pins[name.casefold()] = with_value(pin, path[2:], value)
    return with_value(
        creature, ("sage", "attacks"), [p for p in pins.values() if len(as_data(p)) > 1]
    )


def with_numbers_pinned(creature: D20Creature, like: SageCreature) -> D20Creature:
    """Pins every number that fitting could move to its value in a SAGE version of the creature."""
    for path in (("tier",), ("stats", "strength"), ("stats", "health"), ("armour", "points")):
        creature = with_pin(creature, path, value_at(like, path))
    for at, attack in reversed(list(enumerate(like.attacks[: len(creature.attacks)]))):
        creature = with_pin(creature, ("attacks", at, "damage"), attack.damage)
        creature = with_pin(creature, ("attacks", at, "per_round"), attack.per_round)
    return creature


class _Conversion:
    def __init__(
        self,
        combatant: LevelledCreature,
        tier: sage.Tier | None = None,
        change: SageChange = _NO_CHANGE,
        ratio: Fraction = Fraction(1),
    ) -> None:
        self.combatant, self.tier, self.change, self.ratio = combatant, tier, change, ratio
        self.source = combatant.creature
        self.report = Report()
        self.pinned: set[FieldPath] = set()

    def run(self) -> Converted:
        source, power = self.source, rules.power(self.source).value
        values = {key: getattr(source, key) for key in SHARED_KEYS}
        values["name"] = self.field(("name",), source.name, "the same", "exact")
        tier = TIERS.get(power, sage.Tier.SPECIAL)
        if self.tier in (None, tier):
            values["tier"] = self.field(("tier",), tier, f"from {power}", "exact")
        else:
            why = f"{power} is {tier.title()}, but it is too strong for that"
            values["tier"] = self.field(("tier",), self.tier, why)
        values |= self.powers()
        if self.ratio != 1:
            values["abilities"] = (*values["abilities"][: MAX_ABILITIES - 1], self.how_many())
        values["stats"] = self.stats(values["tier"], "undead" in values["traits"])
        points = _fitted(armour(source), self.change.armour)
        values["armour"] = {
            "points": self.field(
                ("armour", "points"), points.value, points.working, label="Armour"
            ),
            "name": self.field(("armour", "name"), "", "no name", label="Armour name"),
        }
        values["attacks"] = [self.attack(*numbered) for numbered in enumerate(source.attacks)]
        values["attacks"] += self.close_combat(values["attacks"])
        values |= self.susceptibilities()
        self.left_out()
        return Converted(build(SageCreature, values), self.report, frozenset(self.pinned))

    def field(
        self,
        path: FieldPath,
        value: Any,
        working: str,
        status: Status = "estimated",
        label: str = "",
    ) -> Any:
        """The table's value or the referee's pin, written into the report."""
        label = label or key_as_words(str(path[-1])).capitalize()
        pin = pin_at(self.source, path)
        if pin is not None:
            self.pinned.add(path)
            self.report.add("pinned", label, _shown(pin), f"the table gives {_shown(value)}")
            return pin
        if value or "stats" in path or "points" in path:
            self.report.add(status, label, _shown(value), working)
        return value

    def stats(self, tier: str, undead: bool) -> dict[str, int]:
        stats = {}
        for stat, derived in (
            ("strength", _fitted(strength(self.combatant), self.change.strength)),
            ("health", _fitted(health(self.combatant), self.change.health)),
        ):
            exact = stat == "strength" and self.combatant.level <= 3 and not self.change.strength
            status: Status = "exact" if exact else "estimated"
            stats[stat] = self.field(("stats", stat), derived.value, derived.working, status)
        for stat, name in SHIFTED.items():
            derived = total(
                "house", (self.source.characteristics.by_name()[name], name.upper()), (SHIFT, "")
            )
            if tier == sage.Tier.ELITE or stat == "quickness" or (stat == "spirit" and undead):
                stats[stat] = self.field(("stats", stat), derived.value, derived.working, "exact")
            else:
                idle = "; its pin waits" if pin_at(self.source, ("stats", stat)) is not None else ""
                self.report.drop(name.upper(), f"only an Elite has {stat.title()}{idle}")
        return stats

    def attack(self, index: int, attack: D20Attack) -> dict[str, Any]:
        dice, reach = damage(self.source, attack), rules.reach(attack.kind, attack.range)
        table: dict[str, tuple[Any, str, Status]] = {
            "damage": (
                _as_dice(dice.value, self.change.damage),
                dice.working + _fitting_note(self.change.damage),
                "estimated",
            ),
            "range": (
                min(reach, MAX_RANGE) or None,
                f"a metre is a square, at most {MAX_RANGE}",
                "exact" if reach <= MAX_RANGE else "estimated",
            ),
            "magical": (attack.kind == "magic", "a magic attack is a magical shot", "exact"),
            "edged": (attack.damage_type == "slashing", "slashing counts as an edge", "estimated"),
        }
        is_lead = any(choice[0] is attack for choice in combos.choices(self.source.attacks))
        if is_lead and self.change.strikes:
            per_round = max(1, attack.per_round + self.change.strikes)
            working = f"{attack.per_round} in d20{_fitting_note(per_round - attack.per_round)}"
            table["per_round"] = (per_round, working, "estimated")
        values = attack.model_dump(include={"name", "per_round", "combo", "damage_type", "text"})
        values["kind"] = "melee" if attack.kind == "melee" else "ranged"
        for key in list(SageAttack.model_fields)[1:]:
            path = ("attacks", index, key)
            if key in table or pin_at(self.source, path) is not None:
                value, working, status = table.get(key, (values.get(key), "", "exact"))
                values[key] = self.field(
                    path, value, working, status, f"{attack.name} {key_as_words(key)}"
                )
        if attack.test_bonus:
            self.report.drop(f"{attack.name} test bonus", "SAGE rolls on the stat alone")
        return values

    def close_combat(self, attacks: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """SAGE allows no shot in melee, where d20 does. So one that only shoots needs a blow."""
        if not attacks or len(attacks) >= MAX_ATTACKS:
            return []
        if any(a["kind"] == "melee" or a["magical"] or a.get("contest") for a in attacks):
            return []
        shot = max(attacks, key=lambda attack: attack["damage"].mean * attack["per_round"])
        self.report.add(
            "estimated", CLOSE_COMBAT, shot["damage"].sage(), "it cannot shoot in melee"
        )
        return [{"name": CLOSE_COMBAT, "damage": shot["damage"], "per_round": shot["per_round"]}]

    def how_many(self) -> SageAbility:
        """A line for the card of a creature whose danger its numbers could not match."""
        ours, theirs = self.ratio.numerator, self.ratio.denominator
        if self.source.unique:
            text = (
                "Weaker than in d20: give it helpers." if ours > theirs else "Stronger than in d20."
            )
        elif theirs == 1:
            text = f"Use {ours} in place of each one in d20."
        else:
            text = f"Use {ours} in place of every {theirs} in d20."
        self.report.add("estimated", HOW_MANY, "", text)
        return SageAbility(name=HOW_MANY, text=text, flavour=True)

    def susceptibilities(self) -> dict[str, Any]:
        pins, values = self.source.sage, {}
        # A pinned type wins over the table's entry in the other list.
        for key, other, dice in (
            ("resistances", pins.weaknesses, "−1D"),
            ("weaknesses", pins.resistances, "+1D"),
        ):
            kinds = tuple(kind for kind in getattr(self.source, key) if kind not in (other or ()))
            values[key] = self.field((key,), kinds, f"{dice} to attack it with that type")
        return values

    def powers(self) -> dict[str, Any]:
        """An ability with an effect stays one. Text alone goes to Comments, or names a skill."""
        words = [normalize_key(word) for word in (self.source.family, *self.source.tags)]
        skills, spells, abilities, lines, regeneration = [], [], [], [], 0
        own_health = health(self.combatant).value
        carrier = ToSage(self.combatant, own_health, self.weapon, self.summoned)
        for ability in self.source.abilities:
            if self.is_pinned_on_its_attack(ability):
                continue
            words.append(normalize_key(ability.name))
            listed = lists.Listed((*lists.SKILLS, *lists.SPELLS)).read(ability.name)
            carried = carrier.carried(ability)
            if amounts := own_regeneration(parts_of(ability, carrier.owner)):
                share = sum(dice.mean for dice in amounts) / self.combatant.hit_points().value
                regeneration += max(1, round(share * own_health))
                if ability.text:
                    abilities.append(
                        {"name": ability.name, "text": carried["text"], "flavour": True}
                    )
            elif lists.split(listed)[0] in lists.SKILLS and not ability.all_effects:
                skills.append(listed)
                lines.append(joined(ability.name, carried["text"], by=": "))
            elif listed in lists.SPELLS and is_the_books(ability):
                spells.append(listed)
            elif ability.all_effects or ability.flavour:
                abilities.append(carried)
                if any("def_mag" in e.boost.numbers() for e in ability.all_effects if e.boost):
                    self.report.drop(f"{ability.name} Def MAG", "SAGE has no magical defence")
            else:
                heading = Passage(ability.name, "", wording.note(ability)).heading
                lines.append(joined(heading, carried["text"], by=": "))
        traits = tuple(
            trait
            for trait, label in lists.TRAITS.items()
            if {trait, normalize_key(label)} & {*words}
        )
        built = tuple(build(SageAbility, ability) for ability in abilities)
        return {
            "traits": self.field(("traits",), traits, "named by its family, a tag or an ability"),
            "skills": self.field(("skills",), tuple(skills[:30]), "abilities named for a skill"),
            "spells": self.field(("spells",), tuple(spells), "abilities named for a spell"),
            "items": self.field(("items",), (), ""),
            "regeneration": self.field(
                ("regeneration",), min(regeneration, 20), "the same share of its Health"
            ),
            "abilities": self.field(("abilities",), built, "the same effects, in SAGE's numbers"),
            "comments": self.field(
                ("comments",), "\n".join(lines), "its abilities that are text alone", "exact"
            ),
        }

    def is_pinned_on_its_attack(self, ability: D20Ability) -> bool:
        """SAGE has keys of its own for a poison and a hold. Pinned, they stand for the ability."""
        keys = {_OWN_KEYS.get(effect.condition) for effect in ability.all_effects}
        attacks = self.source.attacks
        pins = _pins_on(
            self.source, ability.with_ or (attacks[0].name if len(attacks) == 1 else "")
        )
        if ability.fires_on is not Trigger.HIT or not pins:
            return False
        if pins.hold and pins.hold.damage and "hold" in keys:
            return len(ability.all_effects) <= 2  # the hold, and its damage each turn
        return all(key and getattr(pins, key) for key in keys) and bool(keys)

    def weapon(self, own: Dice | None) -> Dice:
        return damage(self.source, D20Attack(name=self.source.name, damage=own)).value

    def summoned(self, link: Link) -> Link:
        """Converted here, since only here is its level known."""
        if not isinstance(link.creature, D20Creature):
            return link
        return Link(link.reference, to_sage(self.combatant.summoned(link.creature)).creature)

    def left_out(self) -> None:
        source = self.source
        if source.def_mag_bonus:
            self.report.drop("Def MAG bonus", "SAGE has no magical defence")
        if source.speed != D20Creature.model_fields["speed"].default:
            self.report.drop("Speed", "moves follow Quickness")
        if source.adversity is not None:
            self.report.drop("Adversity Ratio", "SAGE has no budget")
        self.report.drop("Criticals", "SAGE has its own, on a double 1 or 6")
        for warning in source.warnings():
            if warning.field[0] == "sage":
                self.report.drop("Attack pin", warning.message)


def _fitting_note(by: int) -> str:
    return f"; {signed(by)} to keep its danger" if by else ""


def _fitted(number: Derived[int], by: int) -> Derived[int]:
    return Derived(number.value + by, number.working + _fitting_note(by), number.source)


def _as_dice(dice: Dice, by: int) -> Dice:
    """The dice with their mean moved, written as SAGE would: 2D+1 rather than 3D-3."""
    if not by:
        return dice
    mean = max(dice.mean + by, min(dice.mean, Dice(1, 6, -1).mean))
    count = max(1, int((mean + 1) / Dice(1).mean))
    return Dice(count, 6, floor(mean - Dice(count).mean + 0.5))


def _shown(value: Any) -> str:
    if isinstance(value, Dice):
        return value.sage()
    if isinstance(value, bool | sage.Poison | sage.Hold):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        value = ", ".join(
            each.name if isinstance(each, SageAbility) else key_as_words(each) for each in value
        )
    text = str(value)
    if value is None or not text:
        return "none"
    return text if len(text) <= 40 else " ".join(text[:38].split()) + "…"
