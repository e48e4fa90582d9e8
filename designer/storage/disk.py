"""Reading and writing bytes, with errors that a referee can act on."""

import os
import platform
import shutil
import time
import uuid
import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path

from designer.model.errors import InputError, Problem

YAML_SUFFIXES = (".yaml", ".yml")
KB = 1024
MB = 1024 * KB
_SPARE_SECONDS = 30
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_files_read = ContextVar[set[Path] | None]("files_read", default=None)


def refuse(path: Path, message: str) -> InputError:
    return InputError(Problem(message, file=str(path)))


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refuse(path, f"cannot {doing}: {(error.strerror or str(error)).lower()}") from None


@contextmanager
def recording_reads() -> Iterator[set[Path]]:
    """Collects the path of every file that is read inside the block."""
    token = _files_read.set(paths := set[Path]())
    try:
        yield paths
    finally:
        _files_read.reset(token)


def read_bytes(path: Path, limit: int) -> bytes:
    if (recorded := _files_read.get()) is not None:
        recorded.add(path)
    with explained(path, "read it"), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        raise refuse(path, f"the file is too large; the limit is {size}")
    return data


def decode(data: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes

    # In our order, not by its guess at the language: that garbles short names.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    if not readings:
        raise refuse(path, "this is not text in UTF-8, UTF-16 or Windows-1252")
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))


def require_folder(path: Path) -> None:
    if not os.path.isdir(_through_links(path).parent):
        raise refuse(path, f"cannot write it: there is no folder {path.parent}")


def write_bytes(path: Path, data: bytes) -> None:
    """All or nothing: a failure leaves the old file whole."""
    clear_spares(_through_links(path).parent)
    with spare_for(path, data) as spare:
        put_in_place(spare, path)


@contextmanager
def spare_for(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside this one that holds the data, until it is put in place or let go."""
    target = _through_links(path)
    require_folder(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise refuse(path, "cannot write it: this is not an ordinary file")
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise refuse(path, "cannot write it: the file is read-only")
    spare = target.with_name(f"{_spare_prefix()}{os.getpid()}-{uuid.uuid4().hex}.tmp")
    try:
        with explained(path, "write it"):
            with spare.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, spare)
        yield spare
    finally:
        with suppress(OSError):
            spare.unlink()


def put_in_place(spare: Path, path: Path) -> None:
    with explained(path, "write it"):
        spare.replace(_through_links(path))


def clear_spares(folder: Path, pattern: str = ".creature-designer-*.tmp") -> None:
    """Deletes the temporary files that a killed save left in a folder."""
    with suppress(OSError):
        spares = list(folder.glob(pattern))
        # A recent one may be another program's, which is still saving a batch of them.
        is_idle = all(time.time() - spare.stat().st_mtime > _SPARE_SECONDS for spare in spares)
        for spare in spares:
            if is_idle or _writer_has_died(spare):
                spare.unlink()


def _spare_prefix() -> str:
    """It differs between computers, since a synced folder holds other computers' files too."""
    return f".creature-designer-{zlib.crc32(os.fsencode(platform.node())):x}-"


def _writer_has_died(spare: Path) -> bool:
    process = spare.name.removeprefix(_spare_prefix()).partition("-")[0]
    if os.name != "posix" or not process.isdecimal():  # Windows has no signal that only asks
        return False
    try:
        os.kill(int(process), 0)
    except (OSError, OverflowError) as error:
        return isinstance(error, ProcessLookupError)
    return False


def _through_links(path: Path) -> Path:
    """Where to write so that a link survives."""
    return Path(os.path.realpath(path))


def make_folder(folder: Path) -> None:
    with explained(folder, "make this folder"):
        folder.mkdir(parents=True, exist_ok=True)


def file_stem(name: str) -> str:
    """A name that is safe as a file's on any system."""
    from slugify import slugify

    stem = slugify(name, max_length=60, replacements=[("'", ""), ("’", "")]) or "unnamed"
    devices = ("con", "prn", "aux", "nul", *(f"{d}{n}" for d in ("com", "lpt") for n in range(10)))
    return f"{stem}-1" if stem in devices else stem


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    return (folder / (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix) for n in count(1))


def free_path(folder: Path, name: str, taken: Container[Path] = (), suffix: str = ".yaml") -> Path:
    """One whose stem no file there has, so that a reference to either stays clear."""
    alike = YAML_SUFFIXES if suffix in YAML_SUFFIXES else (suffix,)
    stems = {path.stem.casefold() for path in folder.glob("*.*") if path.suffix.lower() in alike}
    paths = numbered(folder, file_stem(name), suffix)
    return next(path for path in paths if path.stem not in stems and path not in taken)


def relative(path: Path, folder: Path) -> Path:
    """The way from a folder to a file, or the whole path if they are on different drives."""
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve()))
    except ValueError:
        return path.absolute()
