"""Loads records from YAML files, and saves them."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from designer.encounter.adventures import Adventure
from designer.encounter.fights import FightRecord
from designer.encounter.maps import Map
from designer.encounter.models import Encounter
from designer.games.registry import GAMES
from designer.games.variants import variant_model
from designer.i18n import language, mark, tr
from designer.model.base import as_data, build
from designer.model.errors import InputError, Problem
from designer.model.fields import EnumField, FieldType, IntField, closest_match, normalize_key
from designer.model.links import REFERENCE
from designer.model.record import FORMAT, SYSTEMS, Record, RecordType
from designer.model.shipped import is_shipped
from designer.model.translating import translated
from designer.storage import disk
from designer.storage.changes import FileChange, FileConflict
from designer.storage.yaml import parsing, patching, writing

T = TypeVar("T")

MAX_RECORD_BYTES = 128 * disk.KB
MAX_FIGHT_BYTES = 64 * disk.MB
# In a fight's file, all that follows this line is its history. It is too long to parse as YAML.
HISTORY_LINE = b"history:  # The tracker adds a line for each step. Do not edit these."
TYPES = EnumField(tuple(map(str, RecordType)))
MODELS: dict[tuple[str, str], type[Record]] = {
    **{("creature", system): game.creature_model for system, game in GAMES.items()},
    **{("party", system): game.party_model for system, game in GAMES.items()},
    **{("encounter", system): Encounter for system in GAMES},
    **{("adventure", system): Adventure for system in GAMES},
    **{("fight", system): FightRecord for system in GAMES},
    ("map", ""): Map,
}
_NOT_A_RECORD = mark(
    "this is not a creature, party, encounter, adventure or map; write keys, like “name: Orc”"
)
# A saved file has these keys first and last. Between them, plain values come before lists.
_LEADING = (
    *("format", "type", "system", "name", "based_on", "remove", "templates"),
    *("family", "role", "theme", "tags", "emblem", "tier", "level", "size"),
)
_TRAILING = (
    "comments",
    "description",
    "treasure",
    "image",
    "image_crop",
    "notes",
    "sage",
    "original",
)


@dataclass(frozen=True)
class StoredRecord:
    """A record, and the file as it was when the record was read or written."""

    path: Path
    record: Record
    text: str
    warnings: tuple[Problem, ...] = field(default=(), compare=False)  # text that may have been cut

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems, each with this file's path and the line of its field."""
        return _located(problems, parsing.parse(self.text), str(self.path))

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Gives this file's path and line to any error that is raised inside the block."""
        try:
            yield
        except InputError as error:
            raise InputError(*self.located(error.problems)) from None


