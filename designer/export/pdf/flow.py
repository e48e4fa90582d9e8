"""Text wrapped into strips, and strips dealt onto faces or columns. Wrapping cuts nothing."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from designer.export.pdf.fonts import Fonts
from designer.export.pdf.pen import LEFT, Pen
from designer.export.pdf.themes import RGB

FLOOR = 7.0  # points; no text is smaller
LEADING = 1.17


@dataclass(frozen=True)
class Span:
    text: str
    style: str
    colour: RGB


@dataclass(frozen=True)
class Strip:
    """Something as wide as its column that is never split. It draws from its own top left."""

    height: float
    draw: Callable[[Pen, float, float], None]
    before: float = 0  # space above, unless it comes first
    clings: bool = False  # to the next strip


def wrap(fonts: Fonts, spans: Iterable[Span], width: float, size: float) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    used = 0.0
    for span in spans:
        for word in _words(fonts, span, width, size):
            if word == "\n" or (
                lines[-1] and used + fonts.width(word.rstrip(" "), span.style, size) > width
            ):
                lines.append([])
                used = 0.0
            if word == "\n" or (word == " " and not lines[-1]):
                continue
            line = lines[-1]
            joins = line and (line[-1].style, line[-1].colour) == (span.style, span.colour)
            line.append(Span((line.pop().text if joins else "") + word, span.style, span.colour))
            used += fonts.width(word, span.style, size)
    return [line for line in lines if line]


def _words(fonts: Fonts, span: Span, width: float, size: float) -> Iterator[str]:
    """Each with its following space; “10 m” is one. One wider than a line comes in pieces."""
    for word in re.findall(r"\n|\d+ m\b[^ \n]* ?|[^ \n]+ ?| ", re.sub(r"[ \t]+", " ", span.text)):
        if word == "\n" or fonts.width(word.rstrip(" "), span.style, size) <= width:
            yield word
        else:
            yield from word


def clipped(fonts: Fonts, text: str, style: str, size: float, width: float) -> str:
    """For a name that has only one line, and stands whole elsewhere."""
    shown = text
    while text and fonts.width(shown, style, size) > width:
        text = text[:-1].rstrip()
        shown = f"{text}…"
    return shown


def draw_line(
    line: Sequence[Span], size: float, align: float, pen: Pen, x: float, y: float, indent: float = 0
) -> None:
    widths = [pen.fonts.width(span.text, span.style, size) for span in line]
    x += indent - align * sum(widths)
    for span, width in zip(line, widths, strict=True):
        pen.text(x, y + size * 0.88, span.text, span.style, size, span.colour)
        x += width


def paragraph(
    fonts: Fonts,
    spans: Iterable[Span],
    width: float,
    size: float,
    before: float = 0,
    align: float = LEFT,
    indent: float = 0,
) -> list[Strip]:
    return [
        Strip(
            size * LEADING,
            partial(draw_line, line, size, align, indent=indent + align * width),
            before * (not n),
        )
        for n, line in enumerate(wrap(fonts, spans, width, size))
    ]


def unbroken(strips: Sequence[Strip]) -> list[Strip]:
    return [*(Strip(s.height, s.draw, s.before, True) for s in strips[:-1]), *strips[-1:]]


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height + strip.before for strip in strips) - (
        strips[0].before if strips else 0
    )


def take(strips: Sequence[Strip], room: float, is_empty: bool = False) -> int:
    """How many of the first strips fit. An empty page takes some, even if they must be parted."""
    count = _fitting(strips, room)
    if count or not is_empty:
        return count
    return max(1, _fitting([replace(strip, clings=False) for strip in strips], room))


def _fitting(strips: Sequence[Strip], room: float) -> int:
    used, count = -strips[0].before if strips else 0, 0
    for number, strip in enumerate(strips, 1):
        used += strip.before + strip.height
        if used > room + 0.01:
            break
        count = count if strip.clings and number < len(strips) else number
    return count


def draw(strips: Sequence[Strip], pen: Pen, x: float, y: float) -> float:
    """Gives the y below them."""
    for number, strip in enumerate(strips):
        y += strip.before * bool(number)
        strip.draw(pen, x, y)
        y += strip.height
    return y


def loosened(strips: Sequence[Strip], spare: float) -> list[Strip]:
    """With a little spare room shared among the gaps that they already have."""
    share = min(2.5, spare / max(1, sum(strip.before > 0 for strip in strips)))
    return [
        replace(strip, before=strip.before + share) if strip.before else strip for strip in strips
    ]
