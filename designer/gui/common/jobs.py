"""Long work on another thread, with progress and cancel."""

import time
import traceback
import weakref
from collections.abc import Callable, Generator
from functools import partial
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressDialog, QWidget
from shiboken6 import isValid

from designer.gui.common import dialogs
from designer.gui.common.threads import mailbox
from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.progress import Cancelled, Progress
from designer.storage.settings import APP

T = TypeVar("T")
Work = Callable[[Progress], Any]
_PROGRESS_INTERVAL = 0.05  # seconds


class _ProgressLine(QWidget):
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
    """Runs one piece of work at a time. Starting another cancels the first and drops its results.

    Work that is a generator gives a result for each value. A job may be deleted at any moment.
    """

    result = Signal(object)
    failed = Signal(object)
    progressed = Signal(object)
    finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: _Run | None = None
        self._latest: _Run | None = None  # only this run's results are reported
        self._deleted = deleted = Event()
        self.destroyed.connect(lambda: deleted.set())

    @property
    def busy(self) -> bool:
        return self._latest is not None

    def start(self, work: Work) -> None:
        """Starts work once the previous work has stopped, so the two may share objects."""
        self.cancel()
        self._latest = _Run(self, work, self._deleted)
        self._begin_next()

    def cancel(self) -> None:
        self.interrupt()
        self._latest = None

    def interrupt(self) -> None:
        """Asks the work to stop, but still reports how it ends."""
        if self._running:
            self._running.stop.set()

    def bar(self) -> QWidget:
        bar = _ProgressLine()
        self.progressed.connect(bar.fill)
        self.finished.connect(bar.fill)
        return bar

    def report(self, run: "_Run", signal: str, value: object) -> None:
        if run is self._latest:
            getattr(self, signal).emit(value)

    def end(self, run: "_Run") -> None:
        self._running = None
        if run is self._latest:
            self._latest = None
            self.finished.emit(None)
        else:
            self._begin_next()

    def _begin_next(self) -> None:
        if self._latest and not self._running:
            self._running = self._latest
            Thread(target=self._running.run, name="job").start()


class _Run:
    """A piece of work on its own thread. It reaches its job only through the mailbox."""

    def __init__(self, job: Job, work: Work, job_deleted: Event) -> None:
        self.stop, self._job_deleted = Event(), job_deleted
        self._job, self._mailbox = weakref.ref(job), mailbox()
        self._work: Work | None = work
        self._last_progress = time.monotonic()

    def run(self) -> None:
        assert self._work
        try:
            self._progress(0)
            outcome = self._work(self._progress)
            for value in outcome if isinstance(outcome, Generator) else [outcome]:
                self._send("result", value)
        except Cancelled:
            pass
        except InputError as error:
            self._send("failed", InputError(*error.problems))
        except Exception as error:
            traceback.print_exc()
            message = tr("Something went wrong, and nothing was changed: {bug}", bug=repr(error))
            self._send("failed", InputError(message))
        self._mailbox.post(self._end)

    def _progress(self, share: float) -> None:
        if self.stop.is_set() or self._job_deleted.is_set():
            raise Cancelled
        if time.monotonic() - self._last_progress > _PROGRESS_INTERVAL:
            self._last_progress = time.monotonic()
            self._send("progressed", share)

    def _send(self, signal: str, value: object) -> None:
        self._mailbox.post(partial(self._report, signal, value))

    def _report(self, signal: str, value: object) -> None:
        if job := self._living_job():
            job.report(self, signal, value)

    def _end(self) -> None:
        self._work = None  # freed on the window's thread, since it may hold a widget
        if job := self._living_job():
            job.end(self)

    def _living_job(self) -> Job | None:
        job = self._job()
        return job if job is not None and isValid(job) else None


def wait_for(parent: QWidget, message: str, work: Callable[[Progress], T]) -> T | None:
    """Runs work behind a progress dialog. Returns None if it was cancelled, or showed an error.

    After Cancel it waits for the work to stop, so work that had already passed its last chance to
    stop still gives its result.
    """
    dialog, loop = QProgressDialog(message, tr("Cancel"), 0, 101, parent), QEventLoop()
    dialog.setWindowTitle(APP)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    job, results, errors = Job(dialog), list[T](), list[InputError]()
    job.result.connect(results.append)
    job.failed.connect(errors.append)
    job.progressed.connect(lambda share: dialog.setValue(round(100 * share)))
    job.finished.connect(loop.quit)
    dialog.canceled.connect(job.interrupt)
    dialog.destroyed.connect(loop.quit)
    dialog.show()
    job.start(work)
    loop.exec()
    if not isValid(dialog):
        return None
    dialog.reset()
    dialog.deleteLater()
    if errors:
        dialogs.show_message(parent, errors[0])
    return results[0] if results else None
