"""Previews of a PDF: its pages rendered as images, and the widget that shows them."""

from itertools import islice
from math import ceil
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.export.options import PrintOptions
from designer.export.printables import Printable
from designer.gui.common import style
from designer.model.progress import Progress

_MAX_FACES = 6


def rendered(pdf: bytes, dpi: float, start: int = 0, count: int = 1) -> list[QImage]:
    """Some pages of a PDF as images. This is safe to call on any thread."""
    from designer.export.pdf import raster

    return [
        QImage(page.tobytes(), *page.size, 3 * page.width, QImage.Format.Format_RGB888).copy()
        for page in islice(raster.pages(pdf, dpi, start), count)
    ]


def card_faces(
    subjects: list[Printable], options: PrintOptions, library: Path, dpi: float, progress: Progress
) -> tuple[list[QImage], str, list[str]]:
    """Images of the first few card faces, with the print's summary and warnings."""
    from designer.export.pdf.cards import face_by_face
    from designer.export.pdf.typesetter import Typesetter

    printed = face_by_face(Typesetter(options, library), subjects, progress)
    return rendered(printed.pdf, dpi, count=_MAX_FACES), printed.summary, printed.warnings


class PagePreview(QWidget):
    """Rendered pages side by side, as large as fit."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 200)
        self.images: list[QImage] = []

    def show_images(self, images: list[QImage]) -> None:
        self.images = images
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.images:
            return
        gap, count, page = 10, len(self.images), self.images[0].size()

        def scale(across: int) -> float:
            down = ceil(count / across)
            return min(
                (self.width() / across - gap) / page.width(),
                (self.height() / down - gap) / page.height(),
            )

        across = max(range(1, count + 1), key=scale)
        size = page * scale(across)
        left = (self.width() - across * (size.width() + gap) + gap) // 2
        top = (self.height() - ceil(count / across) * (size.height() + gap) + gap) // 2
        ratio, smooth = self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
        with QPainter(self) as painter:
            painter.setPen(style.colours()["line"])
            for number, image in enumerate(self.images):
                x = left + number % across * (size.width() + gap)
                y = top + number // across * (size.height() + gap)
                shown = image.scaled(size * ratio, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
                shown.setDevicePixelRatio(ratio)
                painter.drawImage(x, y, shown)
                painter.drawRect(x - 1, y - 1, size.width() + 1, size.height() + 1)
