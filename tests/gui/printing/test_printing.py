"""Printing through the system's dialog, to a file that is read back and measured."""

from threading import Event
from unittest.mock import ANY, Mock

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QComboBox

from designer.export.options import PrintOptions, remembered
from designer.export.pdf import raster
from designer.export.pdf.card_grid import CardGrid
from designer.gui.printing import printer
from designer.model.errors import InputError
from designer.model.progress import no_progress
from designer.storage import settings
from tests.export.reading import MM, deck, pages
from tests.makers import monster

A4, LETTER, LEGAL = (210, 297), (215.9, 279.4), (215.9, 355.6)
DPI = 150
Duplex = QPrinter.DuplexMode


@pytest.fixture(autouse=True)
def out(qapp, tmp_path, monkeypatch):
    """The file that takes the pages, so that no test can reach a real printer."""
    path, real = tmp_path / "printed.pdf", printer.printer_for

    def to_file(*args):
        device = real(*args)
        device.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        device.setOutputFileName(str(path))
        return device

    monkeypatch.setattr(printer, "printer_for", to_file)
    # Only Qt's own dialog can be clicked; Windows and macOS show theirs.
    device = QPrinter()
    if not QPrintDialog(device).findChild(QComboBox, "printers"):
        pytest.skip("this system's print dialog is not Qt's")
    return path


def print_cards(referee, options, choose=None, then=()):
    """`choose` acts in the system's dialog. Gives the previewed PDF and the status, afterwards."""
    seen = []

    def system(dialog):
        if choose:
            choose(dialog)
        referee.will(*then)
        referee.press("Print", dialog)

    def ours(dialog):
        referee.until(dialog.print.isEnabled)
        dialog.list.item(0, 1).setText("4")  # copies, to reach across the page
        referee.until(dialog.print.isEnabled)
        referee.press("Print…", dialog)
        seen.extend([dialog.printed.pdf, dialog.status.text()])

    settings.remember("print", options)
    referee.start("d20/queen-gristle").will(ours, system)
    referee.keys("Ctrl+P")
    return seen


def page_setup(referee, paper=None, turn=None):
    def properties():
        dialog = QApplication.activeModalWidget()
        if paper:
            referee.pick("pageSizeCombo", paper, dialog)
        if turn:
            referee.press(turn, dialog)
        referee.press("OK", dialog)

    def choose(dialog):
        # The referee's own timers are both inside dialogs by now.
        QTimer.singleShot(0, properties)
        referee.press("Properties", dialog)

    return choose


def ink_bounds(pdf):
    """For each page, the left, top, right and bottom of its marks, in mm from its middle."""
    boxes = []
    for image in raster.pages(pdf, DPI):
        rows, columns = np.nonzero(np.asarray(image.convert("L")) < 235)
        xs, ys = columns - image.width / 2, rows - image.height / 2
        boxes.append([xs.min(), ys.min(), xs.max(), ys.max()])
    return np.array(boxes) / DPI * 25.4


def assert_printed(out, pdf, sheet, order=slice(None)):
    sent, wanted = out.read_bytes(), ink_bounds(pdf)[order]
    sizes = np.array([(page.width / MM, page.height / MM) for page in pages(sent)])
    assert sizes == pytest.approx(np.array([sheet] * len(wanted)), abs=0.3)
    assert ink_bounds(sent) == pytest.approx(wanted, abs=0.5)


@pytest.mark.parametrize(
    ("options", "sheet"),
    [
        ({"backs": "long"}, A4),
        ({"backs": "short", "paper": "letter"}, LETTER),
        ({"backs": "long", "size": "70x95"}, A4[::-1]),
        ({"backs": "fold"}, A4[::-1]),
    ],
)
def test_every_mark_is_where_the_pdf_has_it(referee, out, options, sheet):
    pdf, status = print_cards(referee, options)
    assert status == "Sent to the printer."
    assert_printed(out, pdf, sheet)


@pytest.mark.parametrize(
    ("backs", "turn", "sheet"), [("fold", "Portrait", A4[::-1]), ("long", "Landscape", A4)]
)
def test_pages_keep_their_own_orientation(referee, out, backs, turn, sheet):
    pdf, _ = print_cards(referee, {"backs": backs}, page_setup(referee, turn=turn))
    assert_printed(out, pdf, sheet)


def test_the_printers_margins_move_nothing(out, tmp_path):
    pdf = deck(monster(), backs="long").pdf
    device = printer.printer_for(pdf, PrintOptions(backs="long"), True)
    layout = device.pageLayout()
    layout.setMode(QPageLayout.Mode.StandardMode)
    assert layout.setLeftMargin(18) and layout.setTopMargin(36) and device.setPageLayout(layout)
    printer.send(printer.prepare(pdf, device, tmp_path, no_progress), device, no_progress)
    assert_printed(out, pdf, A4)


def test_cards_are_laid_out_for_the_paper_that_the_dialog_ends_with(referee, out):
    pdf, status = print_cards(referee, {"backs": "long"}, page_setup(referee, "Letter"))
    assert pages(pdf)[0].height / MM == pytest.approx(LETTER[1])
    assert_printed(out, pdf, LETTER)
    assert "Letter" in status
    assert remembered().paper == "letter"


