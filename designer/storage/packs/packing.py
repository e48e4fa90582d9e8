"""Makes a pack from a record and the files that it names."""

from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from designer.i18n import mark, tr
from designer.model import shipped
from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress
from designer.model.record import Record
from designer.model.shipped import is_shipped
from designer.storage import disk, portraits, records
from designer.storage.lookup import Library
from designer.storage.packs.contents import MANIFEST, Manifest, check_size
from designer.storage.records import StoredRecord


class Packed(NamedTuple):
    data: bytes
    warnings: list[str]
    records: list[Record]
    pictures: int


def pack(
    library: Library,
    record: Record,
    folder: Path,
    like: StoredRecord | None,
    progress: Progress = no_progress,
) -> Packed:
    """Packs a record whose references start from `folder`. It keeps the comments of `like`."""
    if record.type == "fight":
        raise InputError(tr("a fight cannot be packed; pack its encounter or its adventure"))
    packer = _Packer(library, progress)
    first = packer.add(record, folder, like)
    manifest = Manifest(first=first, shipped=packer.shipped)
    files = {MANIFEST: manifest.model_dump_json(indent=2).encode()} | packer.files
    with ZipFile(stream := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so that it repeats
    warnings, pictures = (
        list(dict.fromkeys(packer.warnings)),
        len(packer.files) - len(packer.records),
    )
    return Packed(stream.getvalue(), warnings, packer.records, pictures)


class _Packer:
    def __init__(self, library: Library, progress: Progress) -> None:
        self.library, self.progress = library, progress
        self.files: dict[str, bytes] = {}
        self.records: list[Record] = []
        self.shipped: dict[str, str] = {}
        self.warnings: list[str] = []
        self._names: dict[Path, str] = {}  # in the pack, of the files that it has
        self._size = 0

    def add(self, record: Record, folder: Path, like: StoredRecord | None) -> str:
        """Adds a record and all that it names, and returns its reference within the pack."""
        self.progress(0)
        name = self._free_name("", like.path.stem if like else record.name, ".yaml")
        stem = Path(name).stem
        if like:
            self._names[like.path.resolve()] = stem
        self.records.append(record)
        moved = record.with_references(partial(self._add_reference, folder, like))
        moved = portraits.with_images(moved, partial(self._add_picture, folder))
        self._keep(name, records.verified_text(moved, Path(name), like).encode())
        return stem

    def _add_reference(self, folder: Path, owner: StoredRecord | None, reference: str) -> str:
        try:
            self.library.fetch(reference, folder)
        except InputError as error:
            raise error.in_file(owner.path) if owner else error from None
        path = self.library.find(reference, folder)
        assert path
        if path.resolve() not in self._names:
            stored = records.load_as_written(path)
            stem = self.add(stored.record, path.parent, stored)
            if is_shipped(path):
                self.shipped[stem] = (
                    path.resolve().relative_to(shipped.BESTIARY).with_suffix("").as_posix()
                )
        return self._names[path.resolve()]

    def _add_picture(self, folder: Path, part: Any) -> str:
        """A picture from outside the library is never packed, since a file could name any."""
        path = portraits.path_of(part, folder)
        assert path
        if portraits.warning(part, folder, self.library.folder):
            message = mark("The picture {path} is left out, because it is outside the library.")
        elif not _is_a_picture(path):
            message = mark("The picture {path} is left out, because it cannot be read.")
        else:
            if path.resolve() not in self._names:
                name = self._free_name(f"{portraits.FOLDER}/", path.stem, path.suffix.lower())
                self._names[path.resolve()] = name
                self._keep(name, disk.read_bytes(path, portraits.MAX_IMAGE_BYTES))
            return self._names[path.resolve()]
        self.warnings.append(tr(message, path=path))
        return ""

    def _free_name(self, folder: str, stem: str, suffix: str) -> str:
        names = (folder + path.name for path in disk.numbered(Path(), disk.file_stem(stem), suffix))
        name = next(name for name in names if name not in self.files)
        self.files[name] = b""
        return name

    def _keep(self, name: str, data: bytes) -> None:
        self.files[name], self._size = data, self._size + len(data)
        check_size(len(self.files) + 1, self._size)


def _is_a_picture(path: Path) -> bool:
    try:
        portraits.load(path, longest=64)
    except InputError:
        return False
    return path.suffix.lower() in portraits.SUFFIXES
