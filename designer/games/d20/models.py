"""d20 creatures, heroes and parties, as their files hold them."""

import re
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field

from designer.games.abilities import MAX_ABILITIES, following_attacks, heroes_following_attacks
from designer.games.ability_warnings import ability_warnings
from designer.games.d20 import tables
from designer.games.d20.abilities import AttackKind, Bonus, D20Ability, Damage, Level
from designer.games.play_fields import PlayField, RoleField, TacticsField
from designer.games.sage.models import Pins
from designer.games.terms import Play, Size, Stance
from designer.i18n import mark, tr
from designer.model.base import Model, field_specs, value_at, with_values
from designer.model.errors import FieldPath, Problem
from designer.model.fields import (
    DamageType,
    EnumField,
    FieldType,
    IntField,
    Line,
    Name,
    PerRound,
    Range,
    Text,
    not_allowed,
)
from designer.model.item_history import new_names
from designer.model.record import (
    CarriedFields,
    CreatureRecord,
    PictureFields,
    Record,
    ResistanceFields,
    System,
)

CHARACTERISTIC = IntField(-4, 6)
BASE_HP = IntField(1, 200)
DEFENCE_BONUS = IntField(-10, 10)
SIZES = EnumField.of(Size)

OwnSystem = Annotated[str, EnumField((System.D20,))]
Characteristic = Annotated[int, CHARACTERISTIC]
DefenceBonus = Annotated[int, DEFENCE_BONUS]
Speed = Annotated[int, IntField(0, 200)]
Score = Annotated[int, IntField(0, 99)]


class RatioField(FieldType):
    """An Adversity Ratio, written as a fraction or a decimal."""

    def read(self, value: Any) -> Fraction:
        text = str(value).strip().replace(",", ".")
        if re.fullmatch(r"\d{1,3}(\.\d{1,20}|/[1-9]\d?)?", text):
            ratio = Fraction(text).limit_denominator(12)
            if 0 < ratio <= 100:
                return ratio
        raise not_allowed(
            mark("{value} is not allowed; use a ratio up to 100, like 1/3 or 1.5"), value
        )

    def write(self, value: Fraction) -> int | str:
        return value.numerator if value.denominator == 1 else str(value)

    def schema(self) -> dict[str, Any]:
        return {"type": ["number", "string"], "examples": ["1/3", 1.5]}


class Characteristics(Model):
    str_: Characteristic = Field(0, title=mark("STR"), alias="str")
    dex: Characteristic = Field(0, title=mark("DEX"))
    con: Characteristic = Field(0, title=mark("CON"))
    int_: Characteristic = Field(0, title=mark("INT"), alias="int")
    wis: Characteristic = Field(0, title=mark("WIS"))
    cha: Characteristic = Field(0, title=mark("CHA"))

    def by_name(self) -> dict[str, int]:
        return {name.rstrip("_"): value for name, value in self}


class D20Attack(Model):
    name: Name = Field(title=mark("Name"))
    kind: AttackKind = Field("melee", title=mark("Kind"))
    damage_type: DamageType | None = Field(None, title=mark("Type"))
    range: Range | None = Field(None, title=mark("Range"), description=mark("In metres."))
    test_bonus: Bonus = Field(0, title=mark("Test bonus"))
    damage_bonus: Bonus = Field(0, title=mark("Damage bonus"))
    damage: Damage | None = Field(
        None, title=mark("Own dice"), description=mark("In place of the curve.")
    )
    per_round: PerRound = Field(1, title=mark("Attacks a round"))
    combo: Line = Field(
        "", title=mark("Combo"), description=mark("Attacks with the same label are made together.")
    )
    text: Text = Field("", title=mark("Note"))


