"""Rates each encounter and adventure in the library, in the background."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from designer.analysis.rating_names import Rating
from designer.gui.common.jobs import Job
from designer.gui.library.watcher import LibraryWatcher
from designer.model.progress import Progress
from designer.model.record import PLAYED_TYPES
from designer.storage.index import Entry
from designer.storage.lookup import Library

PAUSE = 2500  # milliseconds since the library last changed
_MAX_RATED = 300


class Ratings(QObject):
    changed = Signal()

    def __init__(self, watcher: LibraryWatcher) -> None:
        super().__init__(watcher)
        self.watcher, self.by_file = watcher, dict[str, Rating]()
        self.job, self._timer = Job(self), QTimer(self, singleShot=True, interval=PAUSE)
        self._timer.timeout.connect(self._start)
        self.job.result.connect(self._on_rating)
        self._stamps: dict[str, str] = {}
        watcher.changed.connect(self._on_change)

    def _on_change(self) -> None:
        """A fight at the table is saved at every step, and no rating depends on it."""
        stamps = {e.file: e.stamp for e in self.watcher.entries if e.type != "fight"}
        if stamps != self._stamps:
            self._stamps = stamps
            self._timer.start()

    def _start(self) -> None:
        played = (e for e in self.watcher.entries if e.type in PLAYED_TYPES)
        newest = sorted(played, key=lambda entry: (entry.is_shipped, -entry.changed_at))
        self.job.start(partial(_rated, Library(self.watcher.library.folder), newest[:_MAX_RATED]))

    def _on_rating(self, result: tuple[str, Rating | None]) -> None:
        file, rating = result
        self.by_file.pop(file, None)
        self.by_file |= {file: rating} if rating else {}
        self.changed.emit()


def _rated(
    library: Library, entries: list[Entry], progress: Progress
) -> Iterator[tuple[str, Rating | None]]:
    from designer.storage.rating import rate_each  # late, because it loads the simulator

    for path, rating in rate_each(library, [entry.path for entry in entries], progress):
        yield str(path), rating
