"""Puts a pack into a new folder of the library, so that it can replace nothing."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from designer.model.progress import Progress, no_progress
from designer.model.record import Record
from designer.model.shipped import is_shipped
from designer.storage import disk, portraits, records
from designer.storage.changes import FileChange
from designer.storage.index import Entry
from designer.storage.lookup import THEMES, Library
from designer.storage.packs.reading import Pack

# A pack in a folder of one of these names would be passed over, or would hide shipped creatures.
_NOT_FREE = (THEMES, portraits.FOLDER, "d20", "sage", "maps")


class Arrival(Enum):
    NEW = auto()
    SHIPPED = auto()  # the bestiary has the very same, so that is used
    SAME = auto()  # the referee has one like it
    CLASH = auto()  # the referee has another of that name


class Item(NamedTuple):
    record: Record
    arrival: Arrival
    own: Path | None = None  # the referee's namesake


@dataclass(frozen=True)
class Unpacking:
    """What unpacking would do. Nothing is written until `carry_out`."""

    items: list[Item]
    folder: Path
    files: dict[str, bytes]
    first: Path
    pictures: int

    @property
    def is_already_there(self) -> bool:
        return os.path.exists(self.folder)

    def carry_out(self, progress: Progress = no_progress) -> Path:
        """Writes all of the files or none, and returns the path of the adventure."""
        if not _holds(self.folder, self.files):
            change = FileChange()
            for name, data in self.files.items():
                change.write(self.folder / name, data)
            change.carry_out(progress)
        return self.first


def plan(pack: Pack, library: Library, into: Path, entries: Iterable[Entry]) -> Unpacking:
    """`entries` are the referee's own files, among which namesakes are looked for."""
    reused = _same_as_shipped(pack, library)
    own = {(e.type, e.system, e.name.casefold()): e.path for e in entries if not e.is_shipped}
    items, files = [], dict(pack.pictures)
    for stem, stored in pack.records.items():
        record = stored.record.with_references(lambda name: reused.get(name, name))
        if stem in reused:
            items.append(Item(record, Arrival.SHIPPED))
            continue
        files[stored.path.name] = records.verified_text(record, stored.path, stored).encode()
        namesake = own.get((record.type, record.system, record.name.casefold()))
        items.append(Item(record, _compared_with_namesake(record, namesake), namesake))
    folders = disk.numbered(into, disk.file_stem(pack.name), "")
    folder = next(
        path
        for path in folders
        if path.name not in _NOT_FREE and (not os.path.lexists(path) or _holds(path, files))
    )
    return Unpacking(
        items, folder, files, folder / f"{pack.manifest.first}.yaml", len(pack.pictures)
    )


def _same_as_shipped(pack: Pack, library: Library) -> dict[str, str]:
    """The bestiary's reference for each record that it has unchanged, with all that it names."""
    references, same = pack.manifest.shipped, {}
    for stem, reference in references.items():
        path = library.find(reference) if stem in pack.records else None
        if path and is_shipped(path) and stem != pack.manifest.first:
            theirs = pack.records[stem].record.with_references(lambda n: references.get(n, n))
            if theirs == records.load_as_written(path).record:
                same[stem] = reference
    while broken := [s for s in same if not set(pack.records[s].record.references()) <= set(same)]:
        del same[broken[0]]
    return same


def _compared_with_namesake(record: Record, namesake: Path | None) -> Arrival:
    if not (own := namesake and records.try_load(namesake)):
        return Arrival.NEW
    return Arrival.SAME if _without_paths(own.record) == _without_paths(record) else Arrival.CLASH


def _without_paths(record: Record) -> Record:
    plain = record.with_references(lambda reference: Path(reference).name)
    return portraits.with_images(plain, lambda part: Path(part.image).name)


def _holds(folder: Path, files: dict[str, bytes]) -> bool:
    with disk.reading(folder):
        paths = {folder / name: data for name, data in files.items()}
        return all(
            os.path.isfile(path) and path.read_bytes() == data for path, data in paths.items()
        )
