"""Keeps the window's view of the library up to date, by scanning it about once a second."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from designer.gui.common.jobs import Job
from designer.model import shipped
from designer.model.progress import Progress
from designer.model.record import System
from designer.storage import preferences
from designer.storage.index import Entry, Index
from designer.storage.lookup import Library

# Polling is more reliable than a file watch, which misses some writes and dies after others.
_MIN_SCAN_INTERVAL = 1.0  # seconds
_MAX_SCAN_SHARE = 0.03  # of the program's time
_FIRST_SHOWN_AFTER = 0.4  # seconds
_FIRST_SCAN_DELAY = 100  # milliseconds, so that the window is drawn first


class LibraryWatcher(QObject):
    changed = Signal()
    looked = Signal()
    games_changed = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.complete = False
        self.games = preferences.games_played() or preferences.BOTH_GAMES  # those that are shown
        self.job, self._timer, self._started = Job(self), QTimer(self, singleShot=True), 0.0
        self.job.result.connect(self._on_entries)
        self.job.finished.connect(self._schedule_next_scan)
        self._timer.timeout.connect(self.look)
        self.use(folder)

    def use(self, folder: Path) -> None:
        self.library, self.complete = Library(folder), False
        self._indexes = (Index(shipped.BESTIARY), Index(folder))
        self.job.cancel()
        self._timer.start(_FIRST_SCAN_DELAY)

    def show_games(self, games: tuple[System, ...]) -> None:
        self.games = games
        preferences.remember_games(games)
        self.games_changed.emit()

    def is_shown(self, entry: Entry) -> bool:
        """False for what ships for a game that is not played. The user's own files always show."""
        return not entry.is_shipped or entry.system in ("", *self.games)

    def look(self) -> None:
        if self.complete or not self.job.busy:
            self._started = time.monotonic()
            self.job.start(partial(_scan, self._indexes, not self.complete))

    def stop(self) -> None:
        self._timer.stop()
        self.job.cancel()

    def parties(self, system: str = "") -> list[Entry]:
        return [e for e in self.entries if e.type == "party" and system in ("", e.system)]

    def _on_entries(self, result: tuple[list[Entry], bool]) -> None:
        entries, is_complete = result
        was_complete, self.complete = self.complete, is_complete
        if entries != self.entries or is_complete != was_complete:
            self.entries = entries
            self.changed.emit()

    def _schedule_next_scan(self) -> None:
        took = min(time.monotonic() - self._started, 0.15)
        self._timer.start(round(1000 * max(_MIN_SCAN_INTERVAL, took / _MAX_SCAN_SHARE)))
        self.looked.emit()


def _scan(
    indexes: tuple[Index, ...], first: bool, progress: Progress
) -> Iterator[tuple[list[Entry], bool]]:
    """Yields the entries, and whether they are complete. A first scan also yields partial lists."""
    entries, began, show_at = [], time.monotonic(), _FIRST_SHOWN_AFTER
    for index in indexes:
        for entry in index.scan():
            progress(0)
            entries.append(entry)
            if first and time.monotonic() - began > show_at:
                yield list(entries), False
                show_at *= 3  # each showing lists everything again
    yield entries, True
