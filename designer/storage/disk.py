"""Reads and writes files, with errors that a referee can act on."""

import errno
import os
import platform
import re
import shutil
import time
import uuid
import zlib
from collections.abc import Container, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path

from designer.i18n import mark, tr
from designer.model.errors import InputError, Problem

YAML_SUFFIXES = (".yaml", ".yml")
KB = 1024
MB = 1024 * KB
_TEMP_FILE_SECONDS = 30
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_REASONS = {  # the system gives these in English only
    errno.ENOENT: mark("no such file or directory"),
    errno.EACCES: mark("permission denied"),
    errno.EISDIR: mark("is a directory"),
    errno.ENOSPC: mark("no space left on device"),
    errno.EROFS: mark("read-only file system"),
}
_files_read = ContextVar[set[Path] | None]("files_read", default=None)


def refuse(path: Path, message: str) -> InputError:
    """An error about a file, for the caller to raise."""
    return InputError(Problem(message, file=str(path)))


@contextmanager
def reporting_os_errors(path: Path, message: str) -> Iterator[None]:
    """Turns an OSError into an InputError. `message` is a marked sentence with a `{reason}`."""
    try:
        yield
    except OSError as error:
        known = _REASONS.get(error.errno or 0)
        reason = tr(known) if known else (error.strerror or str(error)).lower()
        raise refuse(path, tr(message, reason=reason)) from None


def reading(path: Path) -> AbstractContextManager[None]:
    return reporting_os_errors(path, mark("cannot read it: {reason}"))


def writing(path: Path) -> AbstractContextManager[None]:
    return reporting_os_errors(path, mark("cannot write it: {reason}"))


@contextmanager
def recording_reads() -> Iterator[set[Path]]:
    """Collects the path of every file that is read inside the block."""
    token = _files_read.set(paths := set[Path]())
    try:
        yield paths
    finally:
        _files_read.reset(token)


def read_bytes(path: Path, limit: int, until: bytes = b"") -> bytes:
    """A file's bytes, or those that come before `until`. More than `limit` of them are refused."""
    if (recorded := _files_read.get()) is not None:
        recorded.add(path)
    with reading(path), path.open("rb") as file:
        data = file.read(limit + 1)
    data = data.partition(until)[0] if until else data
    if len(data) > limit:
        size = (
            tr("{size} MB", size=limit // MB) if limit >= MB else tr("{size} KB", size=limit // KB)
        )
        raise refuse(path, tr("the file is too large; the limit is {size}", size=size))
    return data


def decode(data: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes

    # We choose by our own order, because the library's guess at the language garbles short names.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    if not readings:
        raise refuse(path, tr("this is not text in UTF-8, UTF-16 or Windows-1252"))
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))


def require_folder(path: Path) -> None:
    if not os.path.isdir(_through_links(path).parent):
        raise refuse(path, tr("cannot write it: there is no folder {folder}", folder=path.parent))


def write_bytes(path: Path, data: bytes) -> None:
    """Writes a file atomically, so that a failure leaves the old file as it was."""
    clear_temp_files(_through_links(path).parent)
    with temp_file_for(path, data) as temp_file:
        replace_with_temp_file(temp_file, path)


def append_bytes(path: Path, size: int, data: bytes) -> None:
    """Puts data after a file's first `size` bytes, safe from a power cut once it returns.

    If it fails, the file is cut back to those bytes.
    """
    with writing(path), path.open("r+b", buffering=0) as file:
        try:
            file.truncate(size)
            file.seek(size)
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)
            raise


@contextmanager
def temp_file_for(path: Path, data: bytes) -> Iterator[Path]:
    """Writes the data to a hidden file beside `path`, which is deleted when the block ends."""
    target = _through_links(path)
    require_folder(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise refuse(path, tr("cannot write it: this is not an ordinary file"))
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise refuse(path, tr("cannot write it: the file is read-only"))
    temp_file = target.with_name(f"{_temp_prefix()}{os.getpid()}-{uuid.uuid4().hex}.tmp")
    try:
        with writing(path):
            with temp_file.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, temp_file)
        yield temp_file
    finally:
        with suppress(OSError):
            temp_file.unlink()


def replace_with_temp_file(temp_file: Path, path: Path) -> None:
    with writing(path):
        temp_file.replace(_through_links(path))


def clear_temp_files(folder: Path) -> None:
    """Deletes the temporary files that a killed save left in a folder."""
    with suppress(OSError):
        temp_files = list(folder.glob(".creature-designer-*.tmp"))
        # A recent file may belong to another process that is still saving a batch.
        is_idle = all(
            time.time() - temp_file.stat().st_mtime > _TEMP_FILE_SECONDS for temp_file in temp_files
        )
        for temp_file in temp_files:
            if is_idle or _writer_has_died(temp_file):
                temp_file.unlink()


def _temp_prefix() -> str:
    """The start of a temporary file's name. It differs between computers that share a folder."""
    return f".creature-designer-{zlib.crc32(os.fsencode(platform.node())):x}-"


def _writer_has_died(temp_file: Path) -> bool:
    process = temp_file.name.removeprefix(_temp_prefix()).partition("-")[0]
    if os.name != "posix" or not process.isdecimal():  # Windows has no signal that only asks
        return False
    try:
        os.kill(int(process), 0)
    except (OSError, OverflowError) as error:
        return isinstance(error, ProcessLookupError)
    return False


def _through_links(path: Path) -> Path:
    """The real path, so that writing does not replace a symbolic link with a file."""
    return Path(os.path.realpath(path))


def make_folder(folder: Path) -> None:
    with reporting_os_errors(folder, mark("cannot make this folder: {reason}")):
        folder.mkdir(parents=True, exist_ok=True)


def file_stem(name: str) -> str:
    """A name that is safe as a file's on any system."""
    from slugify import slugify

    stem = slugify(name, max_length=60, replacements=[("'", ""), ("’", "")]) or "unnamed"
    return f"{stem}-1" if is_device_name(stem) else stem


def is_device_name(stem: str) -> bool:
    """Windows keeps names such as CON for its devices."""
    return bool(re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem))


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    return (folder / (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix) for n in count(1))


def free_path(folder: Path, name: str, taken: Container[Path] = (), suffix: str = ".yaml") -> Path:
    """A path for a new file, whose stem no other file in the folder has."""
    alike = YAML_SUFFIXES if suffix in YAML_SUFFIXES else (suffix,)
    stems = {path.stem.casefold() for path in folder.glob("*.*") if path.suffix.lower() in alike}
    paths = numbered(folder, file_stem(name), suffix)
    return next(path for path in paths if path.stem not in stems and path not in taken)


def relative(path: Path, folder: Path) -> Path:
    """A file's path relative to a folder, or its absolute path if they are on different drives."""
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve()))
    except ValueError:
        return path.absolute()
