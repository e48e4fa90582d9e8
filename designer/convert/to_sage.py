"""[house] Converts a d20 creature to SAGE. The d20 file stays the only record.

A table gives the creature its numbers. `fitting.py` then adjusts a few of them to keep its threat.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, trunc
from typing import Any

from designer.convert.abilities import MAX_RANGE, AbilityToSage, is_book_spell
from designer.convert.fitting import fit
from designer.convert.report import Report, Status
from designer.convert.threat import SageChange, in_d20
from designer.games import wording
from designer.games.abilities import MAX_ABILITIES
from designer.games.conditions import ConditionName
from designer.games.d20 import rules
from designer.games.d20.abilities import D20Ability
from designer.games.d20.models import D20Attack, D20Creature
from designer.games.d20.rules import LevelledCreature
from designer.games.effects import effect_groups, own_regeneration
from designer.games.sage import lists
from designer.games.sage import models as sage
from designer.games.sage.abilities import SageAbility
from designer.games.sage.models import SageAttack, SageCreature
from designer.games.terms import Size, Trigger
from designer.i18n import (
    ENGLISH,
    Language,
    in_english,
    in_language,
    language,
    mark,
    tr,
    tr_name,
    tr_plural,
)
from designer.model import combos
from designer.model.base import as_data, build, spec_at, value_at, with_value
from designer.model.derived import Derived, clamped, total
from designer.model.dice import Dice, signed
from designer.model.errors import FieldPath
from designer.model.fields import key_as_words, normalize_key
from designer.model.links import Link
from designer.model.record import PictureFields
from designer.model.stat_block import Passage, joined
from designer.model.translating import name_key

SHIFT = 6  # +6 and 12 both mean superhuman
MAX_ARMOUR, MAX_ATTACKS = 6, 20
TIERS = {rules.PowerIndicator.STANDARD: sage.Tier.BASIC, rules.PowerIndicator.BOSS: sage.Tier.ELITE}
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
    "flies",
    "tactics",
    "role",
    "theme",
    "description",
    "treasure",
    "original",
    *PictureFields.model_fields,
)

# These names are written into the record, so only the report translates them.
CLOSE_COMBAT, HOW_MANY = mark("Close combat"), mark("How many")
_ATTACK_LABELS = {
    "kind": mark("{attack} kind"),
    "damage": mark("{attack} damage"),
    "range": mark("{attack} range"),
    "long_range": mark("{attack} long range"),
    "per_round": mark("{attack} attacks a round"),
    "combo": mark("{attack} combo"),
    "damage_type": mark("{attack} damage type"),
    "weapon_class": mark("{attack} weapon class"),
    "edged": mark("{attack} edged"),
    "magical": mark("{attack} magical"),
    "contest": mark("{attack} contest"),
    "poison": mark("{attack} poison"),
    "hold": mark("{attack} hold"),
    "text": mark("{attack} text"),
}
_MAX_BASIC_HEALTH = 10  # the book's ogre has 10 and is Special
_NO_CHANGE = SageChange()
_OWN_KEYS: dict[object, str] = {ConditionName.POISONED: "poison", ConditionName.HELD: "hold"}


@dataclass(frozen=True)
class Converted:
    creature: SageCreature
    report: Report
    pinned: frozenset[FieldPath]


def stat_labels(stat: str) -> tuple[str, str]:
    """The labels of a d20 characteristic and of the SAGE stat that it becomes."""
    characteristic = spec_at(D20Creature, ("characteristics", SHIFTED[stat]))
    return characteristic.label, spec_at(SageCreature, ("stats", stat)).label


def step(level: int) -> int:
    """The points that a d20 level adds in SAGE, which has no levels: one for every third level."""
    return (level - 1) // 3


def strength(combatant: LevelledCreature) -> Derived[int]:
    own = (combatant.creature.characteristics.str_, tr("STR"))
    return clamped(
        total("house", own, (SHIFT, ""), (step(combatant.level), tr("level step"))), 0, 12
    )


def health(combatant: LevelledCreature) -> Derived[int]:
    base, con = combatant.creature.base_hp, combatant.creature.characteristics.con
    half = (
        ceil((base + con + SHIFT) / 2),
        tr("half of base HP {base} + CON {con} + {shift}", base=base, con=con, shift=SHIFT),
    )
    return clamped(
        total("house", half, (step(combatant.level), tr("level step"))), 1, sage.HEALTH.high
    )


def armour(creature: D20Creature) -> Derived[int]:
    bonus = [(ceil(creature.def_phy_bonus / 2), tr("half the Def PHY bonus"))]
    terms = [(creature.characteristics.con, tr("CON")), *bonus * bool(creature.def_phy_bonus)]
    return clamped(total("house", *terms), 0, MAX_ARMOUR)


def damage(creature: D20Creature, attack: D20Attack) -> Derived[Dice]:
    dice = NATURAL_WEAPONS[creature.size]
    steps = [tr("{size} is {dice}", size=Size(creature.size).label, dice=dice.sage())]
    own = attack.damage
    if creature.damage_curve == "boss" or (own and own.mean >= rules.boss_mean(creature.level)):
        bonus = "+3" if dice.count == 3 else "+1D"
        steps.append(tr("{bonus} for boss-level damage", bonus=bonus))
        dice = dice.plus(flat=3) if dice.count == 3 else dice.plus(dice=1)
    if own and own.mean <= creature.level and dice.count > 1:
        steps.append(tr("−1D for its small dice"))
        dice = dice.plus(dice=-1)
    if half := trunc(attack.damage_bonus / 2):
        steps.append(tr("{bonus} for half the damage bonus", bonus=signed(half)))
    return Derived(dice.plus(flat=half), tr("; ").join(steps), "house")


def to_sage(combatant: LevelledCreature) -> Converted:
    """Converts a creature, raising its tier if the table's tier cannot keep its threat."""
    return _to_sage(combatant, language())


