"""Makes PDFs for tests, and reads them back with a library that did not write them."""

import math
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pdfplumber

from designer.export.options import PrintOptions
from designer.export.pdf import cards
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.model.base import build

MM = 72 / 25.4
SIZES = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "tarot": (70, 120),
    "index": (76.2, 127),
    "large": (88.9, 127),
}


@dataclass
class Face:
    page: int
    x: float
    y: float
    text: str
    upside_down: bool


def make_typesetter(library=Path("nowhere"), **options):
    return Typesetter(build(PrintOptions, options), library)


def printables(*creatures):
    return [c if isinstance(c, Printable) else Printable(c, c.system) for c in creatures]


def deck(*creatures, **options):
    return cards.on_paper(make_typesetter(**options), printables(*creatures))


def pages(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


def text_of(pdf):
    return "\n".join(page.extract_text(use_text_flow=True) for page in pages(pdf))


def squeezed(text):
    """The text without white space, which a PDF does not keep reliably."""
    return "".join(text.split())


def faces(pdf, size=SIZES["poker"]):
    """The card faces of one size, to within 0.1 mm, in the order that they were drawn.

    Fails if any text is too small, is in a font that is not embedded, or lies outside a card.
    """
    found = []
    for number, page in enumerate(pages(pdf)):
        cards = [
            r for r in page.rects if math.dist((r["width"] / MM, r["height"] / MM), size) < 0.1
        ]
        placed = 0
        for card in cards:
            inside = [
                char
                for char in page.chars
                if card["x0"] + 2 * MM <= char["x0"]
                and char["x1"] <= card["x1"] - 2 * MM + char["width"] * (char["text"] == " ")
                if card["top"] + MM <= char["top"] and char["bottom"] <= card["bottom"] - MM
            ]
            assert all(char["size"] >= 6.999 and "+" in char["fontname"] for char in inside)
            placed += len(inside)
            text = "".join(char["text"] for char in inside)
            turned = any(char["matrix"][0] < 0 for char in inside)
            found.append(Face(number, card["x0"] / MM, card["top"] / MM, squeezed(text), turned))
        assert placed == len(page.chars)
    return found


def missing_words(block, text):
    block = block.on_paper
    parts = [block.name, block.subtitle, block.rank.value, block.description]
    parts += [f"{entry.label} {entry.value}" for entry in block.numbers]
    parts += [f"{a.name} {a.note} {a.test.value} {a.damage.value}" for a in block.attacks]
    parts += [f"{passage.heading} {passage.text}" for passage in block.prose]
    return [word for word in " ".join(parts).split() if word not in text]
