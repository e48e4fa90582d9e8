"""PDF pages as images."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import count
from math import ceil
from threading import Lock

import pypdfium2
from PIL import Image

from designer.model.errors import InputError

MAX_FACES = 60
_ACROSS, _GAP, _DPI = 4, 24, 300
_PDFIUM = Lock()  # it is not thread-safe


def page_count(pdf: bytes) -> int:
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def pages(pdf: bytes, dpi: float, start: int = 0) -> Iterator[Image.Image]:
    """The lock is let go between pages, so that a long job does not hold up a preview."""
    for number in count(start):
        with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
            if number >= len(document):
                return
            with closing(document[number].render(scale=dpi / 72)) as bitmap:
                image = bitmap.to_pil().convert("RGB")
        yield image


def png(pdf: bytes) -> bytes:
    """Its pages side by side."""
    if (faces := page_count(pdf)) > MAX_FACES:
        raise InputError(f"{faces:,} card faces is too many; one PNG holds at most {MAX_FACES}")
    images, stream = list(pages(pdf, _DPI)), BytesIO()
    width, height = (side + _GAP for side in images[0].size)
    size = (min(faces, _ACROSS) * width - _GAP, ceil(faces / _ACROSS) * height - _GAP)
    whole = Image.new("RGBA", size)
    for number, image in enumerate(images):
        whole.paste(image, (number % _ACROSS * width, number // _ACROSS * height))
    whole.save(stream, "PNG", dpi=(_DPI, _DPI))
    return stream.getvalue()
