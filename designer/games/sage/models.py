"""SAGE creatures, heroes and parties, as their files hold them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from designer.games.abilities import MAX_ABILITIES, following_attacks, heroes_following_attacks
from designer.games.ability_warnings import ability_warnings
from designer.games.play_fields import PlayField, RoleField, TacticsField
from designer.games.sage import gear_tables, lists, tables
from designer.games.sage.abilities import SageAbility
from designer.games.sage.hero_budget import broken_rules
from designer.games.sage.races import Race
from designer.games.terms import Play, Size, Stance
from designer.i18n import in_english, mark, tr, tr_name
from designer.model.base import Model, all_optional, with_values
from designer.model.dice import Dice
from designer.model.errors import FieldError, Problem
from designer.model.fields import (
    DamageType,
    DamageTypes,
    DiceField,
    EnumField,
    Flag,
    IntField,
    Line,
    ListField,
    Name,
    PerRound,
    Range,
    Text,
    closest_match,
)
from designer.model.item_history import origins
from designer.model.labels import LabelledEnum
from designer.model.record import (
    CarriedFields,
    CreatureRecord,
    PictureFields,
    Record,
    ResistanceFields,
    System,
    refuse_both,
)
from designer.model.translating import name_key


class Tier(LabelledEnum):
    BASIC = "basic", mark("Basic"), mark("basic")
    SPECIAL = "special", mark("Special"), mark("special")
    ELITE = "elite", mark("Elite"), mark("elite")


class PoisonEffect(LabelledEnum):
    DAMAGE = "damage", mark("Damage")
    SLEEP = "sleep", mark("Sleep")


class Escape(LabelledEnum):
    """The stat that a held figure rolls to break free."""

    STRENGTH = "strength", mark("Strength")
    QUICKNESS = "quickness", mark("Quickness")


class SageAttackKind(LabelledEnum):
    MELEE = "melee", mark("Melee"), mark("melee")
    RANGED = "ranged", mark("Ranged"), mark("ranged")


TIERS = EnumField.of(Tier)
STAT = IntField(0, 12)
HEALTH = IntField(1, 99)
ARMOUR = IntField(0, 20)
AVERAGE = 6
OPTIONAL_STATS = ("mind", "spirit", "luck")

OwnSystem = Annotated[str, EnumField((System.SAGE,))]
Stat = Annotated[int, STAT]
Health = Annotated[int, HEALTH]
Points = Annotated[int, ARMOUR]
Regeneration = Annotated[int, IntField(0, 20)]
AttackKind = Annotated[str, EnumField.of(SageAttackKind)]
AttackContest = Annotated[str, EnumField((tables.StatName.QUICKNESS,))]
Damage = Annotated[Dice, DiceField(Dice.sage)]
Skills = Annotated[tuple[str, ...], ListField(lists.BookNameField(lists.SKILLS), repeats=True)]
Spells = Annotated[tuple[str, ...], ListField(lists.BookNameField(lists.SPELLS))]
Items = Annotated[tuple[str, ...], ListField(lists.BookNameField(lists.ITEMS), repeats=True)]
Traits = Annotated[tuple[str, ...], ListField(EnumField.of(lists.SageTrait))]


class Stats(Model):
    strength: Stat = Field(title=mark("Strength"))
    quickness: Stat = Field(title=mark("Quickness"))
    health: Health = Field(title=mark("Health"))
    mind: Stat | None = Field(None, title=mark("Mind"))
    spirit: Stat | None = Field(None, title=mark("Spirit"))
    luck: Stat | None = Field(None, title=mark("Luck"))


class Armour(Model):
    name: Line = Field("", title=mark("Name"))
    points: Points = Field(0, title=mark("Points"))


class Poison(Model):
    strength: Stat = Field(
        6, title=mark("Strength"), description=mark("Rolled against the victim's Health.")
    )
    effect: Annotated[PoisonEffect, EnumField.of(PoisonEffect)] = Field(
        PoisonEffect.DAMAGE, title=mark("Effect")
    )
    damage: Damage = Field(Dice(1), title=mark("Damage"))


class Hold(Model):
    """A web, a grab or an entangling whip."""

    escape: Annotated[Escape, EnumField.of(Escape)] = Field(Escape.STRENGTH, title=mark("Escape"))
    target: Annotated[int, IntField(1, 30)] | None = Field(
        None,
        title=mark("Target"),
        description=mark("The total that breaks free. Without one, the holder rolls against it."),
    )
    damage: Damage | None = Field(
        None, title=mark("Damage"), description=mark("Dealt each round, through armour.")
    )


class SageAttack(Model):
    name: Name = Field(title=mark("Name"))
    kind: AttackKind = Field("melee", title=mark("Kind"))
    damage: Damage = Field(title=mark("Damage"))
    range: Range | None = Field(
        None, title=mark("Range"), description=mark("Short range, in squares.")
    )
    long_range: Range | None = Field(None, title=mark("Long range"))
    per_round: PerRound = Field(1, title=mark("Attacks a round"))
    combo: Line = Field(
        "", title=mark("Combo"), description=mark("Attacks with the same label are made together.")
    )
    damage_type: DamageType | None = Field(None, title=mark("Type"))
    weapon_class: Line = Field(
        "", title=mark("Class"), description=mark("For Weapon Master and Sharpshooter.")
    )
    edged: Flag = Field(False, title=mark("Edged"))
    magical: Flag = Field(False, title=mark("Magical"))
    contest: AttackContest | None = Field(
        None,
        title=mark("Contest"),
        description=mark("Rolled against the target's Quickness, in place of the usual roll."),
    )
    poison: Poison | None = Field(None, title=mark("Poison"))
    hold: Hold | None = Field(None, title=mark("Hold"))
    text: Text = Field("", title=mark("Note"))

    @property
    def is_melee(self) -> bool:
        return self.kind == "melee"


class SageCombatant(ResistanceFields):
    """The fields that a SAGE creature and a SAGE hero share."""

    name: Name = Field(title=mark("Name"))
    stats: Stats = Field(title=mark("Stats"))
    armour: Armour = Field(Armour.model_construct(), title=mark("Armour"))
    attacks: tuple[SageAttack, ...] = Field((), title=mark("Attacks"), max_length=20)
    skills: Skills = Field(
        (), title=mark("Skills"), description=mark("List a skill twice to take it twice.")
    )
    spells: Spells = Field((), title=mark("Spells"))
    items: Items = Field((), title=mark("Magic items"))
    traits: Traits = Field((), title=mark("Traits"))
    regeneration: Regeneration = Field(
        0, title=mark("Regeneration"), description=mark("Health regained each round.")
    )
    abilities: tuple[SageAbility, ...] = Field(
        (), title=mark("Abilities"), max_length=MAX_ABILITIES
    )
    comments: Text = Field("", title=mark("Comments"))

    @property
    def all_traits(self) -> tuple[str, ...]:
        """The traits that are listed, and any that follow from another field."""
        return self.traits

    def ranks(self, skill: str) -> int:
        """The number of times that a skill counts: at most twice, and once for a few skills."""
        return min(lists.names(self.skills).count(skill), 1 if skill in lists.ONCE_ONLY else 2)

    def count_of(self, name: str) -> int:
        """The number of times that the combatant has a skill, spell or item of the book."""
        if name in lists.SKILLS:
            return self.ranks(name)
        return lists.names(self.spells if name in lists.SPELLS else self.items).count(name)

    def list_warnings(self) -> list[Problem]:
        """Warnings about the combatant's abilities, skills and spells."""
        attacks = [attack.name for attack in self.attacks]
        problems = ability_warnings(self.abilities, attacks, tables.LIVE_NUMBERS)
        for key, known in (("skills", lists.SKILLS), ("spells", lists.SPELLS)):
            for name in lists.names(getattr(self, key)):
                if name not in known and (close := closest_match(name, known)):
                    message = mark("“{name}” is not in the book and is not played; is it {close}?")
                    problems.append(Problem(tr(message, name=name, close=close), (key,)))
        for skill in lists.SKILLS:
            if self.skills.count(skill) > self.ranks(skill):
                if skill in lists.ONCE_ONLY:
                    message = tr("{skill} counts only once", skill=skill.label)
                else:
                    message = tr("{skill} counts only twice", skill=skill.label)
                problems.append(Problem(message, ("skills",)))
        return problems


