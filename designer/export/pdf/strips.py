"""The parts of a stat block as strips. Cards, the sheet and the booklet share them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise

from designer.export import icons
from designer.export.emblems import emblem_of
from designer.export.pdf import flow
from designer.export.pdf.flow import FLOOR, LEADING, Span, Strip
from designer.export.pdf.fonts import Fonts
from designer.export.pdf.pen import CENTRE, RIGHT, Pen, Picture
from designer.export.pdf.themes import RGB, Theme, mixed
from designer.model.stat_block import AttackLine, Stat, StatBlock

_MAX_LINES_TOGETHER = 12


@dataclass(frozen=True)
class Look:
    """A theme, as it colours one grade of creature."""

    theme: Theme
    fonts: Fonts
    grade: str = "common"

    @cached_property
    def accent(self) -> RGB:
        colour: RGB = getattr(self.theme, self.grade)
        return colour

    @cached_property
    def tint(self) -> RGB | None:
        return self.shade(0.11) if self.theme.solid else None

    @property
    def on_band(self) -> RGB:
        return self.theme.paper if self.theme.solid else self.accent

    @property
    def title(self) -> str:
        return "title" if self.theme.title_font == "serif" else "bold"

    def shade(self, share: float) -> RGB:
        return mixed(self.theme.paper, self.accent, share)

    def plain(self, text: str) -> Span:
        return Span(text, "plain", self.theme.ink)

    def muted(self, text: str, style: str = "plain") -> Span:
        return Span(text, style, self.theme.muted)

    def bold(self, text: str) -> Span:
        return Span(text, "bold", self.theme.ink)

    def heading(self, text: str) -> Span:
        return Span(text, "bold", self.accent)


def title(
    look: Look, block: StatBlock, width: float, scale: float = 1, brief: bool = False
) -> list[Strip]:
    """The name, the tier's icon and word, and what it is. The band is drawn behind them."""
    fonts, colour, icon = look.fonts, look.on_band, 12 * scale
    name, room = Span(block.name, look.title, colour), width - icon - 3
    sizes = [size * scale for size in ((10, 9) if brief else (13.5, 12.5, 11.5, 10.5))]
    size = next((s for s in sizes if fonts.width(name.text, name.style, s) <= room), sizes[-1])
    size = size if fonts.width(name.text, name.style, size) <= 2 * room else max(FLOOR, 8 * scale)
    first, *rest = flow.paragraph(fonts, [name], room, size)

    def crowned(pen: Pen, x: float, y: float) -> None:
        first.draw(pen, x, y)
        pen.icon(
            icons.GRADES[block.grade], x + width - icon / 2, y + first.height / 2, icon, colour
        )

    strips = [replace(first, draw=crowned), *rest]
    if brief:
        return strips
    small, rank = max(FLOOR, 7.5 * scale), block.rank.value
    left = [Span(block.subtitle or block.game, "plain", colour)]
    below, *more = flow.paragraph(fonts, left, width - fonts.width(rank, "bold", small) - 4, small)

    def ranked(pen: Pen, x: float, y: float) -> None:
        below.draw(pen, x, y)
        pen.text(x + width, y + small * 0.88, rank, "bold", small, colour, RIGHT)

    return [*strips, replace(below, draw=ranked), *more]


def banded(look: Look, block: StatBlock, width: float, scale: float = 0.92) -> Strip:
    """A title on its band, for blocks that stand in a column."""
    strips = title(look, block, width - 10, scale)
    height = flow.height_of(strips) + 7

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(
            (x, y, width, height), look.accent if look.theme.solid else None, look.accent, radius=3
        )
        flow.draw(strips, pen, x + 5, y + 3.5)

    return Strip(height, draw, clings=True)


