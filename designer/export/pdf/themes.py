"""Card themes: the shipped ones, and the user's own in the library's themes folder."""

import os
import re
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from designer.i18n import mark, tr
from designer.model import shipped
from designer.model.base import Model, build
from designer.model.errors import InputError
from designer.model.fields import EnumField, FieldType, Flag, IntField, Name, not_allowed
from designer.model.record import FORMAT
from designer.storage import records
from designer.storage.lookup import THEMES, record_files

RGB = tuple[float, float, float]


class ColourField(FieldType):
    def read(self, value: Any) -> RGB:
        if not (match := re.fullmatch("#?([0-9a-fA-F]{6})", str(value).strip())):
            message = mark('{value} is not allowed; write a colour in quotes, like "#8c1c24"')
            raise not_allowed(message, value)
        red, green, blue = bytes.fromhex(match[1])
        return red / 255, green / 255, blue / 255


Colour = Annotated[RGB, ColourField()]


class Theme(Model):
    format: Annotated[int, IntField(1, FORMAT)] = FORMAT
    name: Name
    solid: Flag = True  # False draws outlines in place of filled shapes, to save ink
    title_font: Annotated[str, EnumField(("serif", "sans"))] = "serif"
    paper: Colour
    ink: Colour
    muted: Colour
    common: Colour
    strong: Colour
    boss: Colour
    hero: Colour


def available(library: Path) -> dict[str, Path]:
    folders = (shipped.EXPORTS / THEMES, library / THEMES)
    return {path.stem.lower(): path for folder in folders for path in record_files(folder)}


def load(name: str, library: Path) -> Theme:
    known = available(library)
    path = known.get(name.lower().replace("color", "colour"), known.get(name.lower(), Path(name)))
    if not os.path.isfile(path):
        message = mark("there is no theme “{name}”; use one of {names}, or a theme's file")
        raise InputError(tr(message, name=name, names=", ".join(known)))
    return records.parsed(records.read_text(path), str(path), partial(build, Theme))
