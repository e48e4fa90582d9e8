"""Cards on paper: the grid, the backs behind their fronts, and the cut marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import floor

from designer.export.options import MM, PAPERS, PrintOptions
from designer.export.pdf.faces import Face, Place
from designer.export.pdf.pen import Pen
from designer.model.errors import InputError, Problem
from designer.model.progress import Progress

UNPRINTABLE = 6.35  # millimetres at each edge of the paper
_MARK = 4 * MM
_BLACK, _GREY = (0.0, 0.0, 0.0), (0.6, 0.6, 0.6)


@dataclass(frozen=True)
class Card:
    front: Face
    back: Face | None
    mark: str = ""


class Grid:
    """Centred, and turned whichever way holds more cards. All in points."""

    def __init__(self, options: PrintOptions) -> None:
        self.options, self.folded = options, options.backs == "fold"
        width, height = options.card_mm
        cell = (width * (1 + self.folded) + 2 * options.bleed, height + 2 * options.bleed)
        upright = PAPERS[options.paper]
        page = max(
            (upright, upright[::-1]), key=lambda page: _count(page, cell, 0) * _count(page, cell, 1)
        )
        self.columns, self.rows = (_count(page, cell, axis) for axis in (0, 1))
        if not self.columns * self.rows:
            raise InputError(Problem(self._too_large(), ("size",)))
        self.landscape, self.bleed = page != upright, options.bleed * MM
        self.page, self.card = (page[0] * MM, page[1] * MM), (width * MM, height * MM)
        self.cell = (cell[0] * MM, cell[1] * MM)
        self.left = (self.page[0] - self.columns * self.cell[0]) / 2
        self.top = (self.page[1] - self.rows * self.cell[1]) / 2

    @property
    def per_page(self) -> int:
        return self.columns * self.rows

    @property
    def duplex(self) -> bool:
        return self.options.backs in ("long", "short")

    @property
    def flips_sideways(self) -> bool:
        """Like a book's page. Otherwise like a calendar's, which turns the backs over."""
        return (self.options.backs == "long") != self.landscape

    def beyond(self, reach: tuple[float, float]) -> float:
        """How far the cards run past a centred width and height of the upright sheet, all in mm."""
        width, height = reach[::-1] if self.landscape else reach
        across, down = self.columns * self.cell[0] / MM, self.rows * self.cell[1] / MM
        return max(0.0, max(across - width, down - height) / 2 - self.options.bleed)

    def corner(self, place: int, behind: bool = False) -> tuple[float, float]:
        row, column = divmod(place, self.columns)
        if behind and self.flips_sideways:
            column = self.columns - 1 - column
        elif behind:
            row = self.rows - 1 - row
        x, y = self.left + column * self.cell[0], self.top + row * self.cell[1]
        return x + self.bleed, y + self.bleed

    def print(self, pen: Pen, cards: Sequence[Card], progress: Progress) -> None:
        if self.duplex:
            edge = "Long" if self.options.backs == "long" else "Short"
            pen.canvas.setViewerPreference("Duplex", f"DuplexFlip{edge}Edge")
        offset = (self.options.offset_x * MM, self.options.offset_y * MM)
        for start in range(0, len(cards), self.per_page):
            progress(start / len(cards))
            sheet = cards[start : start + self.per_page]
            with pen.new_page(self.page):
                self._fronts(pen, sheet)
            if self.duplex:
                with pen.new_page(), pen.at(*offset):
                    self._backs(pen, sheet)

    def _fronts(self, pen: Pen, sheet: Sequence[Card]) -> None:
        bleed = self.bleed
        for place, card in enumerate(sheet):
            x, y = self.corner(place)
            here = Place((bleed, bleed, bleed * (not self.folded)), mark=card.mark)
            with pen.at(x, y):
                card.front(pen, here)
            if self.folded and card.back:
                with pen.at(x + self.card[0], y):
                    card.back(pen, replace(here, bleed=(0, bleed, bleed), is_back=True))
        if self.options.cut_marks:
            self._cut_marks(pen, len(sheet))

    def _backs(self, pen: Pen, sheet: Sequence[Card]) -> None:
        turned = not self.flips_sideways
        for place, card in enumerate(sheet):
            x, y = self.corner(place, behind=True)
            if card.back:
                with pen.at(x + self.card[0] * turned, y + self.card[1] * turned, turned):
                    card.back(pen, Place((self.bleed,) * 3, is_back=True, mark=card.mark))

    def _cut_marks(self, pen: Pen, count: int) -> None:
        """At the grid's edge as far as the printer reaches, and a small cross at every corner."""
        wide, tall = self.cell[0] - 2 * self.bleed, self.card[1]
        starts = [self.corner(place) for place in range(count)]
        corners = {
            (round(x + dx, 3), round(y + dy, 3))
            for x, y in starts
            for dx in (0, wide)
            for dy in (0, tall)
        }
        xs, ys = (sorted({corner[axis] for corner in corners}) for axis in (0, 1))
        right, foot, edge = xs[-1] + self.bleed, ys[-1] + self.bleed, UNPRINTABLE * MM
        downs = [
            (self.top, max(edge, self.top - _MARK)),
            (foot, min(self.page[1] - edge, foot + _MARK)),
        ]
        alongs = [
            (self.left, max(edge, self.left - _MARK)),
            (right, min(self.page[0] - edge, right + _MARK)),
        ]
        marks = [(x, a, x, b) for x in xs for a, b in downs] + [
            (a, y, b, y) for y in ys for a, b in alongs
        ]
        pen.lines(marks, _BLACK, 0.4)
        crosses = []
        for x, y in sorted(corners):
            crosses.append((max(self.left, x - 4), y, min(right, x + 4), y))
            crosses.append((x, max(self.top, y - 4), x, min(foot, y + 4)))
        folds = [x + self.card[0] for x, _ in starts[: self.columns]] if self.folded else []
        pen.lines(crosses + [(x, a, x, b) for x in folds for a, b in downs], _GREY, 0.3)

    def _too_large(self) -> str:
        options = self.options
        short, long = (side - 2 * (UNPRINTABLE + options.bleed) for side in PAPERS[options.paper])
        fits = (
            f"{floor(a / (1 + self.folded) * 10 + 1e-6) / 10:g} × {b:.1f}"
            for a, b in ((short, long), (long, short))
        )
        width, height = options.card_mm
        refused = f"{width:g} × {height:g} mm does not fit on {options.paper.title()}"
        return f"{refused}; the largest that fits is {' or '.join(fits)} mm"


def _count(page: Sequence[float], cell: Sequence[float], axis: int) -> int:
    return floor((page[axis] - 2 * UNPRINTABLE) / cell[axis] + 1e-9)
