"""Keeps a draft of every unsaved document, and finds those that a crash left behind."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from designer.gui.forms.document import Document
from designer.model.errors import InputError
from designer.storage import disk, drafts, settings
from designer.storage.drafts import Draft

_WRITE_DELAY = 250  # milliseconds after an edit


def _lock(folder: Path) -> QLockFile | None:
    """Locks a folder of drafts. Returns None while the window that owns it is still running."""
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None


class Drafts(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = settings.state_folder() / "drafts" / uuid.uuid4().hex
        self._files: dict[Document, Path] = {}
        self._written: dict[Document, object] = {}
        self._timer = QTimer(self, singleShot=True, interval=_WRITE_DELAY)
        self._timer.timeout.connect(self.write)
        with suppress(InputError):
            disk.make_folder(self._folder)
        self._lock = _lock(self._folder)

    def guard(self, document: Document) -> None:
        self._files[document] = self._folder / f"{uuid.uuid4().hex}{drafts.SUFFIX}"
        document.changed.connect(self._schedule_write)
        document.file_changed.connect(self._schedule_write)

    def release(self, document: Document) -> None:
        if document in self._files:
            drafts.discard(self._files.pop(document))
        self._written.pop(document, None)

    def close(self) -> None:
        for document in list(self._files):
            self.release(document)
        if self._lock:
            self._lock.unlock()
        with suppress(OSError):
            self._folder.rmdir()

    def write(self) -> bool:
        """Writes the drafts, and returns False if one failed. Its edits are still in the window."""
        try:
            for document, file in self._files.items():
                state = (document.record, document.stored) if document.dirty else None
                if state != self._written.get(document):
                    drafts.save(file, *state) if state else drafts.discard(file)
                    self._written[document] = state
        except InputError:
            return False
        return True

    def abandoned(self) -> Iterator[Draft]:
        for folder in sorted(self._folder.parent.glob("*")):
            if folder != self._folder and (lock := _lock(folder)):
                yield from drafts.load_all(folder)
                lock.unlock()
                with suppress(OSError):
                    folder.rmdir()

    def _schedule_write(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
