"""`Record`, the contents of one file, and the fields that all creatures and heroes share."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field, model_validator

from designer.i18n import mark, tr
from designer.model.base import Model
from designer.model.errors import FieldError, Problem
from designer.model.fields import (
    NAME,
    DamageKind,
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
from designer.model.labels import LabelledEnum
from designer.model.links import Link, links_in, with_links

FORMAT = 1


class System(LabelledEnum):
    """The key of a game. Its name is the same in every language."""

    D20 = "d20", "d20"
    SAGE = "sage", "SAGE"

    @property
    def label(self) -> str:
        return self.english


class RecordType(LabelledEnum):
    CREATURE = "creature", mark("Creature"), mark("creature")
    PARTY = "party", mark("Party"), mark("party")
    ENCOUNTER = "encounter", mark("Encounter"), mark("encounter")
    ADVENTURE = "adventure", mark("Adventure"), mark("adventure")
    FIGHT = "fight", mark("Fight"), mark("fight")
    MAP = "map", mark("Map"), mark("map")


class TemplateName(LabelledEnum):
    UNDEAD = "undead", mark("Undead"), mark("undead")
    ELDER = "elder", mark("Elder"), mark("elder")
    YOUNG = "young", mark("Young"), mark("young")
    LEADER = "leader", mark("Leader"), mark("leader")
    ARCHER = "archer", mark("Archer"), mark("archer")
    MINION = "minion", mark("Minion"), mark("minion")
    BRUTE = "brute", mark("Brute"), mark("brute")
    ARMOURED = "armoured", mark("Armoured"), mark("armoured")
    SWIFT = "swift", mark("Swift"), mark("swift")
    VENOMOUS = "venomous", mark("Venomous"), mark("venomous")
    FRENZIED = "frenzied", mark("Frenzied"), mark("frenzied")


Templates = Annotated[tuple[str, ...], ListField(EnumField.of(TemplateName))]
SYSTEMS = EnumField.of(System)
PLAYED_TYPES = ("encounter", "adventure")  # the records that name creatures and a party
GAME_NAMES: dict[str, str] = {system: system.label for system in System}


class Record(Model):
    """The contents of one file, such as a creature or an encounter."""

    format: Annotated[int, IntField(1, FORMAT)] = Field(FORMAT, title=mark("Format"))
    type: str = Field(title=mark("Type"))
    system: str = Field(title=mark("System"))
    name: Name = Field(title=mark("Name"))

    def warnings(self) -> list[Problem]:
        """The rules that the record breaks. They never block a save: referees do it on purpose."""
        return []

    def references(self) -> list[str]:
        """The references to the other files that the record needs."""
        return [link.reference for _, link in links_in(self)]

    def with_references(self, change: Callable[[str], str]) -> Self:
        """A copy of the record with each reference changed."""
        return with_links(self, lambda _, link: Link(change(link.reference)))


class PictureFields(Model):
    """The emblem and portrait of a creature or a hero."""

    emblem: Line = Field(
        "", title=mark("Emblem"), description=mark("An icon's name. Without one, it is guessed.")
    )
    image: Annotated[str, TextField(1000)] = Field(
        "",
        title=mark("Portrait"),
        description=mark("A PNG, JPEG or WebP file, relative to this one."),
    )
    image_crop: Annotated[int, IntField(0, 100)] = Field(
        0,
        title=mark("Crop"),
        description=mark("Where a tall portrait is cut: 0 keeps its top, 100 its foot."),
    )


class CarriedFields(Model):
    """What a hero carries from earlier fights into every fight, until it is cleared."""

    wounds: Annotated[int, IntField(0, 9999)] = Field(
        0, title=mark("Wounds"), description=mark("{hp} already lost. With none left, it is out.")
    )
    used: Annotated[tuple[str, ...], ListField(NAME, 200, repeats=True)] = Field(
        (), title=mark("Used"), description=mark("An ability or a potion, once for each use.")
    )


class CreatureRecord(PictureFields, Record):
    """The fields of a creature's file in either game."""

    type: Annotated[str, EnumField(("creature",))] = Field("creature", title=mark("Type"))
    family: Line = Field("", title=mark("Family"), description=mark("Groups creatures of a kind."))
    tags: Tags = Field(
        (),
        title=mark("Tags"),
        description=mark("Habitats and other words to search by, and to bring creatures together."),
    )
    theme: Line = Field(
        "", title=mark("Theme"), description=mark("Such as swamp. It picks the abilities on offer.")
    )
    description: Text = Field("", title=mark("Description"))
    treasure: Text = Field("", title=mark("Treasure"))
    unique: Flag = Field(
        False,
        title=mark("Unique"),
        description=mark("There is one. No suggestion or rebalance doubles it."),
    )
    flies: Flag = Field(
        False, title=mark("Flies"), description=mark("On a map it crosses pits and any ground.")
    )
    templates: Templates = Field((), title=mark("Templates"))
    original: Text = Field(
        "",
        title=mark("Original"),
        description=mark("The text that it was imported from. It is never printed."),
    )


def refuse_both(resistances: tuple[str, ...], weaknesses: tuple[str, ...]) -> None:
    """Raises FieldError if a damage type is both a resistance and a weakness."""
    if both := [DamageKind(kind).word for kind in weaknesses if kind in resistances]:
        message = tr("{type} cannot be both a resistance and a weakness", type=both[0])
        raise FieldError(message, "weaknesses")


class ResistanceFields(Model):
    """The resistances and weaknesses of a creature or a hero."""

    resistances: DamageTypes = Field((), title=mark("Resistances"))
    weaknesses: DamageTypes = Field((), title=mark("Weaknesses"))

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        refuse_both(self.resistances, self.weaknesses)
        return self

    def susceptibility(self, damage_type: str | None) -> int:
        """The sign of the modifier for a damage type: +1 if weak to it, −1 if resistant, or 0."""
        return (damage_type in self.weaknesses) - (damage_type in self.resistances)