@lru_cache(maxsize=512)
def _to_sage(combatant: LevelledCreature, _: Language) -> Converted:
    """The language is part of the cache's key, because the report is translated."""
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
    """Converts a creature by the table alone, without fitting its numbers to its threat."""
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
    """The creature with one field of its SAGE block pinned. None removes the pin."""
    if path[0] != "attacks":
        return with_value(creature, ("sage", *path), value)
    name = creature.attacks[int(path[1])].name
    pins = {pin.name.casefold(): pin for pin in creature.sage.attacks}
    pin = pins.get(name.casefold()) or sage.AttackPins(name=name)
    pins[name.casefold()] = with_value(pin, path[2:], value)
    return with_value(
        creature, ("sage", "attacks"), [p for p in pins.values() if len(as_data(p)) > 1]
    )


def with_numbers_pinned(creature: D20Creature, sage_version: SageCreature) -> D20Creature:
    """Pins every number that fitting could move to its value in a SAGE version of the creature."""
    for path in (("tier",), ("stats", "strength"), ("stats", "health"), ("armour", "points")):
        creature = with_pin(creature, path, value_at(sage_version, path))
    for index, attack in reversed(list(enumerate(sage_version.attacks[: len(creature.attacks)]))):
        creature = with_pin(creature, ("attacks", index, "damage"), attack.damage)
        creature = with_pin(creature, ("attacks", index, "per_round"), attack.per_round)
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
        values["size"] = source.size if source.size in (Size.LARGE, Size.TITANIC) else None
        values["name"] = self.field(("name",), source.name, tr("the same"), "exact")
        tier = TIERS.get(power, sage.Tier.SPECIAL)
        if self.tier in (None, tier):
            values["tier"] = self.field(
                ("tier",), tier, tr("from {power}", power=power.label), "exact"
            )
        else:
            reason = tr(
                "{power} is {tier}, but it is too strong for that",
                power=power.label,
                tier=tier.label,
            )
            values["tier"] = self.field(("tier",), self.tier, reason)
        values |= self.powers()
        if self.ratio != 1:
            values["abilities"] = (*values["abilities"][: MAX_ABILITIES - 1], self.how_many())
        values["stats"] = self.stats(values["tier"], "undead" in values["traits"])
        points = _fitted(armour(source), self.change.armour)
        values["armour"] = {
            "points": self.field(
                ("armour", "points"), points.value, points.working, label=tr("Armour")
            ),
            "name": self.field(("armour", "name"), "", tr("no name"), label=tr("Armour name")),
        }
        values["attacks"] = [self.attack(*numbered) for numbered in enumerate(source.attacks)]
        values["attacks"] += self.close_combat(values["attacks"])
        values |= self.susceptibilities()
        self.report_dropped()
        return Converted(build(SageCreature, values), self.report, frozenset(self.pinned))

    def field(
        self,
        path: FieldPath,
        value: Any,
        working: str,
        status: Status = "estimated",
        label: str = "",
    ) -> Any:
        """Returns the referee's pin or else the table's value, and adds a line to the report."""
        label = label or spec_at(SageCreature, path).label
        pin = pin_at(self.source, path)
        if pin is not None:
            self.pinned.add(path)
            self.report.add(
                "pinned",
                label,
                _format_value(pin),
                tr("the table gives {value}", value=_format_value(value)),
            )
            return pin
        if value or "stats" in path or "points" in path:
            self.report.add(status, label, _format_value(value), working)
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
            label, stat_label = stat_labels(stat)
            derived = total(
                "house", (self.source.characteristics.by_name()[name], label), (SHIFT, "")
            )
            if tier == sage.Tier.ELITE or stat == "quickness" or (stat == "spirit" and undead):
                stats[stat] = self.field(("stats", stat), derived.value, derived.working, "exact")
            elif pin_at(self.source, ("stats", stat)) is None:
                self.report.drop(label, tr("only an Elite has {stat}", stat=stat_label))
            else:
                self.report.drop(
                    label, tr("only an Elite has {stat}; its pin waits", stat=stat_label)
                )
        return stats

    def attack(self, index: int, attack: D20Attack) -> dict[str, Any]:
        dice, reach = damage(self.source, attack), rules.reach(attack.kind, attack.range)
        table: dict[str, tuple[Any, str, Status]] = {
            "damage": (
                _as_dice(dice.value, self.change.damage),
                _with_fitting(dice.working, self.change.damage),
                "estimated",
            ),
            "range": (
                min(reach, MAX_RANGE) or None,
                tr("a metre is a square, at most {limit}", limit=MAX_RANGE),
                "exact" if reach <= MAX_RANGE else "estimated",
            ),
            "magical": (attack.kind == "magic", tr("a magic attack is a magical shot"), "exact"),
            "edged": (
                attack.damage_type == "slashing",
                tr("slashing counts as an edge"),
                "estimated",
            ),
        }
        is_lead = any(choice[0] is attack for choice in combos.choices(self.source.attacks))
        if is_lead and self.change.strikes:
            per_round = max(1, attack.per_round + self.change.strikes)
            working = _with_fitting(
                tr("{count} in d20", count=attack.per_round), per_round - attack.per_round
            )
            table["per_round"] = (per_round, working, "estimated")
        values = attack.model_dump(include={"name", "per_round", "combo", "damage_type", "text"})
        values["kind"] = "melee" if attack.kind == "melee" else "ranged"
        for key in list(SageAttack.model_fields)[1:]:
            path = ("attacks", index, key)
            if key in table or pin_at(self.source, path) is not None:
                value, working, status = table.get(key, (values.get(key), "", "exact"))
                values[key] = self.field(
                    path, value, working, status, tr(_ATTACK_LABELS[key], attack=attack.name)
                )
        if attack.test_bonus:
            self.report.drop(
                tr("{attack} test bonus", attack=attack.name), tr("SAGE rolls on the stat alone")
            )
        return values

    def close_combat(self, attacks: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """A melee attack for a creature that only shoots, because SAGE allows no shot in melee."""
        if not attacks or len(attacks) >= MAX_ATTACKS:
            return []
        if any(a["kind"] == "melee" or a["magical"] or a.get("contest") for a in attacks):
            return []
        shot = max(attacks, key=lambda attack: attack["damage"].mean * attack["per_round"])
        self.report.add(
            "estimated", tr(CLOSE_COMBAT), shot["damage"].sage(), tr("it cannot shoot in melee")
        )
        return [
            {
                "name": tr_name(CLOSE_COMBAT),
                "damage": shot["damage"],
                "per_round": shot["per_round"],
            }
        ]

    def how_many(self) -> SageAbility:
        """The card's line for a creature whose numbers could not be fitted to its threat."""
        with in_language(ENGLISH):
            ability = SageAbility(name=HOW_MANY, text=self.how_many_text(), flavour=True)
        self.report.add("estimated", tr(HOW_MANY), "", self.how_many_text())
        return ability

    def how_many_text(self) -> str:
        in_sage, in_d20 = self.ratio.numerator, self.ratio.denominator
        if self.source.unique and in_sage > in_d20:
            return tr("Weaker than in d20: give it helpers.")
        if self.source.unique:
            return tr("Stronger than in d20.")
        return tr_plural(
            "Use {in_sage} in place of each one in d20.",
            "Use {in_sage} in place of every {count} in d20.",
            in_d20,
            in_sage=in_sage,
        )

    def susceptibilities(self) -> dict[str, Any]:
        pins, values = self.source.sage, {}
        # A pinned type wins over the table's entry in the other list.
        for key, other, dice in (
            ("resistances", pins.weaknesses, "−1D"),
            ("weaknesses", pins.resistances, "+1D"),
        ):
            kinds = tuple(kind for kind in getattr(self.source, key) if kind not in (other or ()))
            values[key] = self.field(
                (key,), kinds, tr("{dice} to attack it with that type", dice=dice)
            )
        return values

    def powers(self) -> dict[str, Any]:
        """Converts the abilities. Those with only text become a skill, or go to Comments."""
        words = [normalize_key(word) for word in (self.source.family, *self.source.tags)]
        skills, spells, abilities, lines, regeneration = [], [], [], [], 0
        own_health = health(self.combatant).value
        converter = AbilityToSage(self.combatant, own_health, self.weapon, self.summoned)
        for ability in self.source.abilities:
            if self.is_pinned_on_its_attack(ability):
                continue
            words.append(name_key(ability.name))
            book_name = lists.BookNameField((*lists.SKILLS, *lists.SPELLS)).read(
                in_english(ability.name)
            )
            converted = converter.convert(ability)
            if amounts := own_regeneration(effect_groups(ability, converter.owner)):
                share = sum(dice.mean for dice in amounts) / self.combatant.hit_points().value
                regeneration += max(1, round(share * own_health))
                if ability.text:
                    abilities.append(
                        {"name": ability.name, "text": converted["text"], "flavour": True}
                    )
            elif lists.split(book_name)[0] in lists.SKILLS and not ability.all_effects:
                skills.append(book_name)
                lines.append(joined(ability.name, converted["text"], by=tr(": ")))
            elif book_name in lists.SPELLS and is_book_spell(ability):
                spells.append(book_name)
            elif ability.all_effects or ability.flavour:
                abilities.append(converted)
                if any("def_mag" in e.boost.numbers() for e in ability.all_effects if e.boost):
                    self.report.drop(
                        tr("{ability} Def MAG", ability=ability.name),
                        tr("SAGE has no magical defence"),
                    )
            else:
                with in_language(ENGLISH):
                    heading = Passage(ability.name, "", wording.note(ability)).heading
                lines.append(joined(heading, converted["text"], by=tr(": ")))
        traits = tuple(
            trait
            for trait, label in lists.TRAITS.items()
            if {trait, normalize_key(label)} & {*words}
        )
        built = tuple(build(SageAbility, ability) for ability in abilities)
        return {
            "traits": self.field(
                ("traits",), traits, tr("named by its family, a tag or an ability")
            ),
            "skills": self.field(
                ("skills",), tuple(skills[:30]), tr("abilities named for a skill")
            ),
            "spells": self.field(("spells",), tuple(spells), tr("abilities named for a spell")),
            "items": self.field(("items",), (), "", label=tr("Items")),
            "regeneration": self.field(
                ("regeneration",), min(regeneration, 20), tr("the same share of its Health")
            ),
            "abilities": self.field(
                ("abilities",), built, tr("the same effects, in SAGE's numbers")
            ),
            "comments": self.field(
                ("comments",), "\n".join(lines), tr("its abilities that are text alone"), "exact"
            ),
        }

    def is_pinned_on_its_attack(self, ability: D20Ability) -> bool:
        """Checks whether a `poison` or `hold` pinned on an attack replaces this ability."""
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
        """Converts a summoned creature now, while the level that it is summoned at is known."""
        if not isinstance(link.creature, D20Creature):
            return link
        return Link(link.reference, to_sage(self.combatant.summoned(link.creature)).creature)

    def report_dropped(self) -> None:
        source = self.source
        if source.def_mag_bonus:
            self.report.drop(tr("Def MAG bonus"), tr("SAGE has no magical defence"))
        if source.speed != D20Creature.model_fields["speed"].default:
            self.report.drop(tr("Speed"), tr("moves follow Quickness"))
        if source.adversity is not None:
            self.report.drop(tr("Adversity Ratio"), tr("SAGE has no budget"))
        self.report.drop(tr("Criticals"), tr("SAGE has its own, on a double 1 or 6"))
        for warning in source.warnings():
            if warning.field[0] == "sage":
                self.report.drop(tr("Attack pin"), warning.message)


def _with_fitting(working: str, by: int) -> str:
    return (
        tr("{working}; {change} to keep its danger", working=working, change=signed(by))
        if by
        else working
    )


def _fitted(derived: Derived[int], by: int) -> Derived[int]:
    return Derived(derived.value + by, _with_fitting(derived.working, by), derived.source)


def _as_dice(dice: Dice, by: int) -> Dice:
    """The dice with their mean moved, written as SAGE would: 2D+1 rather than 3D-3."""
    if not by:
        return dice
    mean = max(dice.mean + by, min(dice.mean, Dice(1, 6, -1).mean))
    count = max(1, int((mean + 1) / Dice(1).mean))
    return Dice(count, 6, floor(mean - Dice(count).mean + 0.5))


def _format_value(value: Any) -> str:
    if isinstance(value, Dice):
        return value.sage()
    if isinstance(value, bool | sage.Poison | sage.Hold):
        return tr("yes") if value else tr("no")
    if isinstance(value, tuple):
        value = ", ".join(
            item.name if isinstance(item, SageAbility) else key_as_words(item) for item in value
        )
    text = str(value)
    if value is None or not text:
        return tr("none")
    return text if len(text) <= 40 else " ".join(text[:38].split()) + "…"
