"""The miniatures that the referee owns, kept in the library so that they travel with it."""

from functools import partial
from pathlib import Path

from designer.core.model import as_data, build
from designer.library import disk, records
from designer.library.yaml import writing
from designer.odds.search.limits import Miniatures

FILE = ".miniatures.yaml"  # hidden, since it is no record


def load(library: Path) -> Miniatures:
    if not (path := library / FILE).exists():
        return Miniatures()
    return records.parsed(records.read_text(path), str(path), partial(build, Miniatures))


def save(library: Path, miniatures: Miniatures) -> None:
    disk.make_folder(library)
    disk.write_bytes(library / FILE, writing.block(as_data(miniatures)).encode())
