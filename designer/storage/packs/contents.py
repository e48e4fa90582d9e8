"""The parts of a pack, and its limits."""

from pydantic import BaseModel, ConfigDict

from designer.i18n import mark, number, tr
from designer.model.errors import InputError
from designer.storage import disk

MANIFEST = "pack.json"
MAX_UNPACKED_BYTES = 256 * disk.MB
MAX_FILES = 2000


class Manifest(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: int = 1
    first: str  # the adventure, or whatever else was packed
    shipped: dict[str, str] = {}  # for each record from the bestiary, its reference there


def check_size(files: int, unpacked_bytes: int) -> None:
    if files > MAX_FILES or unpacked_bytes > MAX_UNPACKED_BYTES:
        message = mark("the pack is too large; it may hold {files} files, of {size} MB in all")
        raise InputError(tr(message, files=number(MAX_FILES), size=MAX_UNPACKED_BYTES // disk.MB))
