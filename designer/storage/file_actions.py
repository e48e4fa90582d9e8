"""Saves a record in another place, and duplicates and deletes files."""

from collections.abc import Sequence
from pathlib import Path

from designer.i18n import tr
from designer.model.base import with_value
from designer.model.progress import Progress, map_with_progress, no_progress, sub_progress
from designer.model.record import Record
from designer.model.shipped import is_shipped
from designer.storage import disk, portraits, records
from designer.storage.changes import FileChange
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord


def moved(library: Library, record: Record, old: Path | None, new: Path) -> Record:
    """The record for a file in another folder, with its portrait and references adjusted."""
    with_portrait = portraits.moved(record, old, new, library.folder)
    return with_portrait.with_references(lambda reference: library.rebased(reference, old, new))


def save_as(
    library: Library, record: Record, path: Path, home: Path, like: StoredRecord | None
) -> StoredRecord:
    """Saves a record at a new path. Its portrait and references are now relative to `home`."""
    if is_shipped(path):
        raise disk.refuse(path, tr("the shipped bestiary is read-only; save it in your library"))
    disk.require_folder(path)  # first, because copying a portrait would create the folder
    return records.save(moved(library, record, home, path.parent), path, like, force=True)


def duplicate(
    library: Library, paths: Sequence[Path], progress: Progress = no_progress
) -> list[StoredRecord]:
    change, taken = FileChange(), set[Path]()

    def plan_copy(path: Path) -> StoredRecord:
        stored = records.load(path)
        folder = library.folder if is_shipped(path) else path.parent
        copy = with_value(
            stored.record, ("name",), tr("{name} copy", name=stored.record.name[:190])
        )
        taken.add(target := disk.free_path(folder, copy.name, taken))
        return records.plan_save(change, moved(library, copy, path.parent, folder), target, stored)

    copies = map_with_progress(plan_copy, paths, sub_progress(progress, 0, 0.7))
    change.carry_out(sub_progress(progress, 0.7, 1))
    return copies


def trash(paths: Sequence[Path], progress: Progress = no_progress) -> Sequence[Path]:
    import send2trash

    change = FileChange()
    for path in paths:
        with disk.reading(path):
            change.remove(path, path.read_bytes(), by=send2trash.send2trash)
    change.carry_out(progress)
    return paths


def save_new(library: Library, record: Record) -> StoredRecord:
    """Saves a record in the library, in a new file that is named after it."""
    disk.make_folder(library.folder)
    return records.save(record, disk.free_path(library.folder, record.name))