class SageCreature(SageCombatant, CreatureRecord):
    system: OwnSystem = Field(System.SAGE, title=mark("System"))
    tier: Annotated[Tier, TIERS] = Field(Tier.BASIC, title=mark("Tier"))
    size: Annotated[str, EnumField.of(Size)] | None = Field(
        None, title=mark("Size"), description=mark("For maps and standees. It is a house rule.")
    )
    tactics: TacticsField = None
    role: RoleField = None

    @property
    def all_traits(self) -> tuple[str, ...]:
        """[house] A creature of the family “undead” is undead, even without the trait."""
        by_family = [lists.SageTrait.UNDEAD] * (
            lists.SageTrait.UNDEAD in map(name_key, self.family.split())
        )
        return tuple(dict.fromkeys([*self.traits, *by_family]))

    def optional_stats(self) -> tuple[str, ...]:
        """[book] The optional stats that apply: all three for an Elite, and Spirit for undead."""
        if self.tier is Tier.ELITE:
            return OPTIONAL_STATS
        return ("spirit",) if lists.SageTrait.UNDEAD in self.all_traits else ()

    def warnings(self) -> list[Problem]:
        problems = self.list_warnings()
        for stat in self.optional_stats():
            if getattr(self.stats, stat) is None:
                if self.tier is Tier.ELITE:
                    message = mark("an Elite should have {stat}")
                else:
                    message = mark("an undead creature should have {stat}")
                label = tables.StatName(stat).label
                problems.append(Problem(tr(message, stat=label), ("stats", stat)))
        powers = self.skills or self.spells or self.all_traits or self.regeneration or self.comments
        special_attacks = any(a.poison or a.hold or a.magical for a in self.attacks)
        if self.tier is Tier.ELITE and not (powers or special_attacks or self.abilities):
            message = tr("an Elite should have a skill or a special power")
            problems.append(Problem(message, ("skills",)))
        if self.tier is Tier.BASIC and self.skills:
            message = tr("the book gives skills from the Special tier up")
            problems.append(Problem(message, ("skills",)))
        return problems

    def after_edit(self, before: Self) -> Self:
        gained = set(self.optional_stats()) - set(before.optional_stats())
        blank = {stat: AVERAGE for stat in gained if getattr(self.stats, stat) is None}
        filled = with_values(self, stats=with_values(self.stats, **blank)) if blank else self
        return following_attacks(filled._with_weapons_following_names(before), before)

    def _with_weapons_following_names(self, before: Self) -> Self:
        """A book weapon that is renamed as something else is no longer that weapon.

        “Rusty sword” is still an edged sword, and “Claws” are not. A skill for its class keeps it.
        """
        trained = {lists.class_key(lists.split(skill)[1]) for skill in self.skills}
        attacks = list(self.attacks)
        for index, origin in enumerate(origins(before.attacks, self.attacks)):
            attack, old_name = attacks[index], "" if origin is None else before.attacks[origin].name
            kind = lists.class_key(attack.weapon_class)
            was_named_for_it = kind and _names_a(kind, old_name)
            if was_named_for_it and not _names_a(kind, attack.name) and kind not in trained:
                book = gear_tables.WEAPONS.get(gear_tables.weapon_key(attack.name))
                attacks[index] = with_values(
                    attack,
                    weapon_class=book.weapon_class if book else "",
                    edged=bool(book and book.edged),
                )
        return self if tuple(attacks) == self.attacks else with_values(self, attacks=attacks)


