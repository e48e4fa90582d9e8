"""SAGE creatures, heroes and parties, as their files hold them."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from designer.games.abilities import MAX_ABILITIES, following_attacks, heroes_following_attacks
from designer.games.ability_warnings import ability_warnings
from designer.games.sage import lists, prices, tables
from designer.games.sage.abilities import SageAbility
from designer.games.sage.budget import broken_rules
from designer.games.sage.races import Race
from designer.games.terms import Stance
from designer.model.base import Model, with_values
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
from designer.model.record import CreatureRecord, Pictured, Record, Susceptible, System, refuse_both


class Tier(StrEnum):
    BASIC = "basic"
    SPECIAL = "special"
    ELITE = "elite"


class PoisonEffect(StrEnum):
    DAMAGE = "damage"
    SLEEP = "sleep"


class Escape(StrEnum):
    STRENGTH = "strength"
    QUICKNESS = "quickness"


TIERS = EnumField.of(Tier)
STAT = IntField(0, 12)
HEALTH = IntField(1, 99)
ARMOUR = IntField(0, 20)
AVERAGE = 6
INNER_STATS = ("mind", "spirit", "luck")

OwnSystem = Annotated[str, EnumField((System.SAGE,))]
Stat = Annotated[int, STAT]
Health = Annotated[int, HEALTH]
Points = Annotated[int, ARMOUR]
Regeneration = Annotated[int, IntField(0, 20)]
AttackKind = Annotated[str, EnumField(("melee", "ranged"))]
Contest = Annotated[str, EnumField(("quickness",))]
Damage = Annotated[Dice, DiceField(Dice.sage)]
Skills = Annotated[tuple[str, ...], ListField(lists.Listed(tuple(lists.SKILLS)), repeats=True)]
Spells = Annotated[tuple[str, ...], ListField(lists.Listed(tuple(lists.SPELLS)))]
Items = Annotated[tuple[str, ...], ListField(lists.Listed(tuple(lists.ITEMS)), repeats=True)]
Traits = Annotated[tuple[str, ...], ListField(EnumField(tuple(lists.TRAITS)))]


class Stats(Model):
    strength: Stat
    quickness: Stat
    health: Health
    mind: Stat | None = None
    spirit: Stat | None = None
    luck: Stat | None = None


class Armour(Model):
    name: Line = ""
    points: Points = 0


class Poison(Model):
    strength: Stat = Field(6, description="Rolled against the victim's Health.")
    effect: Annotated[PoisonEffect, EnumField.of(PoisonEffect)] = PoisonEffect.DAMAGE
    damage: Damage = Dice(1)


class Hold(Model):
    """A web, a grab or an entangling whip."""

    escape: Annotated[Escape, EnumField.of(Escape)] = Escape.STRENGTH
    target: Annotated[int, IntField(1, 30)] | None = Field(
        None, description="The total that breaks free. Without one, the holder rolls against it."
    )
    damage: Damage | None = Field(None, description="Dealt each round, through armour.")


class SageAttack(Model):
    name: Name
    kind: AttackKind = "melee"
    damage: Damage
    range: Range | None = Field(None, description="Short range, in squares.")
    long_range: Range | None = None
    per_round: PerRound = 1
    combo: Line = Field("", description="Attacks with the same label are made together.")
    damage_type: DamageType | None = Field(None, title="Type")
    weapon_class: Line = Field("", title="Class", description="For Weapon Master and Sharpshooter.")
    edged: Flag = False
    magical: Flag = False
    contest: Contest | None = Field(
        None, description="Rolled against the target's Quickness, in place of the usual roll."
    )
    poison: Poison | None = None
    hold: Hold | None = None
    text: Text = Field("", title="Note")

    @property
    def is_melee(self) -> bool:
        return self.kind == "melee"


class SageCombatant(Susceptible):
    """What a creature and a hero both bring to a fight."""

    name: Name
    stats: Stats
    armour: Armour = Armour.model_construct()
    attacks: tuple[SageAttack, ...] = Field((), max_length=20)
    skills: Skills = Field((), description="List a skill twice to take it twice.")
    spells: Spells = ()
    items: Items = Field((), title="Magic items")
    traits: Traits = ()
    regeneration: Regeneration = Field(0, description="Health regained each round.")
    abilities: tuple[SageAbility, ...] = Field((), max_length=MAX_ABILITIES)
    comments: Text = ""

    def ranks(self, skill: str) -> int:
        """How often it has a skill that counts."""
        return min(lists.names(self.skills).count(skill), 1 if skill in lists.ONCE_ONLY else 2)

    def count_of(self, name: str) -> int:
        """How many it has of one of the book's skills, spells or items."""
        if name in lists.SKILLS:
            return self.ranks(name)
        return lists.names(self.spells if name in lists.SPELLS else self.items).count(name)

    def list_warnings(self) -> list[Problem]:
        attacks = [attack.name for attack in self.attacks]
        found = ability_warnings(self.abilities, attacks, tables.LIVE_NUMBERS)
        for key, known in (("skills", lists.SKILLS), ("spells", lists.SPELLS)):
            for name in lists.names(getattr(self, key)):
                if name not in known and (close := closest_match(name, known)):
                    message = f"“{name}” is not in the book and is not played; is it {close}?"
                    found.append(Problem(message, (key,)))
        for skill in lists.SKILLS:
            if self.skills.count(skill) > self.ranks(skill):
                times = "once" if skill in lists.ONCE_ONLY else "twice"
                found.append(Problem(f"{skill} counts only {times}", ("skills",)))
        return found


