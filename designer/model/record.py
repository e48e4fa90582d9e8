"""What every file holds, and what every creature and hero shares."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from designer.model.base import Model
from designer.model.errors import FieldError, Problem
from designer.model.fields import (
    DamageTypes,
    EnumField,
    Flag,
    IntField,
    Line,
    ListField,
    Name,
    Tags,
    Text,
    TextField,
)
from designer.model.links import Link, links_in, relinked

FORMAT = 1


class System(StrEnum):
    D20 = "d20"
    SAGE = "sage"


class TemplateName(StrEnum):
    UNDEAD = "undead"
    ELDER = "elder"
    LEADER = "leader"
    ARCHER = "archer"
    MINION = "minion"
    BRUTE = "brute"
    ARMOURED = "armoured"
    SWIFT = "swift"
    VENOMOUS = "venomous"
    FRENZIED = "frenzied"


Templates = Annotated[tuple[str, ...], ListField(EnumField.of(TemplateName))]
SYSTEMS = EnumField.of(System)
PLAYED = ("encounter", "adventure")  # the types of record that name creatures and a party
GAME_NAMES: dict[str, str] = {System.D20: "d20", System.SAGE: "SAGE"}


class Record(Model):
    """One file."""

    format: Annotated[int, IntField(1, FORMAT)] = FORMAT
    type: str
    system: str
    name: Name

    def warnings(self) -> list[Problem]:
        """Rules it bends. They never block a save: referees break rules on purpose."""
        return []

    def references(self) -> list[str]:
        """To the other files that it needs."""
        return [link.reference for _, link in links_in(self)]

    def repointed(self, change: Callable[[str], str]) -> Self:
        """With each of its references changed."""
        return relinked(self, lambda _, link: Link(change(link.reference)))


class Pictured(Model):
    """A creature or a hero."""

    emblem: Line = Field("", description="An icon's name. Without one, it is guessed.")
    image: Annotated[str, TextField(1000)] = Field(
        "", title="Portrait", description="A PNG, JPEG or WebP file, relative to this one."
    )
    image_crop: Annotated[int, IntField(0, 100)] = Field(
        0, title="Crop", description="Where a tall portrait is cut: 0 keeps its top, 100 its foot."
    )


class CreatureRecord(Pictured, Record):
    type: Annotated[str, EnumField(("creature",))] = "creature"
    family: Line = Field("", description="Groups creatures of a kind.")
    tags: Tags = Field((), description="Words to search by, and to bring creatures together.")
    description: Text = ""
    treasure: Text = ""
    unique: Flag = Field(False, description="There is one. No suggestion or rebalance doubles it.")
    templates: Templates = ()
    original: Text = Field(
        "", description="The text that it was imported from. It is never printed."
    )


def refuse_both(resistances: tuple[str, ...], weaknesses: tuple[str, ...]) -> None:
    if both := [kind for kind in weaknesses if kind in resistances]:
        raise FieldError(f"{both[0]} cannot be both a resistance and a weakness", "weaknesses")


class Susceptible(Model):
    resistances: DamageTypes = ()
    weaknesses: DamageTypes = ()

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        refuse_both(self.resistances, self.weaknesses)
        return self

    def susceptibility(self, damage_type: str | None) -> int:
        """+1 for a weakness, −1 for a resistance, else 0."""
        return (damage_type in self.weaknesses) - (damage_type in self.resistances)
