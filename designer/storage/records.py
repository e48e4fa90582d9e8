"""Records from files and back."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.games.catalogue import GAMES
from designer.games.variants import variant_model
from designer.model.base import as_data, build
from designer.model.errors import InputError, Problem
from designer.model.fields import EnumField, FieldType, IntField, closest_match, normalize_key
from designer.model.links import REFERENCE
from designer.model.record import FORMAT, SYSTEMS, Record
from designer.storage import disk
from designer.storage.changes import FileChange, FileConflict
from designer.storage.yaml import parsing, patching, writing

T = TypeVar("T")

LIMIT = 128 * disk.KB
TYPES = EnumField(("creature", "party", "encounter", "adventure"))
MODELS: dict[tuple[str, str], type[Record]] = {
    **{("creature", system): game.creature_model for system, game in GAMES.items()},
    **{("party", system): game.party_model for system, game in GAMES.items()},
    **{("encounter", system): Encounter for system in GAMES},
    **{("adventure", system): Adventure for system in GAMES},
}
_LEADING = (
    *("format", "type", "system", "name", "based_on", "remove", "templates"),
    *("family", "tags", "emblem", "tier", "level", "size"),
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
    doubts: tuple[Problem, ...] = field(default=(), compare=False)  # text that may have been cut

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        return _located(problems, parsing.parse(self.text), str(self.path))


def read_text(path: Path) -> str:
    return disk.decode(disk.read_bytes(path, LIMIT), path)


def load(path: Path) -> StoredRecord:
    text = read_text(path)
    root = _tree(text, str(path))
    doubts = tuple(replace(doubt, file=str(path)) for doubt in root.doubts())
    return StoredRecord(path, _made(root, str(path), from_data), text, doubts)


def from_text(text: str, file: str = "") -> Record:
    return parsed(text, file, from_data)


def parsed(text: str, file: str, make: Callable[[Any], T]) -> T:
    """Whatever some YAML describes, or a refusal that gives the file and line."""
    return _made(_tree(text, file), file, make)


def _tree(text: str, file: str) -> parsing.Node:
    try:
        return parsing.parse(text)
    except InputError as refusal:
        raise refusal.in_file(file) from None


def _made(root: parsing.Node, file: str, make: Callable[[Any], T]) -> T:
    try:
        return make(root.value)
    except InputError as refusal:
        raise InputError(*_located(refusal.problems, root, file)) from None


def from_data(data: Any) -> Record:
    if not isinstance(data, dict):
        raise InputError(
            "this is not a creature, party, encounter or adventure; write keys, like “name: Orc”"
        )
    keys = {normalize_key(key): value for key, value in data.items()}
    if (found := _header(keys, "format", IntField(1, 10**9), 1)) > FORMAT:
        message = f"{found} is newer than this version reads ({FORMAT}); update Creature Designer"
        raise InputError(Problem(message, ("format",)))
    kind = _header(keys, "type", TYPES, "creature")
    system = _header(keys, "system", SYSTEMS, None)
    if kind == "creature" and _header(keys, "based_on", REFERENCE, False):
        return build(variant_model(system), data)
    return build(MODELS[kind, system], data)


def _header(keys: dict[str, Any], key: str, kind: FieldType, default: Any) -> Any:
    if keys.get(key) is None and (slip := closest_match(key, set(keys) - {key}, likeness=0.75)):
        raise InputError(Problem(f"unknown key; did you mean {key}?", (slip,)))
    if keys.get(key) is None and default is not None:
        return default
    if key not in keys and isinstance(kind, EnumField):
        raise InputError(Problem(f"this is required; use one of: {', '.join(kind.words)}", (key,)))
    try:
        return kind.read(keys.get(key) or "")
    except ValueError as error:
        raise InputError(Problem(str(error), (key,))) from None


def _located(problems: Iterable[Problem], root: parsing.Node, file: str) -> list[Problem]:
    return [p if p.file else replace(root.placed(p), file=file) for p in problems]


def to_data(record: Record) -> dict[str, Any]:
    data = as_data(record)
    middle = [key for key in data if key not in _LEADING + _TRAILING]
    middle.sort(key=lambda key: isinstance(data[key], list))
    return {key: data[key] for key in (*_LEADING, *middle, *_TRAILING) if key in data}


def to_text(record: Record, like: StoredRecord | None = None) -> str:
    """The record as YAML, keeping what it can of the file it came from."""
    if like is None:
        return writing.block(to_data(record))
    before = like.text.replace("\r\n", "\n").replace("\r", "\n")
    with suppress(InputError):
        text = patching.patched(before, like.record, record)
        if from_text(text) == record:
            return text.replace("\n", "\r\n") if "\r\n" in like.text else text
    # A layout too odd to patch. The comments are still the user's.
    return "".join(f"{line}\n" for line in patching.comments_in(before)) + to_text(record)


def save(
    record: Record, path: Path, like: StoredRecord | None = None, force: bool = False
) -> StoredRecord:
    if like and like.path == path and not force:
        bytes_of(like)
    text = verified_text(record, path, like)
    disk.write_bytes(path, text.encode())
    return StoredRecord(path, record, text)


def plan_save(
    change: FileChange,
    record: Record,
    path: Path,
    like: StoredRecord | None = None,
    force: bool = False,
) -> StoredRecord:
    """The file as it will be. Unless forced, it replaces only the file that it was read from."""
    over = None
    if force and os.path.exists(path):
        with disk.explained(path, "read it"):
            over = path.read_bytes()
    elif like and like.path == path:
        over = bytes_of(like)
    text = verified_text(record, path, like)
    change.write(path, text.encode(), over)
    return StoredRecord(path, record, text)


def bytes_of(stored: StoredRecord) -> bytes | None:
    """What is in its file, which must not have changed. None if the file is gone."""
    if not os.path.exists(stored.path):
        return None
    data = disk.read_bytes(stored.path, LIMIT)
    if disk.decode(data, stored.path) != stored.text:
        raise FileConflict.at(stored.path)
    return data


def within_limit(text: str, path: Path) -> bytes:
    if len(data := text.encode()) > LIMIT:
        raise disk.refuse(
            path, f"this would pass the limit of {LIMIT // disk.KB} KB; cut some text"
        )
    return data


def verified_text(record: Record, path: Path, like: StoredRecord | None) -> str:
    """The record as YAML, checked to be within the size limit and to read back the same."""
    within_limit(text := to_text(record, like), path)
    with suppress(InputError):
        if from_text(text) == record:
            return text
    raise disk.refuse(path, "this would not read back the same, so the file was left as it is")


def load_if_sound(path: Path) -> StoredRecord | None:
    """For a worker, from which a refusal would come back without its file and line."""
    with suppress(InputError):
        return load(path)
    return None