def test_a_larger_sheet_has_the_page_in_its_middle(referee, out):
    pdf, _ = print_cards(referee, {"backs": "long"}, page_setup(referee, "Legal"))
    assert_printed(out, pdf, LEGAL)


def test_a_smaller_sheet_is_refused(referee, out):
    print_cards(referee, {}, page_setup(referee, "A5"), then=["OK"])
    assert "A5 paper is too small" in referee.messages[0]
    assert not out.exists()


@pytest.mark.parametrize(
    ("ours", "theirs", "laid_out"),
    [
        ("long", Duplex.DuplexShortSide, "short"),
        ("short", Duplex.DuplexNone, "short"),
        ("fold", Duplex.DuplexLongSide, "fold"),
    ],
)
def test_backs_follow_the_edge_that_the_printer_flips_on(ours, theirs, laid_out):
    options = PrintOptions(backs=ours)
    device = printer.printer_for(deck(monster()).pdf, options, True)
    device.duplex = lambda: theirs  # a file has no duplex of its own
    assert printer.options_for(options, device).backs == laid_out


def test_a_range_in_reverse_with_copies(referee, out):
    def choose(dialog):
        referee.press("Options >>", dialog)
        referee.press("printRange", dialog)
        for name, text in (("from", "2"), ("to", "3"), ("copies", "2")):
            referee.type(name, text, dialog)
        referee.press("reverse", dialog)

    pdf, _ = print_cards(referee, {"backs": "long", "size": "150x200"}, choose)
    assert_printed(out, pdf, A4, [2, 1, 2, 1])


def through_cups(pdf, page_ranges):
    """A printer to a file, with the options that the dialog leaves on a CUPS printer."""
    device = printer.printer_for(pdf, PrintOptions(backs="long"), True)
    cups = Mock(property=lambda _: ["page-ranges", page_ranges])
    device.printEngine = lambda: cups
    return device, cups


def test_cups_reverses_the_pages_that_it_picks(out, tmp_path):
    pdf = deck(monster(), backs="long").pdf
    device, cups = through_cups(pdf, "2")
    device.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    printer.send(printer.prepare(pdf, device, tmp_path, no_progress), device, no_progress)
    cups.setProperty.assert_called_once_with(ANY, ["page-ranges", "2", "outputorder", "reverse"])
    assert_printed(out, pdf, A4)


def test_cups_is_not_sent_a_range_past_the_end(tmp_path):
    pdf = deck(monster(), backs="long").pdf
    with pytest.raises(InputError, match="the last page is 2"):
        printer.prepare(pdf, through_cups(pdf, "3-4")[0], tmp_path, no_progress)


def test_a_range_past_the_end_is_refused(referee, out):
    def choose(dialog):
        referee.press("Options >>", dialog)
        referee.press("printRange", dialog)
        referee.type("from", "7", dialog)

    print_cards(referee, {"backs": "long"}, choose, then=["OK"])
    assert referee.messages == ["Nothing was printed: the last page is 2."]
    assert not out.exists()


@pytest.mark.parametrize(("answer", "printed"), [("Cancel", False), ("Print anyway", True)])
def test_margins_that_cut_into_the_cards_are_asked_about(
    referee, out, monkeypatch, answer, printed
):
    monkeypatch.setattr(printer, "printable_area", lambda _: (203.2, 254.0))
    print_cards(referee, {"paper": "letter"}, then=[answer])
    assert "up to 5.0 mm" in referee.messages[0]
    assert out.exists() == printed


def test_a_landscape_grid_meets_the_margins_of_the_upright_sheet():
    grid = CardGrid(PrintOptions(backs="fold"))
    assert (grid.overhang((176, 252)), grid.overhang((176, 246))) == pytest.approx((0, 3))


def test_a_cancelled_print_sends_no_page(referee, out, monkeypatch):
    real, halfway, cancelled = raster.pages, Event(), Event()

    def held_at_the_second_page(pdf, dpi, start=0):
        if (dpi, start) == (printer.DPI, 1):
            halfway.set()
            cancelled.wait(20)
        return real(pdf, dpi, start)

    def cancel():
        if halfway.is_set() and not cancelled.is_set():
            referee.press("Cancel", QApplication.activeModalWidget())
            cancelled.set()

    monkeypatch.setattr(raster, "pages", held_at_the_second_page)
    timer = QTimer(interval=5, timeout=cancel)
    timer.start()
    _, status = print_cards(referee, {"backs": "long"})
    timer.stop()
    assert cancelled.is_set()
    assert "Sent" not in status
    assert not out.exists()


def test_a_job_that_has_begun_is_sent_whole(referee, out, monkeypatch):
    real, begun, tried = printer.send, Event(), Event()

    def held(*args):
        begun.set()
        tried.wait(20)
        real(*args)

    def try_to_stop():
        if begun.is_set() and not tried.is_set():
            dialog = QApplication.activeModalWidget()
            referee.bot.keyClick(dialog, Qt.Key.Key_Escape)
            dialog.close()
            tried.set()
            assert dialog.isVisible()

    monkeypatch.setattr(printer, "send", held)
    timer = QTimer(interval=5, timeout=try_to_stop)
    timer.start()
    pdf, _ = print_cards(referee, {"backs": "long"})
    timer.stop()
    assert tried.is_set()
    assert_printed(out, pdf, A4)