def tiles(look: Look, entries: Sequence[Stat], width: float, scale: float) -> Strip:
    gap, height = 3.2 * scale, 30 * scale
    room, small = width - gap * (len(entries) - 1), max(FLOOR, 7 * scale)
    widths = [room / len(entries)] * len(entries)
    style = "plain" if widths[0] < 34 else "bold"
    labels = [look.fonts.width(entry.label, style, small) for entry in entries]
    if max(labels) + 1.5 > widths[0]:  # on the smallest cards, where text can shrink no more
        widths = [label + (room - sum(labels)) / len(labels) for label in labels]

    def draw(pen: Pen, x: float, y: float) -> None:
        for number, (entry, each) in enumerate(zip(entries, widths, strict=True)):
            left, filled = x + sum(widths[:number]) + number * gap, look.theme.solid and not number
            pen.shield((left, y, each, height), look.accent if filled else look.tint, look.accent)
            colour = look.theme.paper if filled else look.accent
            size = min(16 * scale, (each - 7) / look.fonts.width(entry.value, "bold", 1))
            pen.text(left + each / 2, y + small * 1.2, entry.label, style, small, colour, CENTRE)
            ink = colour if filled else look.theme.ink
            pen.text(left + each / 2, y + height * 0.765, entry.value, "bold", size, ink, CENTRE)

    return Strip(height, draw, before=4)


def stats(look: Look, entries: Sequence[Stat], width: float, size: float) -> Strip:
    each, small = width / len(entries), max(FLOOR, size - 1)
    height = small + size * 1.2 + 1.5

    def draw(pen: Pen, x: float, y: float) -> None:
        for number, entry in enumerate(entries):
            middle = x + (number + 0.5) * each
            pen.text(
                middle, y + small * 0.82, entry.label, "plain", small, look.theme.muted, CENTRE
            )
            pen.text(
                middle, y + height - 2, entry.value, "bold", size * 1.2, look.theme.ink, CENTRE
            )
        edges = (x + number * each for number in range(1, len(entries)))
        pen.lines([(edge, y + 1, edge, y + height - 1) for edge in edges], look.shade(0.3), 0.4)

    return Strip(height, draw, before=3)