def read_text(path: Path) -> str:
    return disk.decode(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    """A record's file, without the history if it is a fight."""
    return disk.read_bytes(path, MAX_RECORD_BYTES, until=HISTORY_LINE)


def history_of(path: Path) -> bytes:
    """The history at the end of a fight's file, from its heading on. Empty if it has none."""
    _, heading, lines = disk.read_bytes(path, MAX_FIGHT_BYTES).partition(HISTORY_LINE)
    return heading + lines


def _with_history(text: str, like: StoredRecord | None) -> bytes:
    """The bytes of a file. A fight that is renamed or copied keeps its history."""
    has_history = like and like.record.type == "fight" and os.path.exists(like.path)
    return text.encode() + (history_of(like.path) if like and has_history else b"")


def load(path: Path) -> StoredRecord:
    stored = load_as_written(path)
    return replace(stored, record=as_shown(stored.record, path))


def as_shown(record: Record, path: Path) -> Record:
    """A shipped record in the current language. Any other is left as it was written."""
    return translated(record) if language().bestiary and is_shipped(path) else record


def load_as_written(path: Path) -> StoredRecord:
    text = read_text(path)
    root = _tree(text, str(path))
    cut_short = root.warnings() if " #" in text else ()
    warnings = tuple(replace(warning, file=str(path)) for warning in cut_short)
    return StoredRecord(path, _build(root, str(path), from_data), text, warnings)


def from_text(text: str, file: str = "") -> Record:
    return parsed(text, file, from_data)


def parsed(text: str, file: str, make: Callable[[Any], T]) -> T:
    """Builds an object from YAML with `make`. Errors give the file and line."""
    return _build(_tree(text, file), file, make)


def _tree(text: str, file: str) -> parsing.YamlNode:
    try:
        return parsing.parse(text)
    except InputError as error:
        raise error.in_file(file) from None


def _build(root: parsing.YamlNode, file: str, make: Callable[[Any], T]) -> T:
    try:
        return make(root.value)
    except InputError as error:
        raise InputError(*_located(error.problems, root, file)) from None


def from_data(data: Any) -> Record:
    if not isinstance(data, dict):
        raise InputError(tr(_NOT_A_RECORD))
    keys = {normalize_key(key): value for key, value in data.items()}
    if (version := _header(keys, "format", IntField(1, 10**9), 1)) > FORMAT:
        message = tr(
            "{version} is newer than this version reads ({newest}); update Creature Designer",
            version=version,
            newest=FORMAT,
        )
        raise InputError(Problem(message, ("format",)))
    if normalize_key(keys.get("type")) == "catalogue":
        message = tr("a catalogue is not opened; put it in your library as NAME.catalogue.yaml")
        raise InputError(Problem(message, ("type",)))
    kind = _header(keys, "type", TYPES, "creature")
    if kind == "map":
        return build(Map, data)
    system = _header(keys, "system", SYSTEMS, None)
    if kind == "creature" and _header(keys, "based_on", REFERENCE, False):
        return build(variant_model(system), data)
    return build(MODELS[kind, system], data)


def _header(keys: dict[str, Any], key: str, kind: FieldType, default: Any) -> Any:
    if keys.get(key) is None and (typo := _misspelling_of(key, frozenset(keys))):
        raise InputError(Problem(tr("unknown key; did you mean {key}?", key=key), (typo,)))
    if keys.get(key) is None and default is not None:
        return default
    if key not in keys and isinstance(kind, EnumField):
        message = tr("this is required; use one of: {words}", words=", ".join(kind.words))
        raise InputError(Problem(message, (key,)))
    try:
        return kind.read(keys.get(key) or "")
    except ValueError as error:
        raise InputError(Problem(str(error), (key,))) from None


@lru_cache(maxsize=512)
def _misspelling_of(key: str, keys: frozenset[str]) -> str | None:
    return closest_match(key, keys - {key}, likeness=0.75)


def _located(problems: Iterable[Problem], root: parsing.YamlNode, file: str) -> list[Problem]:
    return [p if p.file else replace(root.locate(p), file=file) for p in problems]


def to_data(record: Record) -> dict[str, Any]:
    data = as_data(record)
    middle = [key for key in data if key not in _LEADING + _TRAILING]
    middle.sort(key=lambda key: isinstance(data[key], list))
    return {key: data[key] for key in (*_LEADING, *middle, *_TRAILING) if key in data}


def to_text(record: Record, like: StoredRecord | None = None) -> str:
    """The record as YAML, keeping the comments and layout of the file `like` where possible."""
    if like is None:
        return writing.block(to_data(record))
    before = like.text.replace("\r\n", "\n").replace("\r", "\n")
    with suppress(InputError):
        text = patching.patched(before, like.record, record)
        if from_text(text) == record:
            return text.replace("\n", "\r\n") if "\r\n" in like.text else text
    # The layout is too odd to patch, so the file is written afresh under its old comments.
    return "".join(f"{line}\n" for line in patching.comments_in(before)) + to_text(record)


def save(
    record: Record, path: Path, like: StoredRecord | None = None, force: bool = False
) -> StoredRecord:
    if like and like.path == path and not force:
        bytes_of(like)
    text = verified_text(record, path, like)
    disk.write_bytes(path, _with_history(text, like))
    return StoredRecord(path, record, text)


def plan_save(
    change: FileChange,
    record: Record,
    path: Path,
    like: StoredRecord | None = None,
    force: bool = False,
) -> StoredRecord:
    """Adds a save to a change. Unless forced, it replaces only the unchanged file `like`."""
    over = None
    if force and os.path.exists(path):
        with disk.reading(path):
            over = path.read_bytes()
    elif like and like.path == path:
        over = bytes_of(like)
    text = verified_text(record, path, like)
    change.write(path, _with_history(text, like), over)
    return StoredRecord(path, record, text)


def bytes_of(stored: StoredRecord) -> bytes | None:
    """The bytes of a record's file, or None if it is gone.

    Raises FileConflict if it has changed.
    """
    if not os.path.exists(stored.path):
        return None
    data = read_bytes(stored.path)
    if disk.decode(data, stored.path) != stored.text:
        raise FileConflict.at(stored.path)
    return data + (history_of(stored.path) if stored.record.type == "fight" else b"")


def within_limit(text: str, path: Path) -> bytes:
    if len(data := text.encode()) > MAX_RECORD_BYTES:
        message = mark("this would pass the limit of {limit} KB; cut some text")
        raise disk.refuse(path, tr(message, limit=MAX_RECORD_BYTES // disk.KB))
    return data


def verified_text(record: Record, path: Path, like: StoredRecord | None) -> str:
    """The record as YAML, checked to be within the size limit and to read back the same."""
    within_limit(text := to_text(record, like), path)
    with suppress(InputError):
        if from_text(text) == record:
            return text
    raise disk.refuse(path, tr("this would not read back the same, so the file was left as it is"))


def try_load(path: Path) -> StoredRecord | None:
    """Loads a file in a worker, or returns None: an error would lose its file and line there."""
    with suppress(InputError):
        return load(path)
    return None
