"""Prints fold-over figures for a 25 mm grid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.export.emblems import emblem_of
from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.figure_looks import FigureLook, looks_of_figures
from designer.export.pdf.flow import LINE_SPACING, MIN_TEXT_SIZE, Strip
from designer.export.pdf.pen import CENTRE, Pen, Picture, Printed
from designer.export.pdf.typesetter import Look, Typesetter
from designer.export.printables import Printable
from designer.games.registry import game_of
from designer.i18n import mark, number, tr, tr_plural
from designer.model.errors import InputError
from designer.model.limits import MAX_CARDS
from designer.model.progress import Progress, no_progress

_SQUARE = 25 * MM
# Each size's width in squares and its height in millimetres.
_SIZES = {
    "tiny": (1, 22),
    "small": (1, 27),
    "medium": (1, 35),
    "large": (2, 55),
    "titanic": (3, 80),
}
_MARGIN, _GAP, _HEADER = 10 * MM, 1 * MM, 13
_INSTRUCTIONS = mark(
    "Cut on the solid lines. Fold at the top, turn the two feet under, and tape them to a coin."
)
_GREY = (0.45, 0.45, 0.45)


@dataclass(frozen=True)
class _Standee:
    name: str
    emblem: str
    picture: Picture | None
    look: Look
    width: float
    height: float  # of one side
    badge: str  # a figure's number, or a hero's letters

    @property
    def length(self) -> float:
        """The unfolded length: two sides, and two feet that together fill its squares."""
        return 2 * self.height + self.width

    def draw(self, pen: Pen, x: float, y: float) -> None:
        top = y + self.length / 2
        with pen.at(x, top):
            self._draw_side(pen)
        with pen.at(x + self.width, top, upside_down=True):
            self._draw_side(pen)
        folds = (top - self.height, top, top + self.height)
        pen.lines([(x, fold, x + self.width, fold) for fold in folds], _GREY, 0.4, dash=2)
        pen.box((x, y, self.width, self.length), None, _GREY, weight=0.4)

    def _name(self, size: float, max_lines: int) -> list[Strip]:
        look, width = self.look, self.width - 6
        wrapped = flow.wrap(look.fonts, [look.bold(self.name)], width, size)
        lines = [span.text for (span,) in wrapped]
        rest = "".join(lines[max_lines - 1 :])
        lines[max_lines - 1 :] = [flow.clipped(look.fonts, rest, "bold", size, width)]
        return flow.paragraph(look.fonts, [look.bold("\n".join(lines))], width, size, align=CENTRE)

    def _name_size(self) -> float:
        """As large as lets the name stand on one line, so that it can be read across a table."""
        fitting = (self.width - 7) / self.look.fonts.width(self.name, "bold", 1)
        return max(MIN_TEXT_SIZE, self.width / 16, min(fitting, self.height / 9))

    def _draw_side(self, pen: Pen) -> None:
        look, width, size = self.look, self.width, self._name_size()
        # A name too long to stand under the picture continues on the foot.
        count, on_foot = (int(r / size / LINE_SPACING) for r in (self.height * 0.45, width / 2 - 3))
        lines = self._name(size, count + on_foot)
        room = self.height - flow.height_of(lines[:count]) - 5
        if look.tint:
            pen.box((0, 0, width, room + 1), look.shade(0.14))
            pen.box((0, self.height, width, width / 2), look.shade(0.3))
        if self.picture:
            pen.picture(self.picture, (2, 2, width - 4, room - 3), min_shown=0.5)
        else:
            middle, side = (width / 2, room / 2 + 1), min(width, room) * 0.9
            pen.icon(self.emblem, *middle, side, look.accent, hollow=not look.theme.solid)
        flow.draw(lines[:count], pen, 3, room + 3)
        flow.draw(lines[count:], pen, 3, self.height + 2)
        if self.badge:
            ring = max(14.0, width / 6)
            pen.box((2, 2, ring, ring), look.theme.paper, look.accent, ring / 2)
            centre, big = 2 + ring / 2, ring * (0.68 if len(self.badge) < 3 else 0.5)
            pen.text(centre, centre + big / 3, self.badge, "bold", big, look.theme.ink, CENTRE)


def standees(
    typesetter: Typesetter, printables: Sequence[Printable], progress: Progress = no_progress
) -> Printed:
    pen = typesetter.pen(tr("Standees"))
    return typesetter.finish(pen, print_standees(typesetter, pen, printables, progress))


def print_standees(
    typesetter: Typesetter, pen: Pen, printables: Sequence[Printable], progress: Progress
) -> str:
    """Adds the sheets of standees to a PDF, and returns a summary of them."""
    count = sum(len(printable.figures) or 1 for printable in printables)
    if not 0 < count <= MAX_CARDS:
        message = mark("{count} standees cannot be printed; one PDF holds 1 to {limit}")
        raise InputError(tr(message, count=number(count), limit=number(MAX_CARDS)))
    # One standee serves for the same goblin at every level.
    looks = looks_of_figures(typesetter, printables)
    every = (
        each
        for pair in zip(printables, looks, strict=True)
        for each in _standees_of(typesetter, *pair)
    )
    unique = {(each.name, each.emblem, each.width): each for each in every}.values()
    pages = _packed(sorted(unique, key=lambda each: -each.length), typesetter.page)
    for done, page in enumerate(pages):
        progress(done / len(pages))
        with pen.new_page(typesetter.page):
            pen.text(_MARGIN, _MARGIN + 7, tr(_INSTRUCTIONS), "plain", 8, typesetter.theme.muted)
            for standee, x, y in page:
                standee.draw(pen, x, y)
    sheets = tr_plural("{count} sheet", "{count} sheets", len(pages))
    return tr_plural(
        "{count} standee on {paper}.", "{count} standees on {paper}.", len(unique), paper=sheets
    )


def _standees_of(
    typesetter: Typesetter, printable: Printable, figure: FigureLook
) -> Iterator[_Standee]:
    (block,), source = printable.blocks(), printable.source
    squares, tall = _SIZES[game_of(source).size(source)]
    picture, size = typesetter.picture(printable, tall * MM), (squares * _SQUARE, tall * MM)
    for name in printable.figures or [block.name]:
        digits = re.search(r" (\d{1,3})$", name)
        badge = figure.letters or (digits[1] if digits else "")
        yield _Standee(name, emblem_of(block), picture, figure.look, *size, badge)


def _packed(
    longest_first: list[_Standee], paper: tuple[float, float]
) -> list[list[tuple[_Standee, float, float]]]:
    """Each page's standees and their corners. Each goes on the first page with room for it.

    A page is divided into columns one square wide, and `tops` has where each column is free from.
    """
    columns = int((paper[0] - 2 * _MARGIN + _GAP) // (_SQUARE + _GAP))
    pages, all_tops = list[list[tuple[_Standee, float, float]]](), list[list[float]]()
    first_open, last_size = 0, (0.0, 0.0)
    for standee in longest_first:
        span, size = round(standee.width / _SQUARE), (standee.width, standee.length)
        # A page that had no room for one standee has none for the next of that size.
        first_open, last_size = first_open if size == last_size else 0, size
        while True:
            if first_open == len(pages):
                pages.append([])
                all_tops.append([_MARGIN + _HEADER] * columns)
            tops = all_tops[first_open]
            top, left = min((max(tops[n : n + span]), n) for n in range(columns - span + 1))
            if top + standee.length <= paper[1] - _MARGIN or not pages[first_open]:
                break
            first_open += 1
        pages[first_open].append((standee, _MARGIN + left * (_SQUARE + _GAP), top))
        tops[left : left + span] = [top + standee.length + _GAP] * span
    return pages
