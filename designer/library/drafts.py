"""Unsaved edits, kept on disk so that they survive a crash."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from designer.core.problems import Refusal
from designer.core.record import Record
from designer.library import disk, records
from designer.library.records import Stored

SUFFIX = ".json"


@dataclass(frozen=True)
class Draft:
    file: Path
    record: Record
    stored: Stored | None  # the file as it was when the edit began, so that a clash still shows


def keep(file: Path, record: Record, stored: Stored | None) -> None:
    base = {"path": str(stored.path), "text": stored.text} if stored else None
    disk.make_folder(file.parent)
    disk.write_bytes(file, json.dumps({"record": records.to_data(record), "base": base}).encode())


def discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def left_in(folder: Path) -> list[Draft]:
    """One that cannot be read is left where it is."""
    found = []
    for file in sorted(folder.glob(f"*{SUFFIX}")):
        with suppress(OSError, ValueError, KeyError, TypeError, Refusal):
            data = json.loads(file.read_bytes())
            base = data["base"]
            stored = base and Stored(
                Path(base["path"]), records.from_text(base["text"]), base["text"]
            )
            found.append(Draft(file, records.from_data(data["record"]), stored))
    return found
