"""A fight's file: a short record, and below it a history to which each step adds one line.

Each line is JSON, and also an item of a YAML list. The first holds the cast and the whole state,
and each later one a step, an undo or a redo. So a save takes no longer as the fight goes on.
A power cut can only leave the last line unfinished, and such a line is left out.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from designer.encounter.fights import FightRecord
from designer.storage import disk, records
from designer.storage.records import HISTORY_LINE, StoredRecord
from designer.tracker.cast import Data

FOLDER = "fights"  # within the library
_ITEM = b"  - "


class FightFile:
    def __init__(
        self, record: FightRecord, folder: Path, stored: StoredRecord | None = None
    ) -> None:
        """A fight that has no file yet gets one in `folder` when it is first saved."""
        self.record, self.folder, self.stored = record, folder, stored
        self._lines: list[bytes] = []
        self._saved = 0  # how many of the lines the file holds
        self._size = -1  # of the file, as it was left
        self.line = 0  # the number of the line that is being read

    @property
    def is_saved(self) -> bool:
        return self._saved == len(self._lines)

    def read(self) -> Iterator[Data]:
        """Yields what each whole line of the file's history holds. `line` follows along."""
        assert self.stored
        self._lines = _whole_lines(records.history_of(self.stored.path))
        self._saved = len(self._lines)
        for number, text in enumerate(self._lines, self.stored.text.count("\n") + 2):
            self.line = number
            if text.strip():
                yield json.loads(text.strip().removeprefix(b"-"))

    def add(self, entry: Data) -> None:
        self._lines.append(_ITEM + json.dumps(entry, separators=(", ", ": ")).encode() + b"\n")

    def save(self) -> None:
        """Writes the lines that the file lacks. A failure leaves the file as it was."""
        if self.stored and (size := self._size_if_ours(self.stored.path)) is not None:
            new = b"".join(self._lines[self._saved :])
            disk.append_bytes(self.stored.path, size, new)
            self._saved, self._size = len(self._lines), size + len(new)
        elif self.stored and self._may_be_rewritten(self.stored):
            self.save_as(self.stored.path)
        else:  # it is new, or someone else has played on in its file
            disk.make_folder(self.folder)
            self.save_as(disk.free_path(self.folder, self.record.name))

    def save_as(self, path: Path) -> None:
        text = self.stored.text if self.stored else records.to_text(self.record)
        text += "" if text.endswith("\n") else "\n"
        data = b"".join([text.encode(), HISTORY_LINE, b"\n", *self._lines])
        disk.write_bytes(path, data)
        self.stored = StoredRecord(path, self.record, text)
        self._saved, self._size = len(self._lines), len(data)

    def follow(self, stored: StoredRecord) -> None:
        """Takes up the file after it has been renamed."""
        assert isinstance(stored.record, FightRecord)
        self.record, self.stored = stored.record, stored

    def _size_if_ours(self, path: Path) -> int | None:
        """The bytes of the file to keep, if it ends with the history that was saved."""
        if not (self._saved and os.path.isfile(path)):
            return None
        with disk.reading(path):
            size = path.stat().st_size
        if size == self._size:
            return size
        history = records.history_of(path)
        unfinished = len(history.rpartition(b"\n")[2])
        return size - unfinished if _whole_lines(history) == self._lines[: self._saved] else None

    def _may_be_rewritten(self, stored: StoredRecord) -> bool:
        """True if the file has gone, or is still as it was typed."""
        if not os.path.exists(stored.path):
            return os.path.isdir(stored.path.parent)
        is_typed = not _whole_lines(records.history_of(stored.path))
        return is_typed and records.read_text(stored.path) == stored.text


def _whole_lines(history: bytes) -> list[bytes]:
    return [line + b"\n" for line in history.split(b"\n")[1:-1]]
