"""A PDF to the system's printer, at its true size."""

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from designer.core.problems import Refusal
from designer.core.progress import Progress
from designer.export import raster
from designer.export.options import PrintOptions
from designer.gui.pages import rendered

DPI = 300
_DUPLEX = {"long": QPrinter.DuplexMode.DuplexLongSide, "short": QPrinter.DuplexMode.DuplexShortSide}


def printer_for(pdf: bytes, options: PrintOptions, two_sided: bool) -> QPrinter:
    printer, (first,) = QPrinter(QPrinter.PrinterMode.HighResolution), rendered(pdf, 4)
    paper = QPageSize(
        QPageSize.PageSizeId.A4 if options.paper == "a4" else QPageSize.PageSizeId.Letter
    )
    turn = (
        QPageLayout.Orientation.Landscape
        if first.width() > first.height()
        else QPageLayout.Orientation.Portrait
    )
    printer.setFullPage(True)
    printer.setPageLayout(QPageLayout(paper, turn, QMarginsF()))
    if two_sided and options.backs in _DUPLEX:
        printer.setDuplex(_DUPLEX[options.backs])
    return printer


def send(pdf: bytes, printer: QPrinter, progress: Progress) -> bool:
    count, painter = raster.page_count(pdf), QPainter()
    pages = range((printer.fromPage() or 1) - 1, min(count, printer.toPage() or count))
    if not painter.begin(printer):
        raise Refusal("the printer would not start; save the PDF and print that instead")
    try:
        for number, page in enumerate(pages):
            progress(number / len(pages))
            if number:
                printer.newPage()
            (image,), scale = rendered(pdf, DPI, page), printer.resolution() / DPI
            painter.drawImage(QRectF(0, 0, image.width() * scale, image.height() * scale), image)
    except BaseException:
        printer.abort()
        raise
    finally:
        painter.end()
    return True
