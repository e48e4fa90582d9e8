"""Finds the user's library, and keeps settings between runs."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

import platformdirs
from pydantic import TypeAdapter, ValidationError

from designer.i18n import tr
from designer.model.errors import InputError
from designer.storage import disk

T = TypeVar("T")

APP = "Creature Designer"
_notices = SimpleQueue[str]()


def library_folder(given: Path | None = None) -> Path:
    chosen = (
        given or os.environ.get("CREATURE_DESIGNER_LIBRARY") or setting("window", "library", str)
    )
    return Path(os.path.expanduser(chosen or platformdirs.user_documents_path() / APP)).absolute()


def state_folder() -> Path:
    """The folder for settings, drafts and the index, which do not belong in a synced library."""
    chosen = os.environ.get("CREATURE_DESIGNER_STATE")
    return Path(chosen or platformdirs.user_data_path("creature-designer", appauthor=False))


def recall(name: str) -> dict[str, Any]:
    """The settings in one settings file, unchecked."""
    try:
        return TypeAdapter(dict[str, Any]).validate_python(json.loads(_file(name).read_bytes()))
    except OSError:
        return {}
    except (ValueError, RecursionError):
        forget(name)
        return {}


def setting(name: str, key: str, shape: type[T]) -> T | None:
    """A setting's value, or None.

    A value of the wrong type is set aside, and the others are kept.
    """
    values = recall(name)
    try:
        return TypeAdapter(shape).validate_python(values[key]) if key in values else None
    except ValidationError:
        set_aside(
            _file(name), tr("The setting “{key}” was damaged, and is back at its default.", key=key)
        )
        _write(name, {other: value for other, value in values.items() if other != key})
        return None


def remember(name: str, values: dict[str, Any]) -> None:
    _write(name, recall(name) | values)


def forget(name: str) -> None:
    set_aside(
        _file(name),
        tr("The {name} settings were damaged, and are back at their defaults.", name=name),
    )


def set_aside(file: Path, notice: str) -> None:
    """Moves a damaged state file out of the way, and queues a notice for the user."""
    kept = disk.free_path(state_folder() / "set-aside", file.stem, suffix=file.suffix)
    with suppress(OSError, InputError):
        disk.make_folder(kept.parent)
        shutil.move(file, kept)
        _notices.put(tr("{notice} The old file is now {path}", notice=notice, path=kept))


def notify_once(key: str, sentence: str) -> None:
    """Queues a notice for the user, unless an earlier run has already shown it."""
    if (setting("told", key, str) or "") != sentence:
        remember("told", {key: sentence})
        if sentence:
            _notices.put(sentence)


def take_notices() -> list[str]:
    """Returns the queued notices, and empties the queue."""
    return [_notices.get() for _ in range(_notices.qsize())]


def _file(name: str) -> Path:
    return state_folder() / f"{name}.json"


def _write(name: str, values: dict[str, Any]) -> None:
    with suppress(InputError):  # losing them costs nothing but convenience
        disk.make_folder(state_folder())
        disk.write_bytes(_file(name), json.dumps(values, indent=2).encode())
