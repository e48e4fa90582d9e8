"""Renders the pages of a PDF as images."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import count
from math import ceil
from threading import Lock

import pypdfium2
from PIL import Image

from designer.i18n import mark, number, tr
from designer.model.errors import InputError

MAX_FACES = 60
_ACROSS, _GAP, _DPI = 4, 24, 300
_PDFIUM = Lock()  # pdfium is not thread-safe


def page_count(pdf: bytes) -> int:
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def pages(pdf: bytes, dpi: float, start: int = 0) -> Iterator[Image.Image]:
    """Yields each page. The lock is released between pages, so a long job blocks no preview."""
    for page in count(start):
        with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
            if page >= len(document):
                return
            with closing(document[page].render(scale=dpi / 72)) as bitmap:
                image = bitmap.to_pil().convert("RGB")
        yield image


def png(pdf: bytes) -> bytes:
    """One image with a PDF's pages side by side."""
    if (faces := page_count(pdf)) > MAX_FACES:
        message = mark("{count} card faces is too many; one PNG holds at most {limit}")
        raise InputError(tr(message, count=number(faces), limit=MAX_FACES))
    images, stream = list(pages(pdf, _DPI)), BytesIO()
    width, height = (side + _GAP for side in images[0].size)
    size = (min(faces, _ACROSS) * width - _GAP, ceil(faces / _ACROSS) * height - _GAP)
    whole = Image.new("RGBA", size)
    for index, image in enumerate(images):
        whole.paste(image, (index % _ACROSS * width, index // _ACROSS * height))
    whole.save(stream, "PNG", dpi=(_DPI, _DPI))
    return stream.getvalue()
