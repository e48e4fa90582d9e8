"""Print settings, declared once for the dialog and the command line."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from designer.i18n import in_language, language, language_codes, language_named, mark, tr
from designer.model import shipped
from designer.model.base import Model, build
from designer.model.dice import plain_signs
from designer.model.errors import InputError
from designer.model.fields import (
    EnumField,
    FieldType,
    Flag,
    ListField,
    TextField,
    normalize_key,
    not_allowed,
)
from designer.model.labels import LabelledEnum
from designer.storage import records, settings

MM = 72 / 25.4  # points in a millimetre
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_MIN_WIDTH, _MIN_HEIGHT = 50, 70  # on a smaller card, text of 7 pt leaves no room for the tiles


@cache
def card_sizes() -> dict[str, tuple[float, float]]:
    """The width and height of each named size, in millimetres."""
    path = shipped.EXPORTS / "sizes.yaml"
    rows = records.parsed(records.read_text(path), str(path), lambda data: data["sizes"])
    return {row["name"]: (float(row["width"]), float(row["height"])) for row in rows}


class CardSizeField(FieldType):
    """A named size, or a width and height in millimetres."""

    def read(self, value: Any) -> str:
        if normalize_key(value) in card_sizes():
            return normalize_key(value)
        number = r"(\d{1,5}(?:\.\d{1,3})?) ?(?:mm)?"
        match = re.fullmatch(
            f"{number} ?[x×*] ?{number}", str(value).strip().lower().replace(",", ".")
        )
        if not match:
            message = mark("{value} is not allowed; use {names}, or mm like 70x100")
            raise not_allowed(message, value, names=", ".join(card_sizes()))
        if float(match[1]) < _MIN_WIDTH or float(match[2]) < _MIN_HEIGHT:
            size = f"{_MIN_WIDTH}x{_MIN_HEIGHT}"
            raise ValueError(tr("that is too small to read; the least is {size} mm", size=size))
        return f"{match[1]}x{match[2]}"


@dataclass(frozen=True)
class MillimetresField(FieldType):
    low: int
    high: int

    def read(self, value: Any) -> float:
        text = plain_signs(str(value)).strip().replace(",", ".").removesuffix("mm").strip()
        if re.fullmatch(r"[+-]?\d{0,3}\.?\d{1,3}", text) and self.low <= float(text) <= self.high:
            return float(text)
        message = mark("{value} is not allowed; use millimetres from {low} to {high}")
        raise not_allowed(message, value, low=self.low, high=self.high)


class KitPart(LabelledEnum):
    OVERVIEW = "overview", mark("Overview")
    FIGHTS = "fights", mark("Encounter pages")
    MAPS = "maps", mark("Keyed maps")
    STAT_BLOCKS = "stat_blocks", mark("Stat blocks")
    RULES = "rules", mark("Rules and conditions")
    HEROES = "heroes", mark("Hero sheets")
    CARDS = "cards", mark("Cards")
    STANDEES = "standees", mark("Standees")


class PrintOptions(Model):
    game: Annotated[str, EnumField(("own", "d20", "sage", "both"))] = Field(
        "own",
        title=mark("Stat blocks"),
        description=mark("Which game's stat block a card shows. With both, one goes on each side."),
    )
    language: Annotated[str, EnumField(language_codes())] | None = Field(
        None,
        title=mark("Language"),
        description=mark("Of what is printed. Your own text is not translated."),
    )
    size: Annotated[str, CardSizeField()] = Field(
        "poker", title=mark("Size"), description=mark("A name, or millimetres like 70x100.")
    )
    paper: Annotated[str, EnumField(tuple(PAPERS))] = Field("a4", title=mark("Paper"))
    backs: Annotated[str, EnumField(("none", "long", "short", "fold"))] = Field(
        "none",
        title=mark("Backs"),
        description=mark("Long or short: the edge that the printer flips on. Fold: side by side."),
    )
    theme: Annotated[str, TextField(1000, required=True)] = Field("colour", title=mark("Theme"))
    bleed: Annotated[float, MillimetresField(0, 5)] = Field(
        0, title=mark("Bleed (mm)"), description=mark("Colour past each cut.")
    )
    cut_marks: Flag = Field(True, title=mark("Cut marks"))
    per_figure: Flag = Field(
        False,
        title=mark("A card for each figure"),
        description=mark("Of an encounter or an adventure, numbered as on its sheet."),
    )
    in_play: Flag = Field(
        False,
        title=mark("Conditions, spells and items"),
        description=mark("A card for each that is in play."),
    )
    parts: Annotated[tuple[str, ...], ListField(EnumField.of(KitPart))] = Field(
        tuple(KitPart), title=mark("Parts")
    )
    players_map: Flag = Field(
        False,
        title=mark("Players' map"),
        description=mark("At one inch to the cell, over as many pages as it takes."),
    )
    offset_x: Annotated[float, MillimetresField(-10, 10)] = Field(
        0,
        title=mark("Backs right (mm)"),
        description=mark("Millimetres to move the backs to the right."),
    )
    offset_y: Annotated[float, MillimetresField(-10, 10)] = Field(
        0, title=mark("Backs down (mm)"), description=mark("Millimetres to move the backs down.")
    )
    font: Annotated[str, TextField(1000)] = Field(
        "",
        title=mark("Extra font"),
        description=mark("A TrueType file, for letters that ours lack."),
    )

    def its_language(self) -> AbstractContextManager[None]:
        """Uses the printout's language inside a block. Records must be read inside it too."""
        return in_language(language_named(self.language) if self.language else language())

    @property
    def card_mm(self) -> tuple[float, float]:
        width, _, height = self.size.partition("x")
        return card_sizes().get(self.size) or (float(width), float(height))


def remembered() -> PrintOptions:
    """The options as the print dialog was last left."""
    try:
        return build(PrintOptions, settings.recall("print"))
    except InputError:
        settings.forget("print")
        return PrintOptions()
