"""Unsaved edits, kept on disk so that they survive a crash."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.record import Record
from designer.storage import disk, records, settings
from designer.storage.records import StoredRecord

SUFFIX = ".json"


@dataclass(frozen=True)
class Draft:
    file: Path
    record: Record
    stored: StoredRecord | None  # the file when the edit began, so that a conflict is still found


def save(file: Path, record: Record, stored: StoredRecord | None) -> None:
    base = {"path": str(stored.path), "text": stored.text} if stored else None
    disk.make_folder(file.parent)
    disk.write_bytes(file, json.dumps({"record": records.to_data(record), "base": base}).encode())


def discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def load_all(folder: Path) -> list[Draft]:
    drafts = []
    for file in sorted(folder.glob(f"*{SUFFIX}")):
        try:
            drafts.append(_read(file))
        except (OSError, ValueError, KeyError, TypeError, RecursionError, InputError):
            settings.set_aside(file, tr("Unsaved edits from an earlier run could not be read."))
    return drafts


def _read(file: Path) -> Draft:
    data = json.loads(file.read_bytes())
    base = TypeAdapter(dict[str, str] | None).validate_python(data["base"])
    stored = (
        StoredRecord(Path(base["path"]), records.from_text(base["text"]), base["text"])
        if base
        else None
    )
    return Draft(file, records.from_data(data["record"]), stored)
