"""Checks portraits, and copies them beside the record that uses them."""

import os
import warnings
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from designer.encounter.maps import Map
from designer.i18n import tr
from designer.model.base import Model, value_at, with_values
from designer.model.errors import FieldPath, Problem
from designer.model.record import PictureFields
from designer.storage import disk

if TYPE_CHECKING:
    from PIL.Image import Image

R = TypeVar("R", bound=Model)

MAX_IMAGE_BYTES = 20 * disk.MB
MAX_PIXELS = 50_000_000
FOLDER = "images"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_FORMATS = ("PNG", "JPEG", "WEBP")


def pictured_in(record: Model) -> dict[FieldPath, PictureFields | Map]:
    """The parts of a record that may have a picture (a creature, heroes or a map), by field."""
    heroes = enumerate(getattr(record, "heroes", ()))
    parts: dict[FieldPath, Model] = {(): record} | {("heroes", n): hero for n, hero in heroes}
    parts |= {("map",): record.map} if hasattr(record, "map") else {}
    return {field: part for field, part in parts.items() if isinstance(part, PictureFields | Map)}


def path_of(record: Model, folder: Path | None) -> Path | None:
    image: str | None = getattr(record, "image", None)
    return folder / image.replace("\\", "/") if image and folder else None


def warning(record: Model, folder: Path | None, library: Path) -> str:
    """Warns of a portrait outside the library, since a shared file could name any picture."""
    path = path_of(record, folder)
    homes = (Path(os.path.realpath(home)) for home in (folder, library) if home)
    if not path or any(map(Path(os.path.realpath(path)).is_relative_to, homes)):
        return ""
    return tr(
        "the portrait {path} is outside this file's folder and the library; make sure that you "
        "mean to show it",
        path=os.path.realpath(path),
    )


def warnings_in(record: Model, folder: Path | None, library: Path) -> list[Problem]:
    """The warning for each portrait of a creature or a party."""
    messages = (
        (field, warning(part, folder, library)) for field, part in pictured_in(record).items()
    )
    return [Problem(message, (*field, "image")) for field, message in messages if message]


def load(path: Path, longest: int) -> "Image":
    """Loads an image upright, scaled down so that neither side is longer than `longest`."""
    return decode(disk.read_bytes(path, MAX_IMAGE_BYTES), path, longest)


def decode(data: bytes, path: Path, longest: int, max_pixels: int = MAX_PIXELS) -> "Image":
    from PIL import Image, ImageOps

    Image.MAX_IMAGE_PIXELS = None  # the size is checked here, against our own limit
    too_large = disk.refuse(
        path,
        tr("the image is too large; the limit is {limit} megapixels", limit=max_pixels // 10**6),
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
        if image.width * image.height > max_pixels:
            raise too_large
        image.draft(None, (longest, longest))
        ImageOps.exif_transpose(image, in_place=True)
        upright: Image.Image = image
        if upright.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            upright = upright.point(lambda grey: grey / 257).convert("L")
        upright.load()
        if upright.mode != (mode := "RGBA" if upright.has_transparency_data else "RGB"):
            upright = upright.convert(mode)
    except (OSError, ValueError, SyntaxError):
        raise disk.refuse(path, tr("this is not a whole PNG, JPEG or WebP image")) from None
    upright.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return upright


def attach(source: Path, folder: Path) -> str:
    """Copies an image into the folder unless it is there, and returns the value for `image`."""
    load(source, longest=64)
    return store(disk.read_bytes(source, MAX_IMAGE_BYTES), source.stem, source.suffix, folder)


def store(data: bytes, name: str, suffix: str, folder: Path) -> str:
    disk.make_folder(folder / FOLDER)
    names = disk.numbered(folder / FOLDER, disk.file_stem(name), suffix.lower())
    target = next(path for path in names if not path.exists() or path.read_bytes() == data)
    if not target.exists():
        disk.write_bytes(target, data)
    return f"{FOLDER}/{target.name}"


def with_images(record: R, change: Callable[[Any], str]) -> R:
    """The record with a new `image` for each part that has one. `change` is given that part."""
    if getattr(record, "type", "") == "party":
        heroes = [with_images(hero, change) for hero in value_at(record, ("heroes",))]
        return with_values(record, heroes=heroes) if any(h.image for h in heroes) else record
    if isinstance(own_map := getattr(record, "map", None), Model):
        return with_values(record, map=with_images(own_map, change))
    old = getattr(record, "image", None)
    return with_values(record, image=new) if old and (new := change(record)) != old else record


def moved(record: R, old: Path | None, new: Path, library: Path) -> R:
    """The record as it must be written in another folder, with its portrait copied there.

    A portrait from outside the library is referred to, but never copied.
    """

    def image_there(part: Any) -> str:
        portrait = path_of(part, old)
        if not (portrait and old and os.path.isfile(portrait)) or old.resolve() == new.resolve():
            return str(part.image)
        if warning(part, old, library):
            return disk.relative(portrait, new).as_posix()
        return attach(portrait, new)

    return with_images(record, image_there)
