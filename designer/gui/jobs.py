"""Long work on another thread, with progress and cancel."""

import time
import traceback
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from designer.core.problems import Refusal
from designer.core.progress import Cancelled, Progress
from designer.gui import dialogs
from designer.library.places import APP

T = TypeVar("T")
_PROGRESS_EVERY = 0.05  # seconds


class _Bar(QWidget):
    """A thin line that fills as the work goes on."""

    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setFixedHeight(3)

    def fill(self, share: float | None) -> None:
        self._share = share or 0
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, round(self.width() * self._share), 3, self.palette().link())


class Job(QObject):
    """One piece of work at a time. Starting another cancels it, and its results are dropped.

    Work that is a generator gives a result for each value.
    """

    result = Signal(object)
    failed = Signal(object)
    progressed = Signal(object)
    finished = Signal(object)
    _arrived = Signal(object, str, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._thread = ThreadPoolExecutor(1)
        self._stops = stops = [Event()]
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(lambda: stops[0].set())

    def start(self, work: Callable[[Progress], Any]) -> None:
        self.cancel()
        self._stops[0], self.busy = Event(), True
        self._thread.submit(self._run, work, self._stops[0])

    def cancel(self) -> None:
        self._stops[0].set()
        self.busy = False

    def bar(self) -> QWidget:
        bar = _Bar()
        self.progressed.connect(bar.fill)
        self.finished.connect(bar.fill)
        return bar

    def _run(self, work: Callable[[Progress], Any], stop: Event) -> None:
        told = time.monotonic()

        def send(signal: str, value: object) -> None:
            with suppress(RuntimeError):  # its window has closed
                self._arrived.emit(stop, signal, value)

        def progress(share: float) -> None:
            nonlocal told
            if stop.is_set():
                raise Cancelled
            if time.monotonic() - told > _PROGRESS_EVERY:
                told = time.monotonic()
                send("progressed", share)

        try:
            progress(0)
            outcome = work(progress)
            for value in outcome if isinstance(outcome, Generator) else [outcome]:
                send("result", value)
        except Cancelled:
            return
        except Refusal as refusal:
            send("failed", refusal)
        except Exception as fault:
            traceback.print_exc()
            send("failed", Refusal(f"Something went wrong, and nothing was changed: {fault!r}"))
        send("finished", None)

    def _deliver(self, stop: Event, signal: str, value: object) -> None:
        if not stop.is_set():
            self.busy = self.busy and signal != "finished"
            getattr(self, signal).emit(value)


def wait_for(parent: QWidget, doing: str, work: Callable[[Progress], T]) -> T | None:
    """Behind a progress dialog. None if it was cancelled, or failed and has said why."""
    dialog, loop = QProgressDialog(doing, "Cancel", 0, 101, parent), QEventLoop()
    dialog.setWindowTitle(APP)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    job, results, refusals = Job(dialog), list[T](), list[Refusal]()
    job.result.connect(results.append)
    job.failed.connect(refusals.append)
    job.progressed.connect(lambda share: dialog.setValue(round(100 * share)))
    job.finished.connect(loop.quit)
    dialog.canceled.connect(job.cancel)
    dialog.canceled.connect(loop.quit)
    dialog.show()
    job.start(work)
    loop.exec()
    dialog.reset()
    dialog.deleteLater()
    if refusals:
        dialogs.tell(parent, refusals[0])
    return results[0] if results else None