def pairs(look: Look, entries: Sequence[Stat], width: float, size: float) -> list[Strip]:
    """Labelled numbers on as few lines as hold them, evenly spread."""
    cells = [[look.muted(f"{entry.label} "), look.bold(entry.value)] for entry in entries]
    widths = [sum(look.fonts.width(s.text, s.style, size) for s in cell) for cell in cells]

    def draw(row: range, pen: Pen, x: float, y: float) -> None:
        gap = (width - sum(widths[n] for n in row)) / len(row)
        for n in row:
            flow.draw_line(cells[n], size, 0, pen, x + gap / 2, y)
            x += widths[n] + gap

    for count in range(1, len(cells) + 1):
        edges = [len(cells) * n // count for n in range(count + 1)]
        rows = [range(*pair) for pair in pairwise(edges)]
        if all(sum(widths[n] + 4 for n in row) <= width for row in rows):
            break
    return [Strip(size * LEADING, partial(draw, row), 2.5 * (not row.start)) for row in rows]


def attacks(look: Look, block: StatBlock, width: float, size: float) -> list[Strip]:
    fonts, big, pad = look.fonts, size * 1.1, 2.5
    heads = ("Attack", block.roll_heading, "Damage")

    def widest(head: str, values: Sequence[Stat]) -> float:
        return max(
            fonts.width(head, "bold", FLOOR), *(fonts.width(e.value, "bold", big) for e in values)
        )

    damage = widest(heads[2], [line.damage for line in block.attacks])
    test = widest(heads[1], [line.test for line in block.attacks])
    places = (pad, width - pad - damage - 5 - test / 2, width - pad - damage / 2)

    def draw_head(pen: Pen, x: float, y: float) -> None:
        for head, place, align in zip(heads, places, (0, CENTRE, CENTRE), strict=True):
            pen.text(x + place, y + 6, head, "bold", FLOOR, look.accent, align)
        pen.lines([(x, y + 8.4, x + width, y + 8.4)], look.accent, 0.7)

    def draw_row(
        text: Strip,
        line: AttackLine | None,
        top: float,
        height: float,
        tinted: bool,
        pen: Pen,
        x: float,
        y: float,
    ) -> None:
        if tinted and look.tint:
            pen.box((x, y, width, height + 0.05), look.tint)
        text.draw(pen, x + pad, y + top)
        for entry, place in zip((line.test, line.damage) if line else (), places[1:], strict=False):
            pen.text(
                x + place, y + top + size * 0.88, entry.value, "bold", big, look.theme.ink, CENTRE
            )

    strips = [Strip(8.8, draw_head, before=3, clings=True)]
    for number, line in enumerate(block.attacks):
        room = places[1] - test / 2 - 2 * pad
        name, note = look.bold(f"{line.name} "), look.muted(line.note)
        texts = flow.paragraph(fonts, [name, note], room, size)
        if len(texts) == 2 and fonts.width(line.note, "plain", size) <= room:
            texts = flow.paragraph(fonts, [name, look.muted(f"\n{line.note}")], room, size)
        for n, text in enumerate(texts):
            top, height = 1.0 * (not n), text.height + (not n) + (n == len(texts) - 1)
            row = partial(draw_row, text, None if n else line, top, height, number % 2 == 0)
            strips.append(Strip(height, row, clings=not n and len(texts) > 1))
    return strips


def prose(look: Look, block: StatBlock, width: float, size: float) -> list[Strip]:
    paragraphs: list[list[Span]] = []
    room = 0.0  # on the last line, for a further fact
    for passage in block.prose:
        note = f"({passage.note}) " if passage.note else ""
        heading = look.heading(f"{passage.name if note else passage.run_in} ")
        spans = [heading, look.muted(note), look.plain(passage.text)]
        needs = sum(look.fonts.width(span.text, span.style, size) for span in spans) + size
        if passage.is_fact and needs <= room:
            paragraphs[-1] += [look.muted(" · "), *spans]
        else:
            paragraphs.append(spans)
            room = width * passage.is_fact
        room -= needs
    return [s for spans in paragraphs for s in _kept_together(look, spans, width, size)]


def _kept_together(look: Look, spans: list[Span], width: float, size: float) -> list[Strip]:
    """A card breaks between paragraphs, and within a long one only between sentences."""
    lines = flow.paragraph(look.fonts, spans, width, size, size * 0.3)
    if len(lines) <= _MAX_LINES_TOGETHER:
        return flow.unbroken(lines)
    *opening, text = spans
    groups, letters = [""], len(text.text) * _MAX_LINES_TOGETHER / len(lines) / 2
    for sentence in re.split(r"(?<=[.!?;] )|(?<=\n)", text.text):
        groups += [""] * (len(groups[-1]) > letters)
        groups[-1] += sentence
    parts = ([*opening * (not n), replace(text, text=group)] for n, group in enumerate(groups))
    wrapped = (flow.paragraph(look.fonts, part, width, size, size * 0.3) for part in parts)
    return [strip for part in wrapped for strip in flow.unbroken(part)]


def description(look: Look, block: StatBlock, width: float, size: float) -> list[Strip]:
    """A short one is centred, on lines of about one length."""
    spans, small = [look.muted(block.description, "serif")], max(FLOOR, size - 0.5)
    lines = flow.paragraph(look.fonts, spans, width, small, size * 0.55)
    if len(lines) > 3:
        return _kept_together(look, spans, width, small)
    narrower = (width * share / 20 for share in range(11, 21))
    even = next(
        w
        for w in narrower
        if w >= width or len(flow.wrap(look.fonts, spans, w, small)) <= len(lines)
    )
    return flow.unbroken(
        flow.paragraph(look.fonts, spans, even, small, size * 0.55, CENTRE, (width - even) / 2)
    )


def body(look: Look, block: StatBlock, width: float, size: float, scale: float = 1) -> list[Strip]:
    block = block.on_paper
    return [
        tiles(look, block.tiles, width, scale),
        *([stats(look, block.stats, width, size)] if block.stats else []),
        *pairs(look, block.details, width, max(FLOOR, size - 0.5)),
        *(attacks(look, block, width, size) if block.attacks else []),
        *prose(look, block, width, size),
        *description(look, block, width, size),
    ]


def art(
    look: Look, block: StatBlock, picture: Picture | None, frame: Sequence[float], pen: Pen
) -> None:
    """The portrait, or else its emblem between two rules."""
    x, y, width, height = frame
    if look.tint:
        pen.box(frame, look.tint, radius=3)
    if picture:
        pen.picture(picture, frame, least_shown=0.5)
        return
    size, middle, level = min(height * 0.8, width * 0.45), x + width / 2, y + height / 2
    colour = look.shade(0.62) if look.theme.solid else look.theme.muted
    pen.icon(emblem_of(block), middle, level, size, colour, hollow=not look.theme.solid)
    for side in (-1, 1):
        near, far = middle + side * (size / 2 + 7), middle + side * (width / 2 - 12)
        pen.lines([(near, level, far, level)], colour, 0.5)
        pen.icon("rhombus", far + side * 2, level, 5, colour)