class SageHero(CarriedFields, SageCombatant, PictureFields):
    race: Annotated[Race, EnumField.of(Race)] | None = Field(
        None, title=mark("Race"), description=mark("With one, it is held to the book's budget.")
    )
    points: Annotated[int, IntField(0, 99)] | None = Field(
        None,
        title=mark("Stat points"),
        description=mark("As rolled. Without a number, its race's usual ones."),
    )
    gold: Annotated[int, IntField(0, 99_999)] | None = Field(
        None,
        title=mark("Gold"),
        description=mark("All that it has had: 3D at first, and what it has found since."),
    )
    improvement_points: Annotated[int, IntField(0, 9999)] = Field(
        0, title=mark("Improvement Points"), description=mark("All that it has earned.")
    )
    gear: Annotated[
        tuple[str, ...], ListField(lists.BookNameField(tuple(gear_tables.EQUIPMENT)), repeats=True)
    ] = Field((), title=mark("Equipment"))
    stance: Annotated[Stance, EnumField.of(Stance)] | None = Field(None, title=mark("Stance"))
    luck_spent: Annotated[int, IntField(0, 99)] = Field(0, title=mark("Luck spent"))

    @model_validator(mode="after")
    def _has_every_stat(self) -> Self:
        for stat in OPTIONAL_STATS:
            if getattr(self.stats, stat) is None:
                raise FieldError(tr("a hero has all six stats; this is required"), "stats", stat)
        return self


