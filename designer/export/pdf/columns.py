"""Strips laid into the columns of as many pages as they need."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from designer.export.options import MM
from designer.export.pdf import flow
from designer.export.pdf.flow import Strip
from designer.export.pdf.pen import Pen

MARGIN = 12 * MM
GUTTER = 12.0
GAP = 9.0


@dataclass
class Pages:
    size: tuple[float, float]
    placed: list[list[tuple[float, float, Sequence[Strip]]]] = field(default_factory=lambda: [[]])
    _levels: list[float] = field(default_factory=lambda: [MARGIN])
    _column: int = 0

    def width(self, columns: int | None = None) -> float:
        count = columns or len(self._levels)
        return (self.size[0] - 2 * MARGIN - GUTTER * (count - 1)) / count

    @property
    def room(self) -> float:
        """On the last page, below all its columns."""
        return self.size[1] - MARGIN - max(self._levels)

    def split(self, columns: int) -> None:
        """From here down, this many columns."""
        self._levels, self._column = [max(self._levels)] * columns, 0

    def add(self, strips: Sequence[Strip], balanced: bool = False) -> tuple[int, float]:
        """Whole where a column can hold them. Gives the page and height at which they start."""
        foot, strips, start = self.size[1] - MARGIN, list(strips), None
        whole = len(self._levels) > 1 and flow.height_of(strips) <= foot - MARGIN
        while strips:
            if balanced and not start:
                self._column = self._levels.index(min(self._levels))
            level = self._levels[self._column]
            count = flow.take(strips, foot - level, level == MARGIN)
            if count == len(strips) or (count and not whole):
                x = MARGIN + self._column * (self.width() + GUTTER)
                self.placed[-1].append((x, level, strips[:count]))
                self._levels[self._column] += flow.height_of(strips[:count]) + GAP
                start, strips = start or (len(self.placed) - 1, level), strips[count:]
            if strips:
                self._column = len(self._levels) if balanced and not start else self._column + 1
            if self._column == len(self._levels):
                self.placed.append([])
                self._levels, self._column = [MARGIN] * len(self._levels), 0
        return start or (len(self.placed) - 1, MARGIN)

    def print(self, pen: Pen) -> None:
        for page in range(len(self.placed)):
            with pen.new_page(self.size):
                self.draw(page, pen)

    def draw(self, page: int, pen: Pen) -> None:
        for x, y, strips in self.placed[page]:
            flow.draw(strips, pen, x, y)
