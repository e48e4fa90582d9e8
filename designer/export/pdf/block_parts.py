"""Makes strips for the parts of a stat block. Cards, sheets and the booklet share them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from designer.export.emblems import emblem_of
from designer.export.pdf import flow
from designer.export.pdf.flow import ASCENT, LINE_SPACING, MIN_TEXT_SIZE, Span, Strip
from designer.export.pdf.pen import CENTRE, LEFT, RIGHT, Pen, Picture
from designer.export.pdf.typesetter import Look
from designer.i18n import tr
from designer.model.stat_block import Stat, StatBlock

_GRADE_ICONS = {"common": "sword", "strong": "sword-cross", "boss": "crown", "hero": "shield-sword"}
_MAX_LINES_TOGETHER = 12


def body(look: Look, block: StatBlock, width: float, size: float, scale: float) -> list[Strip]:
    """Everything below the title."""
    block = block.on_paper
    return [
        tiles(look, block.tiles, width, scale),
        *([stats(look, block.stats, width, size)] if block.stats else []),
        *details(look, block.details, width, max(MIN_TEXT_SIZE, size - 0.5)),
        *attacks(look, block, width, size),
        *prose(look, block, width, size),
        *_description(look, block, width, size),
    ]


def title(
    look: Look, block: StatBlock, width: float, scale: float, brief: bool = False
) -> list[Strip]:
    """The name and the grade's icon, then the subtitle and the rank unless it is `brief`."""
    fonts, colour, icon_size = look.fonts, look.on_band, 12 * scale
    name, room = [Span(block.name, look.title_font, colour)], width - icon_size - 3
    sizes = [size * scale for size in ((10, 9) if brief else (13.5, 12.5, 11.5, 10.5))]
    size = next((s for s in sizes if flow.width_of(fonts, name, s) <= room), sizes[-1])
    if flow.width_of(fonts, name, size) > 2 * room:
        size = max(MIN_TEXT_SIZE, 8 * scale)
    first, *rest = flow.paragraph(fonts, name, room, size)

    def draw_with_icon(pen: Pen, x: float, y: float) -> None:
        first.draw(pen, x, y)
        centre = (x + width - icon_size / 2, y + first.height / 2)
        pen.icon(_GRADE_ICONS[block.grade], *centre, icon_size, colour)

    strips = [replace(first, draw=draw_with_icon), *rest]
    if brief:
        return strips
    small, rank = max(MIN_TEXT_SIZE, 7.5 * scale), block.rank.value
    subtitle = [Span(block.subtitle or block.game, "plain", colour)]
    room = width - fonts.width(rank, "bold", small) - 4
    second, *rest = flow.paragraph(fonts, subtitle, room, small)

    def draw_with_rank(pen: Pen, x: float, y: float) -> None:
        second.draw(pen, x, y)
        pen.text(x + width, y + small * ASCENT, rank, "bold", small, colour, RIGHT)

    return [*strips, replace(second, draw=draw_with_rank), *rest]


def title_band(look: Look, block: StatBlock, width: float, scale: float = 0.92) -> Strip:
    """A title on a band of colour, for a block that stands in a column of a page."""
    strips = title(look, block, width - 10, scale)
    height, fill = flow.height_of(strips) + 7, look.accent if look.theme.solid else None

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box((x, y, width, height), fill, look.accent, radius=3)
        flow.draw(strips, pen, x + 5, y + 3.5)

    return Strip(height, draw, keep_with_next=True)


def tiles(look: Look, values: Sequence[Stat], width: float, scale: float) -> Strip:
    """The large numbers, each on a shield."""
    gap, height = 3.2 * scale, 30 * scale
    room, small = width - gap * (len(values) - 1), max(MIN_TEXT_SIZE, 7 * scale)
    widths = [room / len(values)] * len(values)
    font = "plain" if widths[0] < 34 else "bold"
    labels = [look.fonts.width(stat.label, font, small) for stat in values]
    if max(labels) + 1.5 > widths[0]:  # on the smallest cards, where text can shrink no more
        widths = [label + (room - sum(labels)) / len(labels) for label in labels]

    def draw(pen: Pen, x: float, y: float) -> None:
        for number, (stat, wide) in enumerate(zip(values, widths, strict=True)):
            left, filled = x + sum(widths[:number]) + number * gap, look.theme.solid and not number
            pen.shield((left, y, wide, height), look.accent if filled else look.tint, look.accent)
            colour = look.theme.paper if filled else look.accent
            size = min(16 * scale, (wide - 7) / look.fonts.width(stat.value, "bold", 1))
            pen.text(left + wide / 2, y + small * 1.2, stat.label, font, small, colour, CENTRE)
            ink = colour if filled else look.theme.ink
            pen.text(left + wide / 2, y + height * 0.765, stat.value, "bold", size, ink, CENTRE)

    return Strip(height, draw, gap=4)


