"""The miniatures that the referee owns, kept in the library so that they travel with it."""

from functools import partial
from pathlib import Path

from designer.analysis.search.limits import Miniatures
from designer.model.base import as_data, build
from designer.storage import disk, records
from designer.storage.yaml import writing

FILE = ".miniatures.yaml"  # hidden, so that it is not read as a record


def load(library: Path) -> Miniatures:
    if not (path := library / FILE).exists():
        return Miniatures()
    return records.parsed(records.read_text(path), str(path), partial(build, Miniatures))


def save(library: Path, miniatures: Miniatures) -> None:
    disk.make_folder(library)
    disk.write_bytes(library / FILE, writing.block(as_data(miniatures)).encode())
