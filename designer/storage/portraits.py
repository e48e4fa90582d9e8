"""Portraits: checked, and copied to lie beside the record that uses them."""

import os
import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from designer.model.base import Model, value_at, with_values
from designer.model.errors import FieldPath, Problem
from designer.model.record import Pictured
from designer.storage import disk

if TYPE_CHECKING:
    from PIL.Image import Image

R = TypeVar("R", bound=Model)

LIMIT = 20 * disk.MB
MAX_PIXELS = 50_000_000
FOLDER = "images"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_FORMATS = ("PNG", "JPEG", "WEBP")


def pictured_in(record: Model) -> dict[FieldPath, Pictured]:
    """A creature itself, or a party's heroes, by where they stand in the file."""
    heroes = enumerate(getattr(record, "heroes", ()))
    found: dict[FieldPath, Model] = {(): record} | {("heroes", at): hero for at, hero in heroes}
    return {at: each for at, each in found.items() if isinstance(each, Pictured)}


def path_of(record: Model, folder: Path | None) -> Path | None:
    image: str | None = getattr(record, "image", None)
    return folder / image.replace("\\", "/") if image and folder else None


def warning(record: Model, folder: Path | None, library: Path) -> str:
    """A shared file could name any picture on this machine, so the user is told when one does."""
    path = path_of(record, folder)
    homes = (Path(os.path.realpath(home)) for home in (folder, library) if home)
    if not path or any(map(Path(os.path.realpath(path)).is_relative_to, homes)):
        return ""
    return (
        f"the portrait {os.path.realpath(path)} is outside this file's folder and the library; "
        "make sure that you mean to show it"
    )


def warnings_in(record: Model, folder: Path | None, library: Path) -> list[Problem]:
    """`warning` for a creature, or for each of a party's heroes."""
    told = ((at, warning(each, folder, library)) for at, each in pictured_in(record).items())
    return [Problem(message, (*at, "image")) for at, message in told if message]


def load(path: Path, longest: int) -> "Image":
    """Upright, and no longer on either side than asked."""
    from PIL import Image, ImageOps

    data = disk.read_bytes(path, LIMIT)
    too_large = disk.refuse(
        path, f"the image is too large; the limit is {MAX_PIXELS // 10**6} megapixels"
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        image.draft(None, (longest, longest))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            upright = upright.point(lambda grey: grey / 257).convert("L")
        upright = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise disk.refuse(path, "this is not a whole PNG, JPEG or WebP image") from None
    upright.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return upright


def attach(source: Path, folder: Path) -> str:
    """Copies an image in, once, and gives the value for `image`."""
    load(source, longest=64)
    data = disk.read_bytes(source, LIMIT)
    disk.make_folder(folder / FOLDER)
    names = disk.numbered(folder / FOLDER, disk.file_stem(source.stem), source.suffix.lower())
    target = next(path for path in names if not path.exists() or path.read_bytes() == data)
    if not target.exists():
        disk.write_bytes(target, data)
    return f"{FOLDER}/{target.name}"


def carried(record: R, old: Path | None, new: Path, library: Path) -> R:
    """The record for a file in another folder, with its portrait brought along.

    One from outside is pointed to, but never copied.
    """
    if getattr(record, "type", "") == "party":
        heroes = [carried(hero, old, new, library) for hero in value_at(record, ("heroes",))]
        return with_values(record, heroes=heroes) if any(h.image for h in heroes) else record
    portrait = path_of(record, old)
    if not (portrait and old and os.path.isfile(portrait)) or old.resolve() == new.resolve():
        return record
    if warning(record, old, library):
        return with_values(record, image=disk.relative(portrait, new).as_posix())
    return with_values(record, image=attach(portrait, new))
