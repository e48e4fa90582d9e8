"""Draws on the pages of a PDF, in points from the top left. Text is never read as markup."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from threading import Lock

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from designer.export.pdf.fonts import Fonts
from designer.export.pdf.icon_paths import icon_path
from designer.export.pdf.themes import RGB

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # alignments
# reportlab's fonts are shared, and cutting a subset moves a file pointer inside them.
_SAVING = Lock()
_NON_ZERO = 1  # the rule by which a font's outlines are filled


@dataclass(frozen=True)
class Printed:
    """A finished PDF."""

    pdf: bytes
    warnings: list[str]
    summary: str = ""


@dataclass(frozen=True)
class Picture:
    key: str
    jpeg: bytes
    aspect: float
    crop: float = 0  # if it is too tall, the share of the excess that is cut from its top


class Pen:
    def __init__(self, title: str, page: tuple[float, float], fonts: Fonts) -> None:
        self.fonts, self.page, self._stream = fonts, page, BytesIO()
        self.pages = self._bookmarks = 0
        self.canvas = Canvas(self._stream, page, invariant=True, initialFontName=fonts.default)  # type: ignore[arg-type]
        self.canvas.setTitle(title)
        self.canvas.setCreator("Creature Designer")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def new_page(self, size: tuple[float, float] | None = None) -> Iterator[None]:
        self.page = size or self.page
        self.canvas.setPageSize(self.page)
        self.pages += 1
        self.canvas.translate(0, self.page[1])
        yield
        self.canvas.showPage()

    def bookmark(self, title: str, level: int = 0, y: float = 0, key: str = "") -> None:
        """Bookmarks the page that is being drawn, or else the next one. Links use `key`."""
        key = key or f"mark{self._bookmarks}"
        self._bookmarks += 1
        self.canvas.bookmarkPage(key, fit="FitH", top=self.page[1] - y)
        self.canvas.addOutlineEntry(title, key, level)
        self.canvas.showOutline()

    def area(self, points: Sequence[tuple[float, float]], fill: RGB) -> None:
        self.areas([points], fill)

    def areas(self, shapes: Sequence[Sequence[tuple[float, float]]], fill: RGB) -> None:
        """Fills shapes as one, so that no seam shows between them."""
        if not shapes:
            return
        path = self.canvas.beginPath()
        for points in shapes:
            path.moveTo(points[0][0], -points[0][1])
            for x, y in points[1:]:
                path.lineTo(x, -y)
        self._set_colours(fill, None, 0)
        self.canvas.drawPath(path, 0, 1)

    @contextmanager
    def scaled(self, scale: float) -> Iterator[None]:
        """Draws in larger units for the length of the block, with round ends on lines."""
        with self.at(0, 0):
            self.canvas.scale(scale, scale)
            self.canvas.setLineCap(1)
            yield

    @contextmanager
    def form(self, name: str, width: float, height: float) -> Iterator[None]:
        """Keeps what is drawn in the block, so that many pages can each show a part of it."""
        self.canvas.beginForm(name, 0, -ceil(height), ceil(width), 0)
        yield
        self.canvas.endForm()

    def show_form(self, name: str, frame: Sequence[float], left: float, top: float) -> None:
        x, y, width, height = frame
        with self.at(x, y):
            window = self.canvas.beginPath()
            window.rect(0, -height, width, height)
            self.canvas.clipPath(window, stroke=0)
            self.canvas.translate(-left, top)
            self.canvas.doForm(name)

    def stretched_picture(self, picture: Picture, frame: Sequence[float]) -> None:
        x, y, width, height = frame
        self.canvas.drawImage(ImageReader(BytesIO(picture.jpeg)), x, -y - height, width, height)

    def finish(self) -> bytes:
        with _SAVING:
            self.canvas.save()
        return self._stream.getvalue()

    @contextmanager
    def at(self, x: float, y: float, upside_down: bool = False) -> Iterator[None]:
        """Moves the origin to a point for the length of the block."""
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        if upside_down:
            self.canvas.rotate(180)
        yield
        self.canvas.restoreState()

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        font: str,
        size: float,
        colour: RGB,
        align: float = LEFT,
    ) -> None:
        if align:
            x -= align * self.fonts.width(text, font, size)
        writing = self.canvas.beginText(round(x, 2), -round(baseline, 2))
        writing.setFillColorRGB(*colour)
        for used, run in self.fonts.runs(text, font):
            writing.setFont(used.name, size)
            writing.textOut(run)
        self.canvas.drawText(writing)

    def box(
        self,
        frame: Sequence[float],
        fill: RGB | None = None,
        stroke: RGB | None = None,
        radius: float = 0,
        weight: float = 0.6,
    ) -> None:
        x, y, width, height = frame
        filled, stroked = self._set_colours(fill, stroke, weight)
        if radius:
            self.canvas.roundRect(x, -y - height, width, height, radius, stroked, filled)
        else:
            self.canvas.rect(x, -y - height, width, height, stroked, filled)

    def lines(
        self,
        lines: Sequence[tuple[float, float, float, float]],
        colour: RGB,
        weight: float = 0.5,
        dash: float = 0,
    ) -> None:
        self._set_colours(None, colour, weight)
        if dash:
            self.canvas.setDash(dash, dash)
        self.canvas.lines([(x1, -y1, x2, -y2) for x1, y1, x2, y2 in lines])
        if dash:
            self.canvas.setDash()

    def shield(self, frame: Sequence[float], fill: RGB | None, stroke: RGB | None) -> None:
        x, y, width, height = frame
        top, waist, foot, middle = -y, -y - height * 0.62, -y - height, x + width / 2
        hip, bend = -y - height * 0.86, width * 0.24
        path = self.canvas.beginPath()
        path.moveTo(x, top)
        path.lineTo(x + width, top)
        path.lineTo(x + width, waist)
        path.curveTo(x + width, hip, middle + bend, foot + height * 0.06, middle, foot)
        path.curveTo(middle - bend, foot + height * 0.06, x, hip, x, waist)
        path.close()
        filled, stroked = self._set_colours(fill, stroke, 0.8)
        self.canvas.drawPath(path, stroked, filled)

    def icon(
        self, name: str, x: float, y: float, size: float, colour: RGB, hollow: bool = False
    ) -> None:
        """Draws an icon centred on a point."""
        path, side, middle = icon_path(name)
        with self.at(x, y):
            self.canvas.scale(size / side, size / side)
            self.canvas.translate(-middle[0], -middle[1])
            fill, stroke = (None, colour) if hollow else (colour, None)
            filled, stroked = self._set_colours(fill, stroke, 0.6 * side / size)
            self.canvas.drawPath(path, stroked, filled, _NON_ZERO)

    def picture(self, picture: Picture, frame: Sequence[float], min_shown: float = 1) -> None:
        """Draws a picture, unstretched. The PDF stores it once, however often it is drawn.

        To fill the frame's width, the picture may be cropped to `min_shown` of its height.
        """
        x, y, room_x, room_y = frame
        width = min(room_x, room_y / min_shown * picture.aspect)
        height = width / picture.aspect
        if not self.canvas.hasForm(picture.key):
            self.canvas.beginForm(picture.key, 0, 0, 1, 1)
            self.canvas.drawImage(ImageReader(BytesIO(picture.jpeg)), 0, 0, 1, 1)
            self.canvas.endForm()
        with self.at(x, y):
            window = self.canvas.beginPath()
            window.roundRect(0, -room_y, room_x, room_y, 3)
            self.canvas.clipPath(window, stroke=0)
            above = (room_y - height) * (0.5 if height < room_y else picture.crop)
            self.canvas.translate((room_x - width) / 2, -above - height)
            self.canvas.scale(width, height)
            self.canvas.doForm(picture.key)

    def _set_colours(self, fill: RGB | None, stroke: RGB | None, weight: float) -> tuple[int, int]:
        """Sets the colours, and returns reportlab's flags for whether to fill and to stroke."""
        if fill:
            self.canvas.setFillColorRGB(*fill)
        if stroke:
            self.canvas.setStrokeColorRGB(*stroke)
            self.canvas.setLineWidth(weight)
        return int(bool(fill)), int(bool(stroke))
