"""Reads a pack, and refuses one that is damaged, too large, or names anything outside itself."""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from pydantic import ValidationError

from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.fields import quoted
from designer.model.progress import Progress, map_with_progress, no_progress
from designer.model.record import FORMAT
from designer.storage import disk, portraits, records
from designer.storage.packs.contents import MANIFEST, Manifest, check_size
from designer.storage.records import StoredRecord

_STEM = "[a-z0-9][a-z0-9-]{0,79}"
_RECORD, _PICTURE = (
    re.compile(rf"({_STEM})\.yaml"),
    re.compile(rf"images/({_STEM})({'|'.join(map(re.escape, portraits.SUFFIXES))})"),
)


@dataclass(frozen=True)
class Pack:
    manifest: Manifest
    records: dict[str, StoredRecord]  # by their references within the pack
    pictures: dict[str, bytes]

    @property
    def name(self) -> str:
        return self.records[self.manifest.first].record.name


def read(path: Path, progress: Progress = no_progress) -> Pack:
    try:
        files = _unzipped(path)
        manifest = _manifest(files.pop(MANIFEST, b""))
        pictures = {name: data for name, data in files.items() if _PICTURE.fullmatch(name)}

        def load(name: str) -> StoredRecord:
            text = disk.decode(files[name], path / name)
            return StoredRecord(Path(name), records.from_text(text, str(path / name)), text)

        loaded = map_with_progress(load, [name for name in files if name not in pictures], progress)
        pack = Pack(manifest, {stored.path.stem: stored for stored in loaded}, pictures)
        _check_references(pack)
    except InputError as error:
        raise error.in_file(path) from None
    return pack


def _unzipped(path: Path) -> dict[str, bytes]:
    """The sizes are checked first. `zipfile` never gives more than the size that a file claims."""
    try:
        with disk.reading(path), ZipFile(path) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            check_size(len(entries), sum(entry.file_size for entry in entries))
            for entry in entries:
                _check_entry(entry.filename, entry.file_size)
            return {entry.filename: archive.read(entry) for entry in entries}
    except (BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError, ValueError):
        raise InputError(tr("this is not a whole pack; ask for it to be sent again")) from None


def _check_entry(name: str, size: int) -> None:
    match = _RECORD.fullmatch(name) or _PICTURE.fullmatch(name)
    if name != MANIFEST and (not match or disk.is_device_name(match[1])):
        raise InputError(tr("a pack may not hold a file called {name}", name=quoted(name)))
    if size > (portraits.MAX_IMAGE_BYTES if _PICTURE.fullmatch(name) else records.MAX_RECORD_BYTES):
        raise InputError(tr("the file {name} in the pack is too large", name=quoted(name)))


def _manifest(data: bytes) -> Manifest:
    try:
        manifest = Manifest.model_validate_json(data)
    except ValidationError:
        raise InputError(tr("this is not a whole pack; ask for it to be sent again")) from None
    if manifest.format > FORMAT:
        raise InputError(tr("this pack was made by a newer version; update Creature Designer"))
    return manifest


def _check_references(pack: Pack) -> None:
    """A pack that named a file outside itself could put the reader's own files on paper."""
    needed = [pack.manifest.first, *pack.manifest.shipped]

    def note_picture(part: Any) -> str:
        needed.append(part.image)
        return str(part.image)

    for stored in pack.records.values():
        needed += stored.record.references()
        portraits.with_images(stored.record, note_picture)
    if missing := [
        name for name in needed if name not in pack.records and name not in pack.pictures
    ]:
        raise InputError(tr("the pack names {name}, but does not hold it", name=quoted(missing[0])))
    if pack.manifest.first not in pack.records:
        raise InputError(tr("this is not a whole pack; ask for it to be sent again"))