class SageCreature(SageCombatant, CreatureRecord):
    system: OwnSystem = System.SAGE
    tier: Annotated[Tier, TIERS] = Tier.BASIC

    def stats_shown(self) -> tuple[str, ...]:
        """[book] Only an Elite has all six; the undead also have Spirit."""
        if self.tier is Tier.ELITE:
            return INNER_STATS
        return ("spirit",) if lists.Nature.UNDEAD in self.traits else ()

    def warnings(self) -> list[Problem]:
        found = self.list_warnings()
        for stat in self.stats_shown():
            if getattr(self.stats, stat) is None:
                who = "an Elite" if self.tier is Tier.ELITE else "an undead creature"
                found.append(Problem(f"{who} should have {stat.title()}", ("stats", stat)))
        powers = self.skills or self.spells or self.traits or self.regeneration or self.comments
        riders = any(a.poison or a.hold or a.magical for a in self.attacks)
        if self.tier is Tier.ELITE and not (powers or riders or self.abilities):
            found.append(Problem("an Elite should have a skill or a special power", ("skills",)))
        if self.tier is Tier.BASIC and self.skills:
            found.append(Problem("the book gives skills from the Special tier up", ("skills",)))
        return found

    def after_edit(self, before: Self) -> Self:
        gained = set(self.stats_shown()) - set(before.stats_shown())
        blank = {stat: AVERAGE for stat in gained if getattr(self.stats, stat) is None}
        filled = with_values(self, stats=with_values(self.stats, **blank)) if blank else self
        return following_attacks(filled, before)


class SageHero(SageCombatant, Pictured):
    race: Annotated[Race, EnumField.of(Race)] | None = Field(
        None, description="With one, it is held to the book's budget."
    )
    points: Annotated[int, IntField(0, 99)] | None = Field(
        None, title="Stat points", description="As rolled. Without a number, its race's usual ones."
    )
    gold: Annotated[int, IntField(0, 99_999)] | None = Field(
        None, description="All that it has had: 3D at first, and what it has found since."
    )
    improvement_points: Annotated[int, IntField(0, 9999)] = Field(
        0, title="Improvement Points", description="All that it has earned."
    )
    gear: Annotated[
        tuple[str, ...], ListField(lists.Listed(tuple(prices.EQUIPMENT)), repeats=True)
    ] = Field((), title="Equipment")
    stance: Annotated[Stance, EnumField.of(Stance)] | None = None

    @model_validator(mode="after")
    def _has_every_stat(self) -> Self:
        for stat in INNER_STATS:
            if getattr(self.stats, stat) is None:
                raise FieldError("a hero has all six stats; this is required", "stats", stat)
        return self


class SageParty(Record):
    type: Annotated[str, EnumField(("party",))] = "party"
    system: OwnSystem = System.SAGE
    heroes: tuple[SageHero, ...] = Field((), max_length=100)

    def warnings(self) -> list[Problem]:
        return [
            Problem(warning.message, ("heroes", index, *warning.field))
            for index, hero in enumerate(self.heroes)
            for warning in hero.list_warnings() + broken_rules(hero)
        ]

    def after_edit(self, before: Self) -> Self:
        return heroes_following_attacks(self, before)


class StatPins(Model):
    strength: Stat | None = None
    quickness: Stat | None = None
    health: Health | None = None
    mind: Stat | None = None
    spirit: Stat | None = None
    luck: Stat | None = None


class ArmourPins(Model):
    name: Line | None = None
    points: Points | None = None


class AttackPins(Model):
    name: Name
    kind: AttackKind | None = None
    damage: Damage | None = None
    range: Range | None = None
    long_range: Range | None = None
    per_round: PerRound | None = None
    combo: Line | None = None
    damage_type: DamageType | None = Field(None, title="Type")
    weapon_class: Line | None = Field(None, title="Class")
    edged: Flag | None = None
    magical: Flag | None = None
    contest: Contest | None = None
    poison: Poison | None = None
    hold: Hold | None = None
    text: Text | None = Field(None, title="Note")


class Pins(Model):
    """SAGE fields that the referee has fixed on a converted creature."""

    name: Name | None = None
    tier: Annotated[Tier, TIERS] | None = None
    stats: StatPins = StatPins.model_construct()
    armour: ArmourPins = ArmourPins.model_construct()
    attacks: tuple[AttackPins, ...] = Field((), max_length=40)
    skills: Skills | None = None
    spells: Spells | None = None
    items: Items | None = Field(None, title="Magic items")
    traits: Traits | None = None
    resistances: DamageTypes | None = None
    weaknesses: DamageTypes | None = None
    regeneration: Regeneration | None = None
    abilities: tuple[SageAbility, ...] | None = Field(None, max_length=MAX_ABILITIES)
    comments: Text | None = None

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        refuse_both(self.resistances or (), self.weaknesses or ())
        return self
