"""Wraps text into strips, and measures, divides and draws lists of strips."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from designer.export.pdf.fonts import Fonts
from designer.export.pdf.pen import LEFT, Pen
from designer.export.pdf.themes import RGB

MIN_TEXT_SIZE = 7.0
LINE_SPACING, _TIGHT_SPACING = 1.17, 1.04
ASCENT = 0.88  # from the top of a line to its baseline, as a share of the text's size


@dataclass(frozen=True)
class Span:
    """A piece of text in one font and colour."""

    text: str
    font: str
    colour: RGB


@dataclass(frozen=True)
class Strip:
    """Something as wide as its column that is never split, such as a line or a table's row."""

    height: float
    draw: Callable[[Pen, float, float], None] = lambda *_: None  # takes its top left corner
    gap: float = 0  # the space above it, unless it comes first
    keep_with_next: bool = False
    slack: float = 0  # the height that it can do without


def width_of(fonts: Fonts, spans: Iterable[Span], size: float) -> float:
    return sum(fonts.width(span.text, span.font, size) for span in spans)


def wrap(fonts: Fonts, spans: Iterable[Span], width: float, size: float) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    used = 0.0
    for span in spans:
        for word in _words(fonts, span, width, size):
            overflows = lines[-1] and used + fonts.width(word.rstrip(" "), span.font, size) > width
            if word == "\n" or overflows:
                lines.append([])
                used = 0.0
            line = lines[-1]
            if word == "\n" or (word == " " and not line):
                continue
            joins = line and (line[-1].font, line[-1].colour) == (span.font, span.colour)
            line.append(Span((line.pop().text if joins else "") + word, span.font, span.colour))
            used += fonts.width(word, span.font, size)
    return [line for line in lines if line]


def _words(fonts: Fonts, span: Span, width: float, size: float) -> Iterator[str]:
    """Each word with the space after it. “10 m” is one word. An overlong one comes as letters."""
    for word in re.findall(r"\n|\d+ m\b[^ \n]* ?|[^ \n]+ ?| ", re.sub(r"[ \t]+", " ", span.text)):
        if word == "\n" or fonts.width(word.rstrip(" "), span.font, size) <= width:
            yield word
        else:
            yield from word


def clipped(fonts: Fonts, text: str, font: str, size: float, width: float) -> str:
    """Cuts a name short to fit one line. Use it only if the whole name is printed elsewhere."""
    shown = text
    while text and fonts.width(shown, font, size) > width:
        text = text[:-1].rstrip()
        shown = f"{text}…"
    return shown


def draw_line(
    line: Sequence[Span], size: float, align: float, pen: Pen, x: float, y: float, indent: float = 0
) -> None:
    x += indent - align * width_of(pen.fonts, line, size)
    for span in line:
        pen.text(x, y + size * ASCENT, span.text, span.font, size, span.colour)
        x += pen.fonts.width(span.text, span.font, size)


def paragraph(
    fonts: Fonts,
    spans: Iterable[Span],
    width: float,
    size: float,
    gap: float = 0,
    align: float = LEFT,
    indent: float = 0,
) -> list[Strip]:
    """Wraps text, and returns a strip for each line."""
    return [
        Strip(
            size * LINE_SPACING,
            partial(draw_line, line, size, align, indent=indent + align * width),
            0 if number else gap,
            slack=size * (LINE_SPACING - _TIGHT_SPACING),
        )
        for number, line in enumerate(wrap(fonts, spans, width, size))
    ]


def keep_together(strips: Sequence[Strip]) -> list[Strip]:
    return [*(Strip(s.height, s.draw, s.gap, True, s.slack) for s in strips[:-1]), *strips[-1:]]


def tightened(strips: Sequence[Strip]) -> list[Strip]:
    """The strips with their lines as close as can be read, and half their gaps."""
    return [Strip(s.height - s.slack, s.draw, s.gap / 2, s.keep_with_next) for s in strips]


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height + strip.gap for strip in strips) - strips[0].gap if strips else 0


def count_fitting(strips: Sequence[Strip], room: float, at_least_one: bool = False) -> int:
    """How many of the first strips fit. `at_least_one` may part strips that belong together."""
    used, fitting, unparted = -strips[0].gap if strips else 0, 0, 0
    for number, strip in enumerate(strips, 1):
        used += strip.gap + strip.height
        if used > room + 0.01:
            break
        fitting = number
        if not strip.keep_with_next or number == len(strips):
            unparted = number
    return unparted or (max(1, fitting) if at_least_one else 0)


def draw(strips: Sequence[Strip], pen: Pen, x: float, y: float) -> None:
    for number, strip in enumerate(strips):
        y += strip.gap if number else 0
        strip.draw(pen, x, y)
        y += strip.height


def spread_out(strips: Sequence[Strip], spare: float) -> list[Strip]:
    """Shares a little spare room among the gaps that the strips already have."""
    share = min(2.5, spare / max(1, sum(strip.gap > 0 for strip in strips)))
    return [replace(strip, gap=strip.gap + share) if strip.gap else strip for strip in strips]
