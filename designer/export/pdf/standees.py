"""Fold-over paper figures for a 25 mm grid. Players see them, so no colour tells a tier."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.export.emblems import emblem_of
from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.flow import FLOOR, LEADING, Strip
from designer.export.pdf.pen import CENTRE, Pen, Picture, Printed
from designer.export.pdf.strips import Look
from designer.export.pdf.typesetter import Typesetter
from designer.export.subjects import Printable
from designer.games.sage.models import SageCreature
from designer.model.errors import InputError, counted
from designer.model.limits import MAX_CARDS
from designer.model.progress import Progress, no_progress
from designer.model.stat_block import Grade

SQUARE = 25  # millimetres
# Squares across, and millimetres tall.
SIZES = {"tiny": (1, 22), "small": (1, 27), "medium": (1, 35), "large": (2, 55), "titanic": (3, 80)}
_LARGE, _TITANIC = 18, 28
_MARGIN, _GAP, _HEAD = 10 * MM, 2 * MM, 14
_HOW = "Cut on the solid lines. Fold at the top, turn the two feet under, and tape them to a coin."
_GREY = (0.45, 0.45, 0.45)


@dataclass(frozen=True)
class _Standee:
    name: str
    emblem: str
    picture: Picture | None
    look: Look
    width: float
    height: float  # of one side

    @property
    def length(self) -> float:
        """Two sides, and two feet that together fill its squares."""
        return 2 * self.height + self.width

    def draw(self, pen: Pen, x: float, y: float) -> None:
        top = y + self.length / 2
        with pen.at(x, top):
            self._side(pen)
        with pen.at(x + self.width, top, turned=True):
            self._side(pen)
        folds = [
            (x, top + way * self.height, x + self.width, top + way * self.height)
            for way in (-1, 0, 1)
        ]
        pen.lines(folds, _GREY, 0.4, dash=2)
        pen.box((x, y, self.width, self.length), None, _GREY, weight=0.4)

    def _name(self, size: float, most_lines: int) -> list[Strip]:
        look, width = self.look, self.width - 6
        lines = [
            span.text for (span,) in flow.wrap(look.fonts, [look.bold(self.name)], width, size)
        ]
        rest = "".join(lines[most_lines - 1 :])
        lines[most_lines - 1 :] = [flow.clipped(look.fonts, rest, "bold", size, width)]
        return flow.paragraph(look.fonts, [look.bold("\n".join(lines))], width, size, align=CENTRE)

    def _side(self, pen: Pen) -> None:
        look, width, size = self.look, self.width, max(FLOOR, self.width / 16)
        # A name too long to stand under the picture goes on onto the foot.
        count, on_foot = (int(r / size / LEADING) for r in (self.height * 0.45, width / 2 - 3))
        lines = self._name(size, count + on_foot)
        room = self.height - flow.height_of(lines[:count]) - 5
        if look.tint:
            pen.box((0, 0, width, room + 1), look.shade(0.14))
            pen.box((0, self.height, width, width / 2), look.shade(0.3))
        if self.picture:
            pen.picture(self.picture, (2, 2, width - 4, room - 3), least_shown=0.5)
        else:
            middle, side = (width / 2, room / 2 + 1), min(width, room) * 0.9
            pen.icon(self.emblem, *middle, side, look.accent, hollow=not look.theme.solid)
        flow.draw(lines[:count], pen, 3, room + 3)
        flow.draw(lines[count:], pen, 3, self.height + 2)
        if number := re.search(r" (\d{1,3})$", self.name):
            ring = max(14.0, width / 6)
            pen.box((2, 2, ring, ring), look.theme.paper, look.accent, ring / 2)
            big = ring * (0.72 if len(number[1]) < 3 else 0.5)
            pen.text(
                2 + ring / 2, 2 + ring / 2 + big / 3, number[1], "bold", big, look.theme.ink, CENTRE
            )


def standees(
    typesetter: Typesetter, printables: Sequence[Printable], progress: Progress = no_progress
) -> Printed:
    pen = typesetter.pen("Standees")
    return typesetter.printed(pen, print_standees(typesetter, pen, printables, progress))


def print_standees(
    typesetter: Typesetter, pen: Pen, printables: Sequence[Printable], progress: Progress
) -> str:
    """Gives a summary."""
    count = sum(len(printable.figures) or 1 for printable in printables)
    if not 0 < count <= MAX_CARDS:
        raise InputError(f"{count:,} standees cannot be printed; one PDF holds 1 to {MAX_CARDS:,}")
    # A goblin of one level stands as well for a goblin of another.
    alike = (each for printable in printables for each in _standees_of(typesetter, printable))
    made = {(each.name, each.emblem, each.width): each for each in alike}.values()
    pages = _packed(sorted(made, key=lambda each: -each.length), typesetter.page)
    for number, page in enumerate(pages):
        progress(number / len(pages))
        with pen.new_page(typesetter.page):
            pen.text(_MARGIN, _MARGIN + 7, _HOW, "plain", 8, typesetter.theme.muted)
            for standee, x, y in page:
                standee.draw(pen, x, y)
    return f"{counted(len(made), 'standee')} on {counted(len(pages), 'sheet')}."


def size_of(printable: Printable) -> str:
    """[house] SAGE has no sizes, so they are told by Strength and Health."""
    source = printable.source
    if not isinstance(source, SageCreature):
        return getattr(source, "size", "medium")
    bulk = source.stats.strength + source.stats.health
    is_like_us = source.family.casefold() in ("human", "humanoid", "undead")
    return "medium" if is_like_us or bulk < _LARGE else "large" if bulk < _TITANIC else "titanic"


def _standees_of(typesetter: Typesetter, printable: Printable) -> Iterator[_Standee]:
    (block,), (squares, tall) = printable.blocks(), SIZES[size_of(printable)]
    look = typesetter.look(Grade.HERO if printable.is_hero else Grade.COMMON)
    picture = typesetter.picture(printable, tall * MM)
    for name in printable.figures or [block.name]:
        yield _Standee(name, emblem_of(block), picture, look, squares * SQUARE * MM, tall * MM)


def _packed(
    longest_first: list[_Standee], paper: tuple[float, float]
) -> list[list[tuple[_Standee, float, float]]]:
    """In rows, each on the first page that has room for it."""
    rows: list[list[_Standee]] = [[]]
    for standee in longest_first:
        if sum(each.width + _GAP for each in rows[-1]) + standee.width > paper[0] - 2 * _MARGIN:
            rows.append([])
        rows[-1].append(standee)
    pages, levels = list[list[tuple[_Standee, float, float]]](), list[float]()
    for row in rows:
        free = (at for at, y in enumerate(levels) if y + row[0].length <= paper[1] - _MARGIN)
        if (at := next(free, len(pages))) == len(pages):
            pages.append([])
            levels.append(_MARGIN + _HEAD)
        x = _MARGIN
        for standee in row:
            pages[at].append((standee, x, levels[at]))
            x += standee.width + _GAP
        levels[at] += row[0].length + _GAP
    return pages