def stats(look: Look, values: Sequence[Stat], width: float, size: float) -> Strip:
    """A row of numbers, each under its label."""
    cell, small, theme = width / len(values), max(MIN_TEXT_SIZE, size - 1), look.theme
    height = small + size * 1.2 + 1.5

    def draw(pen: Pen, x: float, y: float) -> None:
        for number, stat in enumerate(values):
            middle = x + (number + 0.5) * cell
            pen.text(middle, y + small * 0.82, stat.label, "plain", small, theme.muted, CENTRE)
            pen.text(middle, y + height - 2, stat.value, "bold", size * 1.2, theme.ink, CENTRE)
        edges = (x + number * cell for number in range(1, len(values)))
        pen.lines([(edge, y + 1, edge, y + height - 1) for edge in edges], look.shade(0.3), 0.4)

    return Strip(height, draw, gap=3)


def details(look: Look, values: Sequence[Stat], width: float, size: float) -> list[Strip]:
    """Labelled numbers, spread evenly over as few lines as hold them."""
    cells = [[look.muted(f"{stat.label} "), look.bold(stat.value)] for stat in values]
    widths = [flow.width_of(look.fonts, cell, size) for cell in cells]

    def draw(row: range, pen: Pen, x: float, y: float) -> None:
        gap = (width - sum(widths[n] for n in row)) / len(row)
        for n in row:
            flow.draw_line(cells[n], size, LEFT, pen, x + gap / 2, y)
            x += widths[n] + gap

    for count in range(1, len(cells) + 1):
        edges = [len(cells) * n // count for n in range(count + 1)]
        rows = [range(*pair) for pair in pairwise(edges)]
        if all(sum(widths[n] + 4 for n in row) <= width for row in rows):
            break
    return [Strip(size * LINE_SPACING, partial(draw, row), 0 if row.start else 2.5) for row in rows]


def attacks(look: Look, block: StatBlock, width: float, size: float) -> list[Strip]:
    """The table of attacks, with a strip for its heading and one for each line of text."""
    if not block.attacks:
        return []
    fonts, big, pad, ink = look.fonts, size * 1.1, 2.5, look.theme.ink
    headings = (tr("Attack"), block.roll_heading, tr("Damage"))
    numbers = [(attack.test.value, attack.damage.value) for attack in block.attacks]
    test_width, damage_width = (
        max(fonts.width(head, "bold", MIN_TEXT_SIZE), *(fonts.width(n, "bold", big) for n in cells))
        for head, *cells in zip(headings[1:], *numbers, strict=True)
    )
    xs = (pad, width - pad - damage_width - 5 - test_width / 2, width - pad - damage_width / 2)
    room = xs[1] - test_width / 2 - 2 * pad

    def draw_headings(pen: Pen, x: float, y: float) -> None:
        for heading, offset, align in zip(headings, xs, (LEFT, CENTRE, CENTRE), strict=True):
            pen.text(x + offset, y + 6, heading, "bold", MIN_TEXT_SIZE, look.accent, align)
        pen.lines([(x, y + 8.4, x + width, y + 8.4)], look.accent, 0.7)

    def table_line(row: int, text: Strip, is_first: bool, is_last: bool) -> Strip:
        top = 1.0 if is_first else 0.0
        height = text.height + top + (1 if is_last else 0)

        def draw(pen: Pen, x: float, y: float) -> None:
            if row % 2 == 0 and look.tint:
                pen.box((x, y, width, height + 0.05), look.tint)
            text.draw(pen, x + pad, y + top)
            for value, offset in zip(numbers[row], xs[1:], strict=True) if is_first else ():
                pen.text(x + offset, y + top + size * ASCENT, value, "bold", big, ink, CENTRE)

        return Strip(height, draw, keep_with_next=is_first and not is_last)

    strips = [Strip(8.8, draw_headings, gap=3, keep_with_next=True)]
    for row, attack in enumerate(block.attacks):
        name = look.bold(f"{attack.name} ")
        lines = flow.paragraph(fonts, [name, look.muted(attack.note)], room, size)
        if len(lines) == 2 and fonts.width(attack.note, "plain", size) <= room:
            lines = flow.paragraph(fonts, [name, look.muted(f"\n{attack.note}")], room, size)
        strips += [table_line(row, line, line is lines[0], line is lines[-1]) for line in lines]
    return strips


def prose(look: Look, block: StatBlock, width: float, size: float) -> list[Strip]:
    """A paragraph for each passage. Short facts share a line."""
    paragraphs: list[list[Span]] = []
    room = 0.0  # on the last line, for a further fact
    for passage in block.prose:
        note = f"({passage.note}) " if passage.note else ""
        heading = look.heading(f"{passage.name if note else passage.run_in} ")
        spans = [heading, look.muted(note), look.plain(passage.text)]
        needed = flow.width_of(look.fonts, spans, size) + size
        if passage.is_fact and needed <= room:
            paragraphs[-1] += [look.muted(" · "), *spans]
        else:
            paragraphs.append(spans)
            room = width if passage.is_fact else 0
        room -= needed
    return [strip for spans in paragraphs for strip in _paragraph(look, spans, width, size)]


def art(
    look: Look, block: StatBlock, picture: Picture | None, frame: Sequence[float], pen: Pen
) -> None:
    """Draws the portrait, or else the emblem between two lines."""
    x, y, width, height = frame
    if look.tint:
        pen.box(frame, look.tint, radius=3)
    if picture:
        pen.picture(picture, frame, min_shown=0.5)
        return
    size, centre_x, centre_y = min(height * 0.8, width * 0.45), x + width / 2, y + height / 2
    colour = look.shade(0.62) if look.theme.solid else look.theme.muted
    pen.icon(emblem_of(block), centre_x, centre_y, size, colour, hollow=not look.theme.solid)
    for side in (-1, 1):
        near, far = centre_x + side * (size / 2 + 7), centre_x + side * (width / 2 - 12)
        pen.lines([(near, centre_y, far, centre_y)], colour, 0.5)
        pen.icon("rhombus", far + side * 2, centre_y, 5, colour)


def art_strip(
    look: Look, block: StatBlock, picture: Picture | None, width: float, height: float
) -> Strip:
    return Strip(height, lambda pen, x, y: art(look, block, picture, (x, y, width, height), pen), 4)


def _paragraph(look: Look, spans: list[Span], width: float, size: float) -> list[Strip]:
    """A paragraph that stays on one card face or, if it is long, breaks only between sentences."""
    lines = flow.paragraph(look.fonts, spans, width, size, size * 0.3)
    if len(lines) <= _MAX_LINES_TOGETHER:
        return flow.keep_together(lines)
    *heading, text = spans
    groups, group_length = [""], len(text.text) * _MAX_LINES_TOGETHER / len(lines) / 2
    for sentence in re.split(r"(?<=[.!?;] )|(?<=\n)", text.text):
        if len(groups[-1]) > group_length:
            groups.append("")
        groups[-1] += sentence
    first, *later = ([replace(text, text=group)] for group in groups)
    parts = (
        flow.paragraph(look.fonts, p, width, size, size * 0.3) for p in (heading + first, *later)
    )
    return [strip for part in parts for strip in flow.keep_together(part)]


def _description(look: Look, block: StatBlock, width: float, size: float) -> list[Strip]:
    """The description. A short one is centred, on lines of about equal length."""
    spans, small = [look.muted(block.description, "serif")], max(MIN_TEXT_SIZE, size - 0.5)
    line_count = len(flow.wrap(look.fonts, spans, width, small))
    if line_count > 3:
        return _paragraph(look, spans, width, small)
    for narrow in (width * twentieths / 20 for twentieths in range(11, 21)):
        indent = (width - narrow) / 2
        lines = flow.paragraph(look.fonts, spans, narrow, small, size * 0.55, CENTRE, indent)
        if len(lines) <= line_count:
            break
    return flow.keep_together(lines)
