"""The library as the window knows it, kept up to date by looking again every moment."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from designer.gui.common.jobs import Job
from designer.model import shipped
from designer.model.progress import Progress
from designer.storage.index import Entry, Index
from designer.storage.lookup import Library

# Looking is surer than a file watch, which misses some writes and dies after others.
_LOOK_EVERY = 1.0  # seconds, at the least
_LOOKING_SHARE = 0.03  # of the time, at the most
_SHOW_EVERY = 0.4
_FIRST_LOOK = 100  # milliseconds, so that the window is drawn first


class LibraryWatcher(QObject):
    changed = Signal()
    looked = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.complete = False
        self.job, self._timer, self._started = Job(self), QTimer(self, singleShot=True), 0.0
        self.job.result.connect(self._take)
        self.job.finished.connect(self._rest)
        self._timer.timeout.connect(self.look)
        self.use(folder)

    def use(self, folder: Path) -> None:
        self.library, self.complete = Library(folder), False
        self._indexes = (Index(shipped.BESTIARY), Index(folder))
        self.job.cancel()
        self._timer.start(_FIRST_LOOK)

    def look(self) -> None:
        if self.complete or not self.job.busy:
            self._started = time.monotonic()
            self.job.start(partial(_scan, self._indexes, not self.complete))

    def stop(self) -> None:
        self._timer.stop()
        self.job.cancel()

    def parties(self, system: str = "") -> list[Entry]:
        return [e for e in self.entries if e.type == "party" and system in ("", e.system)]

    def _take(self, result: tuple[list[Entry], bool]) -> None:
        entries, whole = result
        was_complete, self.complete = self.complete, whole
        if entries != self.entries or whole != was_complete:
            self.entries = entries
            self.changed.emit()

    def _rest(self) -> None:
        took = min(time.monotonic() - self._started, 0.15)
        self._timer.start(round(1000 * max(_LOOK_EVERY, took / _LOOKING_SHARE)))
        self.looked.emit()


def _scan(
    indexes: tuple[Index, ...], first: bool, progress: Progress
) -> Iterator[tuple[list[Entry], bool]]:
    """On the first look, what has been found so far is shown as it grows."""
    entries, shown = [], time.monotonic()
    for index in indexes:
        for entry in index.scan():
            progress(0)
            entries.append(entry)
            if first and time.monotonic() - shown > _SHOW_EVERY:
                yield list(entries), False
                shown = time.monotonic()
    yield entries, True
