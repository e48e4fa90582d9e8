"""Print settings, declared once for the dialog and the command line."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from designer.i18n import mark
from designer.model import shipped
from designer.model.base import Model, build
from designer.model.dice import plain_signs
from designer.model.errors import InputError
from designer.model.fields import EnumField, FieldType, Flag, TextField, normalize_key, quoted
from designer.storage import records, settings

MM = 72 / 25.4
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
SMALLEST = (50, 70)  # below this, text of 7 pt leaves no room for the tiles


@cache
def sizes() -> dict[str, tuple[float, float]]:
    path = shipped.EXPORTS / "sizes.yaml"
    rows = records.parsed(records.read_text(path), str(path), lambda data: data["sizes"])
    return {row["name"]: (float(row["width"]), float(row["height"])) for row in rows}


class Size(FieldType):
    """A named size, or a width and height in millimetres."""

    def read(self, value: Any) -> str:
        if normalize_key(value) in sizes():
            return normalize_key(value)
        number = r"(\d{1,5}(?:\.\d{1,3})?) ?(?:mm)?"
        match = re.fullmatch(
            f"{number} ?[x×*] ?{number}", str(value).strip().lower().replace(",", ".")
        )
        if not match:
            raise ValueError(
                f"{quoted(value)} is not allowed; use {', '.join(sizes())}, or mm like 70x100"
            )
        if float(match[1]) < SMALLEST[0] or float(match[2]) < SMALLEST[1]:
            raise ValueError(
                f"that is too small to read; the least is {SMALLEST[0]}x{SMALLEST[1]} mm"
            )
        return f"{match[1]}x{match[2]}"


@dataclass(frozen=True)
class Millimetres(FieldType):
    low: int
    high: int

    def read(self, value: Any) -> float:
        text = plain_signs(str(value)).strip().replace(",", ".").removesuffix("mm").strip()
        if re.fullmatch(r"[+-]?\d{0,3}\.?\d{1,3}", text) and self.low <= float(text) <= self.high:
            return float(text)
        raise ValueError(
            f"{quoted(value)} is not allowed; use millimetres from {self.low} to {self.high}"
        )


class PrintOptions(Model):
    game: Annotated[str, EnumField(("own", "d20", "sage", "both"))] = Field(
        "own",
        title=mark("Game"),
        description=mark("Own: each creature's own game. Both: one on each side."),
    )
    size: Annotated[str, Size()] = Field(
        "poker", title=mark("Size"), description=mark("A name, or millimetres like 70x100.")
    )
    paper: Annotated[str, EnumField(tuple(PAPERS))] = Field("a4", title=mark("Paper"))
    backs: Annotated[str, EnumField(("none", "long", "short", "fold"))] = Field(
        "none",
        title=mark("Backs"),
        description=mark("Long or short: the edge that the printer flips on. Fold: side by side."),
    )
    theme: Annotated[str, TextField(1000, required=True)] = Field("colour", title=mark("Theme"))
    bleed: Annotated[float, Millimetres(0, 5)] = Field(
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
    offset_x: Annotated[float, Millimetres(-10, 10)] = Field(
        0,
        title=mark("Backs right (mm)"),
        description=mark("Millimetres to move the backs to the right."),
    )
    offset_y: Annotated[float, Millimetres(-10, 10)] = Field(
        0, title=mark("Backs down (mm)"), description=mark("Millimetres to move the backs down.")
    )
    font: Annotated[str, TextField(1000)] = Field(
        "",
        title=mark("Extra font"),
        description=mark("A TrueType file, for letters that ours lack."),
    )

    @property
    def card_mm(self) -> tuple[float, float]:
        width, _, height = self.size.partition("x")
        return sizes().get(self.size) or (float(width), float(height))


def remembered() -> PrintOptions:
    """As the print dialog was last left."""
    try:
        return build(PrintOptions, settings.recall("print"))
    except InputError:
        settings.forget("print")
        return PrintOptions()