class D20Creature(ResistanceFields, CreatureRecord):
    system: OwnSystem = Field(System.D20, title=mark("System"))
    level: Level = Field(1, title=mark("Level"))
    size: Annotated[str, SIZES] = Field("medium", title=mark("Size"))
    base_hp: Annotated[int, BASE_HP] = Field(
        title=mark("Base HP"), description=mark("HP for each level.")
    )
    damage_curve: Annotated[str, EnumField.of(tables.DamageCurve)] = Field(
        "standard", title=mark("Damage curve")
    )
    speed: Speed = Field(tables.MOVE, title=mark("Speed"), description=mark("Metres in one move."))
    characteristics: Characteristics = Field(
        Characteristics.model_construct(), title=mark("Characteristics")
    )
    def_phy_bonus: DefenceBonus = Field(0, title=mark("Def PHY bonus"))
    def_mag_bonus: DefenceBonus = Field(0, title=mark("Def MAG bonus"))
    adversity: Annotated[Fraction, RatioField()] | None = Field(
        None, title=mark("Pin AR"), description=mark("Fixes the Adversity Ratio.")
    )
    attacks: tuple[D20Attack, ...] = Field((), title=mark("Attacks"), max_length=20)
    abilities: tuple[D20Ability, ...] = Field((), title=mark("Abilities"), max_length=MAX_ABILITIES)
    sage: Pins = Field(Pins.model_construct(), title=mark("Sage"))
    tactics: TacticsField = None
    role: RoleField = None

    def warnings(self) -> list[Problem]:
        problems = _ability_warnings(self)
        low, high = tables.BASE_HP_BANDS[self.size]
        if self.base_hp < low:
            size = Size(self.size).label
            message = tr(
                "below the {low} to {high} of a {size} creature", low=low, high=high, size=size
            )
            problems.append(Problem(message, ("base_hp",)))
        if len(self.abilities) > tables.MAX_ABILITIES:
            message = tr("the book allows at most {limit} abilities", limit=tables.MAX_ABILITIES)
            problems.append(Problem(message, ("abilities",)))
        names = {attack.name.casefold() for attack in self.attacks}
        for index, pin in enumerate(self.sage.attacks):
            if pin.name.casefold() not in names:
                message = tr("no attack is named “{name}”, so this pin does nothing", name=pin.name)
                problems.append(Problem(message, ("sage", "attacks", index, "name")))
        return problems

    def after_edit(self, before: Self) -> Self:
        return following_attacks(self, before)._with_pins_following(before)

    def _with_pins_following(self, before: Self) -> Self:
        """Updates the names in the SAGE pins after attacks were renamed."""
        if not (self.sage.attacks and (renamed := new_names(before.attacks, self.attacks))):
            return self
        unchanged = {attack.name.casefold() for attack in self.attacks} - {
            name.casefold() for name in renamed.values()
        }
        pins = []
        for pin in self.sage.attacks:
            name = pin.name.casefold()
            if name not in renamed or name in unchanged:  # an attack still has the old name
                pins.append(pin)
            if name in renamed:
                pins.append(with_values(pin, name=renamed[name]))
        return with_values(self, sage=with_values(self.sage, attacks=pins))


class D20HeroAttack(Model):
    name: Name = Field(title=mark("Name"))
    kind: AttackKind = Field("melee", title=mark("Kind"))
    test: Annotated[int, IntField(-10, 60)] = Field(title=mark("Test"))
    damage: Damage = Field(title=mark("Damage"))
    damage_type: DamageType | None = Field(None, title=mark("Type"))
    range: Range | None = Field(None, title=mark("Range"), description=mark("In metres."))
    per_round: PerRound = Field(1, title=mark("Attacks a round"))
    combo: Line = Field(
        "", title=mark("Combo"), description=mark("Attacks with the same label are made together.")
    )


class D20Hero(CarriedFields, ResistanceFields, PictureFields):
    """A d20 hero, with the final numbers from the player's sheet."""

    name: Name = Field(title=mark("Name"))
    level: Level = Field(1, title=mark("Level"))
    hp: Annotated[int, IntField(1, 9999)] = Field(title=mark("HP"))
    init: Score = Field(10, title=mark("Init"))
    def_phy: Score = Field(title=mark("Def PHY"))
    def_mag: Score = Field(title=mark("Def MAG"))
    str_: Characteristic | None = Field(None, title=mark("STR"), alias="str")
    dex: Characteristic | None = Field(None, title=mark("DEX"))
    con: Characteristic | None = Field(None, title=mark("CON"))
    int_: Characteristic | None = Field(None, title=mark("INT"), alias="int")
    wis: Characteristic | None = Field(None, title=mark("WIS"))
    cha: Characteristic = Field(0, title=mark("CHA"))
    speed: Speed = Field(tables.MOVE, title=mark("Speed"), description=mark("Metres in one move."))
    attacks: tuple[D20HeroAttack, ...] = Field((), title=mark("Attacks"), max_length=20)
    abilities: tuple[D20Ability, ...] = Field((), title=mark("Abilities"), max_length=MAX_ABILITIES)
    stance: Annotated[Stance, EnumField.of(Stance)] | None = Field(None, title=mark("Stance"))

    def characteristics(self) -> dict[str, int | None]:
        """The six characteristics by key. One that the file does not give is None."""
        return {key: value_at(self, (key,)) for key in field_specs(Characteristics)}


class D20Party(Record):
    type: Annotated[str, EnumField(("party",))] = Field("party", title=mark("Type"))
    system: OwnSystem = Field(System.D20, title=mark("System"))
    play: PlayField = Play.TYPICAL
    heroes: tuple[D20Hero, ...] = Field((), title=mark("Heroes"), max_length=100)

    def warnings(self) -> list[Problem]:
        heroes = enumerate(self.heroes)
        return [w for index, hero in heroes for w in _ability_warnings(hero, ("heroes", index))]

    def after_edit(self, before: Self) -> Self:
        return heroes_following_attacks(self, before)


def _ability_warnings(owner: D20Creature | D20Hero, path: FieldPath = ()) -> list[Problem]:
    attacks = [attack.name for attack in owner.attacks]
    return ability_warnings(owner.abilities, attacks, tables.LIVE_NUMBERS, path)
