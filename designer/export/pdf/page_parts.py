"""Makes strips for the headings, text and tables of sheets, packets and the booklet."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.export.pdf import flow
from designer.export.pdf.flow import Span, Strip
from designer.export.pdf.pen import CENTRE, LEFT, Pen
from designer.export.pdf.typesetter import Look
from designer.i18n import tr, tr_plural

_MIN_NOTE_LINES = 3


@dataclass(frozen=True)
class PageParts:
    look: Look
    width: float
    size: float

    def text(self, spans: Sequence[Span], size: float = 0, gap: float = 2) -> list[Strip]:
        return flow.paragraph(self.look.fonts, spans, self.width, size or self.size, gap)

    def title(self, text: str, size: float = 21, gap: float = 2) -> list[Strip]:
        return self.text([Span(text, self.look.title_font, self.look.accent)], size, gap)

    def heading(self, text: str) -> list[Strip]:
        def draw(pen: Pen, x: float, y: float) -> None:
            pen.text(x, y + 9, text, self.look.title_font, 11, self.look.accent)
            pen.lines([(x, y + 12.5, x + self.width, y + 12.5)], self.look.accent, 0.8)

        return [Strip(13.5, draw, gap=9, keep_with_next=True)]

    def entry(self, name: str, text: str) -> list[Strip]:
        """A paragraph that opens with a name in bold."""
        spans = [self.look.bold(f"{name}. "), self.look.plain(text)]
        return flow.keep_together(self.text(spans, gap=self.size * 0.4))

    def table(self, rows: list[list[list[Span]]], widths: Sequence[float]) -> list[Strip]:
        """A table whose first column is aligned left, and whose others are centred."""
        return [self._row(cells, widths, number % 2 == 1) for number, cells in enumerate(rows)]

    def ruled(self, count: int) -> list[Strip]:
        """Lines to write on."""

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.lines([(x, y + 18, x + self.width, y + 18)], self.look.shade(0.3), 0.4)

        return [Strip(18, draw)] * count

    def notes(self, room: float) -> list[Strip]:
        """A heading and lines that fill the room, or nothing if only a few would fit."""
        count = int((room - 14) // 18)
        return self.heading(tr("Notes")) + self.ruled(count) if count >= _MIN_NOTE_LINES else []

    def _row(self, cells: list[list[Span]], widths: Sequence[float], tinted: bool) -> Strip:
        texts = [
            flow.paragraph(self.look.fonts, cell, width - 4, self.size, align=CENTRE if n else LEFT)
            for n, (cell, width) in enumerate(zip(cells, widths, strict=True))
        ]
        height = max(map(flow.height_of, texts)) + 2.5

        def draw(pen: Pen, x: float, y: float) -> None:
            if tinted and self.look.tint:
                pen.box((x, y, self.width, height), self.look.shade(0.07))
            for text, width in zip(texts, widths, strict=True):
                flow.draw(text, pen, x + 2, y + 1.2)
                x += width

        return Strip(height, draw)


def on_pages(contents: str, pages: int) -> str:
    """The summary of a PDF: “4 heroes on 4 pages.”"""
    return tr_plural("{what} on {count} page.", "{what} on {count} pages.", pages, what=contents)
