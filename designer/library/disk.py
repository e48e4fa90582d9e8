"""Reading and writing bytes, with errors that a referee can act on."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from designer.core.problems import Problem, Refusal

KB = 1024
MB = 1024 * KB
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def refuse(path: Path, message: str) -> Refusal:
    return Refusal(Problem(message, file=str(path)))


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refuse(path, f"cannot {doing}: {(error.strerror or str(error)).lower()}") from None


def read_bytes(path: Path, limit: int) -> bytes:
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
    if not os.path.isdir(Path(os.path.realpath(path)).parent):
        raise refuse(path, f"cannot write it: there is no folder {path.parent}")


def write_bytes(path: Path, data: bytes) -> None:
    """All or nothing: a failure leaves the old file whole."""
    # Through a link, so that the link survives.
    target = Path(os.path.realpath(path))
    require_folder(path)
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise refuse(path, "cannot write it: the file is read-only")
    spare = target.with_name(f".{uuid.uuid4().hex}.tmp")
    with explained(path, "write it"):
        try:
            with spare.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, spare)
            spare.replace(target)
        finally:
            with suppress(OSError):
                spare.unlink()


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
    return (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))


def free_path(folder: Path, name: str, suffix: str = ".yaml") -> Path:
    return next(path for path in numbered(folder, file_stem(name), suffix) if not path.exists())
