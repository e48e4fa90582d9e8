"""Card themes: the shipped ones, and the user's own in the library's themes folder."""

import os
import re
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from designer.model import shipped
from designer.model.base import Model, build
from designer.model.errors import InputError
from designer.model.fields import EnumField, FieldType, Flag, IntField, Name, quoted
from designer.model.record import FORMAT
from designer.storage import records
from designer.storage.lookup import THEMES, record_files

RGB = tuple[float, float, float]


class Hex(FieldType):
    def read(self, value: Any) -> RGB:
        match = re.fullmatch(r"#?(\w\w)(\w\w)(\w\w)", str(value).strip(), re.ASCII)
        if not match or re.search("[g-z_]", match[0], re.IGNORECASE):
            raise ValueError(
                f'{quoted(value)} is not allowed; write a colour in quotes, like "#8c1c24"'
            )
        red, green, blue = (int(pair, 16) / 255 for pair in match.groups())
        return red, green, blue

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}


Colour = Annotated[RGB, Hex()]


class Theme(Model):
    format: Annotated[int, IntField(1, FORMAT)] = FORMAT
    name: Name
    solid: Flag = True
    title_font: Annotated[str, EnumField(("serif", "sans"))] = "serif"
    paper: Colour
    ink: Colour
    muted: Colour
    common: Colour
    strong: Colour
    boss: Colour
    hero: Colour


def mixed(one: RGB, other: RGB, share: float) -> RGB:
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def available(library: Path) -> dict[str, Path]:
    folders = (shipped.EXPORTS / THEMES, library / THEMES)
    return {path.stem.lower(): path for folder in folders for path in record_files(folder)}


def load(name: str, library: Path) -> Theme:
    known = available(library)
    path = known.get(name.lower().replace("color", "colour"), known.get(name.lower(), Path(name)))
    if not os.path.isfile(path):
        raise InputError(
            f"there is no theme “{name}”; use one of {', '.join(known)}, or a theme's file"
        )
    return records.parsed(records.read_text(path), str(path), partial(build, Theme))
