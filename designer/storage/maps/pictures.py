"""The picture under a map. A large one is scaled down once, when it comes into the library."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from designer.i18n import tr
from designer.storage import disk, portraits

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 64 * disk.MB
MAX_PICTURE_PIXELS = 250_000_000
_LONGEST = 7000  # pixels, so that it is within the limits of any other image in the library
_SUFFIXES = {b"\x89P": ".png", b"\xff\xd8": ".jpg", b"RI": ".webp"}


class MapPicture(NamedTuple):
    data: bytes
    suffix: str
    image: "Image"

    def store(self, name: str, folder: Path) -> str:
        return portraits.store(self.data, name, self.suffix, folder)


def read_picture(path: Path) -> MapPicture:
    return picture_from(disk.read_bytes(path, MAX_PICTURE_BYTES), path)


def picture_from(data: bytes, path: Path) -> MapPicture:
    if len(data) > MAX_PICTURE_BYTES:
        limit = MAX_PICTURE_BYTES // disk.MB
        raise disk.refuse(
            path, tr("the picture is too large; the limit is {limit} MB", limit=limit)
        )
    image = portraits.decode(data, path, _LONGEST, MAX_PICTURE_PIXELS)
    if len(data) <= portraits.MAX_IMAGE_BYTES and max(image.size) < _LONGEST:
        return MapPicture(data, _SUFFIXES[data[:2]], image)
    smaller = image.convert("RGB")
    while True:
        smaller.save(stream := BytesIO(), "JPEG", quality=88)
        if stream.tell() <= portraits.MAX_IMAGE_BYTES:
            return MapPicture(stream.getvalue(), ".jpg", smaller)
        smaller = smaller.reduce(2)
