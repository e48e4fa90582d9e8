"""Sends a PDF to the system's printer, at its true size.

Qt cannot take back a job that it has begun: on CUPS and Windows `abort` does nothing, and the
pages so far are printed. So `prepare` may be cancelled and touches no paper, and `send` may not.
"""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPageLayout, QPageRanges, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from designer.export.options import PAPERS, PrintOptions
from designer.export.pdf import raster
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.progress import Progress, map_with_progress
from designer.storage import disk

DPI = 300
_BAND_HEIGHT = 300  # rows of pixels
_SLACK = 0.5  # millimetres; drivers round a paper's size to whole points
_DUPLEX = {"long": QPrinter.DuplexMode.DuplexLongSide, "short": QPrinter.DuplexMode.DuplexShortSide}
_EDGES = {mode: edge for edge, mode in _DUPLEX.items()}
# Qt's PPK_CupsOptions, which has no public name: a job's options, as name, value, name, value.
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)


def printer_for(pdf: bytes, options: PrintOptions, two_sided: bool) -> QPrinter:
    """The printer that the system's dialog starts with. `two_sided`: the Backs setting applies."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(QSizeF(*PAPERS[options.paper]), QPageSize.Unit.Millimeter))
    printer.setPageOrientation(_orientation(next(raster.pages(pdf, 4))))
    if two_sided:
        # A printer that is two-sided by default would put one card on the back of another.
        printer.setDuplex(_DUPLEX.get(options.backs, QPrinter.DuplexMode.DuplexNone))
    return printer


def options_for(options: PrintOptions, printer: QPrinter) -> PrintOptions:
    """The options, changed to suit the paper and the flip that the printer is set to."""
    sheet = printer.pageLayout().pageSize()
    size = sheet.size(QPageSize.Unit.Millimeter)
    width, height = sorted((size.width(), size.height()))
    fitting = [
        paper
        for paper in (options.paper, *PAPERS)
        if PAPERS[paper][0] <= width + _SLACK and PAPERS[paper][1] <= height + _SLACK
    ]
    if not fitting:
        message = mark("Nothing was printed: {paper} paper is too small. Use A4 or Letter.")
        raise InputError(tr(message, paper=sheet.name()))
    # With duplex off the backs keep their edge, for turning the sheets by hand.
    backs = options.backs
    if backs in _DUPLEX:
        backs = _EDGES.get(printer.duplex(), backs)
    return with_values(options, paper=fitting[0], backs=backs)


def printable_area(printer: QPrinter) -> tuple[float, float]:
    """The width and height in mm that a printer reaches around the middle of an upright sheet."""
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    layout = printer.pageLayout()
    layout.setUnits(QPageLayout.Unit.Millimeter)
    sheet, edge = layout.fullRect(), layout.minimumMargins()
    return (
        sheet.width() - 2 * max(edge.left(), edge.right()),
        sheet.height() - 2 * max(edge.top(), edge.bottom()),
    )


def prepare(pdf: bytes, printer: QPrinter, folder: Path, progress: Progress) -> list[Path]:
    """Renders the chosen pages to files, since a long deck would not fit in memory."""

    def picture(page: int) -> Path:
        path = folder / f"{page}.png"
        with disk.writing(path):
            next(raster.pages(pdf, DPI, page)).save(path, compress_level=1)
        return path

    count, ranges = raster.page_count(pdf), printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    # The dialog gives a range either to us or, with every page, to CUPS.
    cups_ranges = QPageRanges.fromString((_cups_options(printer) or {}).get("page-ranges", ""))
    if not pages or cups_ranges.firstPage() > count:
        raise InputError(tr("Nothing was printed: the last page is {page}.", page=count))
    pictures = map_with_progress(picture, pages, progress)
    progress(1)
    return pictures


def send(pictures: Sequence[Path], printer: QPrinter, progress: Progress) -> None:
    pictures = _with_copies(_in_page_order(pictures, printer), printer)
    # These two are set last, because the system's dialog may change them.
    with Image.open(pictures[0]) as first:
        printer.setPageOrientation(_orientation(first))
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise InputError(tr("The printer would not start. Save the PDF and print that instead."))
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, picture in enumerate(pictures):
            progress(number / len(pictures))
            if number and not printer.newPage():
                raise InputError(tr("The printer stopped before the last page."))
            with Image.open(picture) as page:
                _draw(page, painter, printer)
    finally:
        painter.end()


def _draw(page: Image.Image, painter: QPainter, printer: QPrinter) -> None:
    """Draws a page centred, so that backs meet their fronts on a larger sheet too."""
    sheet, scale = printer.paperRect(QPrinter.Unit.DevicePixel), printer.resolution() / DPI
    x, y = (sheet.width() - page.width * scale) / 2, (sheet.height() - page.height * scale) / 2
    # In bands, since the window stands still while Qt packs an image. They overlap to hide seams.
    for top in range(0, page.height, _BAND_HEIGHT):
        band = page.crop((0, top, page.width, min(page.height, top + _BAND_HEIGHT + 2)))
        pixels = band.tobytes()
        image = QImage(pixels, *band.size, 3 * band.width, QImage.Format.Format_RGB888)
        place = QRectF(x, y + top * scale, band.width * scale, band.height * scale)
        painter.drawImage(place, image.copy())


def _cups_options(printer: QPrinter) -> dict[str, str] | None:
    """A job's CUPS options, or None for a printer that is not reached through CUPS."""
    words = printer.printEngine().property(_CUPS_OPTIONS)
    return None if words is None else dict(zip(words[::2], words[1::2], strict=True))


def _in_page_order(pictures: Sequence[Path], printer: QPrinter) -> Sequence[Path]:
    if printer.pageOrder() == QPrinter.PageOrder.FirstPageFirst:
        return pictures
    if (cups := _cups_options(printer)) is None:
        return pictures[::-1]
    # CUPS picks ranges and odd or even pages by their place in the job, so it must reverse too.
    words = [word for option in cups.items() for word in option]
    printer.printEngine().setProperty(_CUPS_OPTIONS, [*words, "outputorder", "reverse"])
    return pictures


def _with_copies(pictures: Sequence[Path], printer: QPrinter) -> Sequence[Path]:
    if printer.supportsMultipleCopies():
        return pictures
    sides = 1 if printer.duplex() == QPrinter.DuplexMode.DuplexNone else 2
    run = len(pictures) if printer.collateCopies() else sides
    return [
        picture
        for start in range(0, len(pictures), run)
        for _ in range(printer.copyCount())
        for picture in pictures[start : start + run]
    ]


def _orientation(page: Image.Image) -> QPageLayout.Orientation:
    if page.width > page.height:
        return QPageLayout.Orientation.Landscape
    return QPageLayout.Orientation.Portrait
