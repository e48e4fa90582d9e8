"""Places cards on paper in a grid, with each back behind its front, and draws the cut marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import floor, prod

from designer.export.options import MM, PAPERS, PrintOptions
from designer.export.pdf.card_faces import Face, Placement
from designer.export.pdf.pen import Pen
from designer.i18n import decimal, number, tr
from designer.model.errors import InputError, Problem
from designer.model.progress import Progress

_UNPRINTABLE = 6.35  # millimetres at each edge of the paper
_CUT_MARK = 4 * MM
_BLACK, _GREY = (0.0, 0.0, 0.0), (0.6, 0.6, 0.6)


@dataclass(frozen=True)
class Card:
    front: Face
    back: Face | None
    counter: str = ""  # such as “2/2”


class CardGrid:
    """A grid of cards, centred on a page that is upside_down whichever way holds more of them."""

    def __init__(self, options: PrintOptions) -> None:
        self.options, self.folded = options, options.backs == "fold"
        width, height = options.card_mm
        cell = (width * (1 + self.folded) + 2 * options.bleed, height + 2 * options.bleed)
        upright = PAPERS[options.paper]
        page = max(upright, upright[::-1], key=lambda page: prod(_columns_and_rows(page, cell)))
        self.columns, self.rows = _columns_and_rows(page, cell)
        if not self.per_page:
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
        """Whether the sheet turns like a book's page. Otherwise its backs print upside down."""
        return (self.options.backs == "long") != self.landscape

    def overhang(self, reach: tuple[float, float]) -> float:
        """How many mm the cards run past the area of the upright sheet that a printer reaches."""
        width, height = reach[::-1] if self.landscape else reach
        across, down = self.columns * self.cell[0] / MM, self.rows * self.cell[1] / MM
        return max(0.0, max(across - width, down - height) / 2 - self.options.bleed)

    def _corner(self, place: int, behind: bool = False) -> tuple[float, float]:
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
            x, y = self._corner(place)
            here = Placement((bleed, bleed, bleed * (not self.folded)), counter=card.counter)
            with pen.at(x, y):
                card.front(pen, here)
            if self.folded and card.back:
                with pen.at(x + self.card[0], y):
                    card.back(pen, replace(here, bleed=(0, bleed, bleed), is_back=True))
        if self.options.cut_marks:
            self._cut_marks(pen, len(sheet))

    def _backs(self, pen: Pen, sheet: Sequence[Card]) -> None:
        upside_down = not self.flips_sideways
        for place, card in enumerate(sheet):
            x, y = self._corner(place, behind=True)
            if card.back:
                with pen.at(
                    x + self.card[0] * upside_down, y + self.card[1] * upside_down, upside_down
                ):
                    card.back(pen, Placement((self.bleed,) * 3, is_back=True, counter=card.counter))

    def _cut_marks(self, pen: Pen, count: int) -> None:
        """Draws lines out from the grid's edges, and a small cross at every card's corner."""
        wide, tall = self.cell[0] - 2 * self.bleed, self.card[1]
        starts = [self._corner(place) for place in range(count)]
        corners = {
            (round(x + dx, 3), round(y + dy, 3))
            for x, y in starts
            for dx in (0, wide)
            for dy in (0, tall)
        }
        xs, ys = (sorted({corner[axis] for corner in corners}) for axis in (0, 1))
        right, bottom, edge = xs[-1] + self.bleed, ys[-1] + self.bleed, _UNPRINTABLE * MM
        vertical = [
            (self.top, max(edge, self.top - _CUT_MARK)),
            (bottom, min(self.page[1] - edge, bottom + _CUT_MARK)),
        ]
        horizontal = [
            (self.left, max(edge, self.left - _CUT_MARK)),
            (right, min(self.page[0] - edge, right + _CUT_MARK)),
        ]
        marks = [(x, a, x, b) for x in xs for a, b in vertical]
        marks += [(a, y, b, y) for y in ys for a, b in horizontal]
        pen.lines(marks, _BLACK, 0.4)
        crosses = []
        for x, y in sorted(corners):
            crosses.append((max(self.left, x - 4), y, min(right, x + 4), y))
            crosses.append((x, max(self.top, y - 4), x, min(bottom, y + 4)))
        folds = [x + self.card[0] for x, _ in starts[: self.columns]] if self.folded else []
        pen.lines(crosses + [(x, a, x, b) for x in folds for a, b in vertical], _GREY, 0.3)

    def _too_large(self) -> str:
        options = self.options
        short, long = (side - 2 * (_UNPRINTABLE + options.bleed) for side in PAPERS[options.paper])
        upright, sideways = (
            f"{decimal(floor(a / (1 + self.folded) * 10 + 1e-6) / 10)} × {number(b, 1)}"
            for a, b in ((short, long), (long, short))
        )
        return tr(
            "{size} mm does not fit on {paper}; the largest that fits is {one} or {other} mm",
            size=" × ".join(map(decimal, options.card_mm)),
            paper=options.paper.title(),
            one=upright,
            other=sideways,
        )


def _columns_and_rows(page: Sequence[float], cell: Sequence[float]) -> list[int]:
    return [floor((page[axis] - 2 * _UNPRINTABLE) / cell[axis] + 1e-9) for axis in (0, 1)]