class SageParty(Record):
    type: Annotated[str, EnumField(("party",))] = Field("party", title=mark("Type"))
    system: OwnSystem = Field(System.SAGE, title=mark("System"))
    play: PlayField = Play.TYPICAL
    heroes: tuple[SageHero, ...] = Field((), title=mark("Heroes"), max_length=100)

    def warnings(self) -> list[Problem]:
        return [
            Problem(warning.message, ("heroes", index, *warning.field))
            for index, hero in enumerate(self.heroes)
            for warning in hero.list_warnings() + broken_rules(hero)
        ]

    def after_edit(self, before: Self) -> Self:
        return heroes_following_attacks(self, before)


class StatPins(all_optional(Stats)):  # type: ignore[misc]
    pass


class ArmourPins(all_optional(Armour)):  # type: ignore[misc]
    pass


class AttackPins(all_optional(SageAttack)):  # type: ignore[misc]
    name: Name = Field(title=mark("Name"))  # says which attack is pinned


class Pins(Model):
    """SAGE fields that the referee has fixed on a converted creature."""

    name: Name | None = Field(None, title=mark("Name"))
    tier: Annotated[Tier, TIERS] | None = Field(None, title=mark("Tier"))
    stats: StatPins = Field(StatPins.model_construct(), title=mark("Stats"))
    armour: ArmourPins = Field(ArmourPins.model_construct(), title=mark("Armour"))
    attacks: tuple[AttackPins, ...] = Field((), title=mark("Attacks"), max_length=40)
    skills: Skills | None = Field(None, title=mark("Skills"))
    spells: Spells | None = Field(None, title=mark("Spells"))
    items: Items | None = Field(None, title=mark("Magic items"))
    traits: Traits | None = Field(None, title=mark("Traits"))
    resistances: DamageTypes | None = Field(None, title=mark("Resistances"))
    weaknesses: DamageTypes | None = Field(None, title=mark("Weaknesses"))
    regeneration: Regeneration | None = Field(None, title=mark("Regeneration"))
    abilities: tuple[SageAbility, ...] | None = Field(
        None, title=mark("Abilities"), max_length=MAX_ABILITIES
    )
    comments: Text | None = Field(None, title=mark("Comments"))

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        refuse_both(self.resistances or (), self.weaknesses or ())
        return self


def _names_a(weapon_class: str, name: str) -> bool:
    """Whether an attack's name has its class in it, as “Rusty sword” does."""
    words = (weapon_class, tr_name(weapon_class))
    return any(word in text.lower() for word in words for text in (name, in_english(name)))
