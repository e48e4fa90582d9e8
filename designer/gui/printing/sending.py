"""The dialogs between the Print button and the printer's queue."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from designer.export.options import PrintOptions
from designer.export.pdf.card_grid import CardGrid
from designer.export.pdf.pen import Printed
from designer.gui.common import dialogs
from designer.gui.common.dialogs import Answer
from designer.gui.common.jobs import Job, wait_for
from designer.gui.printing import printer
from designer.i18n import mark, number, tr
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.storage.settings import APP

_MAX_HARMLESS_CUT = 1.0  # millimetres of a card's edge, which hold no text


def run_system_dialog(parent: QWidget, device: QPrinter) -> bool:
    dialog = QPrintDialog(device, parent)
    answer = dialog.exec()
    dialog.deleteLater()
    return bool(answer)


def confirm_margins(parent: QWidget, device: QPrinter, options: PrintOptions) -> bool:
    """Returns True to go on, asking first if the printer's margins would cut into the cards."""
    lost = CardGrid(options).overhang(printer.printable_area(device))
    if lost <= _MAX_HARMLESS_CUT:
        return True
    question = mark("This printer's margins may cut up to {length} mm off the outer cards.")
    detail = tr("Another paper or card size may fit, or a borderless setting of the printer.")
    return dialogs.confirm(
        parent, tr(question, length=number(lost, 1)), detail, Answer.PRINT_ANYWAY
    )


def print_out(
    parent: QWidget, device: QPrinter, make_pdf: Callable[[Progress], Printed]
) -> Printed | None:
    """Prints a PDF and returns it. If the user cancels, nothing is sent and this returns None."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:

        def prepare(progress: Progress) -> tuple[Printed, list[Path]]:
            printed = make_pdf(sub_progress(progress, 0, 0.2))
            stage = sub_progress(progress, 0.2, 1)
            return printed, printer.prepare(printed.pdf, device, Path(folder), stage)

        if prepared := wait_for(parent, tr("Preparing the pages…"), prepare):
            printed, pictures = prepared
            _SendingDialog(parent).run(partial(printer.send, pictures, device))
            return printed
    return None


class _SendingDialog(QProgressDialog):
    """Progress with no Cancel, since stopping now would print a part of the job."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Sending to the printer…"), "", 0, 101, parent)
        self.setCancelButton(None)
        self.setWindowTitle(APP)
        self.setWindowModality(Qt.WindowModality.WindowModal)

    def run(self, work: Callable[[Progress], None]) -> None:
        job, loop, errors = Job(self), QEventLoop(), list[InputError]()
        job.failed.connect(errors.append)
        job.progressed.connect(lambda share: self.setValue(round(100 * share)))
        job.finished.connect(loop.quit)
        self.show()
        job.start(work)
        loop.exec()
        self.reset()
        self.deleteLater()
        if errors:
            raise errors[0]

    def reject(self) -> None:
        """Escape does nothing."""

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
