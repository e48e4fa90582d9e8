"""Lays strips out in the columns of as many pages as they need."""

from collections.abc import Sequence

from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.flow import Strip
from designer.export.pdf.pen import Pen

MARGIN = 12 * MM
_GUTTER = 12.0  # between columns
_GAP = 9.0  # below each list of strips


class PageLayout:
    def __init__(self, size: tuple[float, float]) -> None:
        self.size = size
        # For each page, its lists of strips, each with its top left corner.
        self._pages: list[list[tuple[float, float, Sequence[Strip]]]] = [[]]
        self._tops = [MARGIN]  # where the free room starts in each column of the last page
        self._column = 0

    @property
    def page_count(self) -> int:
        return len(self._pages)

    @property
    def room(self) -> float:
        """The height that is left on the last page, below all its columns."""
        return self.size[1] - MARGIN - max(self._tops)

    def width(self, columns: int | None = None) -> float:
        """The width of a column, as the page is split now or else into so many columns."""
        count = columns or len(self._tops)
        return (self.size[0] - 2 * MARGIN - _GUTTER * (count - 1)) / count

    def new_page(self) -> None:
        self._pages.append([])
        self._tops, self._column = [MARGIN] * len(self._tops), 0

    def split(self, columns: int) -> None:
        """Uses this many columns from here down."""
        self._tops, self._column = [max(self._tops)] * columns, 0

    def add(
        self, strips: Sequence[Strip], balanced: bool = False, may_part: bool = False
    ) -> tuple[int, float]:
        """Adds strips, and returns the page and the height at which they start.

        On a split page they stay in one column if any could hold them, unless they `may_part`.
        `balanced` starts them in the shortest column.
        """
        bottom, start = self.size[1] - MARGIN, None
        fit_a_column = flow.height_of(strips) <= bottom - MARGIN
        stay_together = len(self._tops) > 1 and fit_a_column and not may_part
        while strips:
            if balanced and not start:
                self._column = self._tops.index(min(self._tops))
            top = self._tops[self._column]
            count = flow.count_fitting(strips, bottom - top, at_least_one=top == MARGIN)
            if count == len(strips) or (count and not stay_together):
                x = MARGIN + self._column * (self.width() + _GUTTER)
                self._pages[-1].append((x, top, strips[:count]))
                self._tops[self._column] += flow.height_of(strips[:count]) + _GAP
                start, strips = start or (self.page_count - 1, top), strips[count:]
            if strips:
                self._column = len(self._tops) if balanced and not start else self._column + 1
            if self._column == len(self._tops):
                self.new_page()
        return start or (self.page_count - 1, MARGIN)

    def print(self, pen: Pen) -> None:
        for page in range(self.page_count):
            with pen.new_page(self.size):
                self.draw(page, pen)

    def draw(self, page: int, pen: Pen) -> None:
        for x, y, strips in self._pages[page]:
            flow.draw(strips, pen, x, y)


def shortest(*layouts: PageLayout) -> PageLayout:
    """The first of the layouts that have the fewest pages."""
    return min(layouts, key=lambda layout: layout.page_count)
