"""From the Print button to the queue: the system's dialog, the layout for it, and the sending."""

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
from designer.model.errors import InputError
from designer.model.progress import Progress, sub_progress
from designer.storage.settings import APP

_HARMLESS = 1.0  # millimetres of a card's edge, which hold no text


def accepted(parent: QWidget, device: QPrinter) -> bool:
    dialog = QPrintDialog(device, parent)
    answer = dialog.exec()
    dialog.deleteLater()
    return bool(answer)


def cards_may_print(parent: QWidget, device: QPrinter, options: PrintOptions) -> bool:
    """Asks first if the printer's margins would cut into them."""
    lost = CardGrid(options).beyond(printer.reach(device))
    if lost <= _HARMLESS:
        return True
    question = f"This printer's margins may cut up to {lost:.1f} mm off the outer cards."
    detail = "Another paper or card size may fit, or a borderless setting of the printer."
    return dialogs.confirm(parent, question, detail, Answer.PRINT_ANYWAY)


def print_out(
    parent: QWidget, device: QPrinter, lay_out: Callable[[Progress], Printed]
) -> Printed | None:
    """What was sent. None if it was cancelled, and then nothing was."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:

        def prepare(progress: Progress) -> tuple[Printed, list[Path]]:
            printed = lay_out(sub_progress(progress, 0, 0.2))
            return printed, printer.prepare(
                printed.pdf, device, Path(folder), sub_progress(progress, 0.2, 1)
            )

        if prepared := wait_for(parent, "Preparing the pages…", prepare):
            printed, pictures = prepared
            _Sending(parent).run(partial(printer.send, pictures, device))
            return printed
    return None


class _Sending(QProgressDialog):
    """Progress with no Cancel, since stopping now would print a part of the job."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("Sending to the printer…", "", 0, 101, parent)
        self.setCancelButton(None)
        self.setWindowTitle(APP)
        self.setWindowModality(Qt.WindowModality.WindowModal)

    def run(self, work: Callable[[Progress], None]) -> None:
        job, loop, refusals = Job(self), QEventLoop(), list[InputError]()
        job.failed.connect(refusals.append)
        job.progressed.connect(lambda share: self.setValue(round(100 * share)))
        job.finished.connect(loop.quit)
        self.show()
        job.start(work)
        loop.exec()
        self.reset()
        self.deleteLater()
        if refusals:
            raise refusals[0]

    def reject(self) -> None:
        """Escape does nothing."""

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
