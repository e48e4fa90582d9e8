"""An index of a folder's records, cached on disk so that a later scan reads only changed files."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from pathlib import Path

from pydantic import TypeAdapter

from designer import __version__
from designer.games.registry import GAMES, Creature, rank_label, rank_of
from designer.games.roles import Role
from designer.games.variants import Variant
from designer.i18n import in_english, language, tr, tr_name
from designer.model import shipped
from designer.model.base import Model, field_specs
from designer.model.errors import InputError
from designer.model.labels import folded
from designer.model.record import CreatureRecord
from designer.storage import disk, records, settings
from designer.storage.lookup import Library, record_files
from designer.storage.resolving import CreatureResolver

_SEARCHED = (
    *("name", "text", "description", "comments", "treasure", "notes"),
    *("skills", "spells", "items", "traits", "condition", "damage_type"),
)
_CACHE_VERSION = 9  # changing it discards old caches
_UNKNOWN_BASES = {"": "never"}  # matches no stamp, so the file is read at every scan


@dataclass(frozen=True)
class Entry:
    """The facts about one file that the library's list shows and searches."""

    file: str
    reference: str
    stamp: str
    is_shipped: bool
    name: str
    type: str = ""
    system: str = ""
    rank: str = ""
    level: int = 0
    family: str = ""
    tags: list[str] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)
    words: str = ""
    text: str = ""  # its abilities, notes and description, for searching
    error: str = ""
    role: str = ""
    emblem: str = ""
    unique: bool = False
    shoots: bool = False
    bases: dict[str, str] = field(default_factory=dict)  # the stamp of each file it inherits from

    @property
    def changed_at(self) -> int:
        return int(self.stamp.split()[0])

    @property
    def folder(self) -> str:
        """The file's folder within the user's library. It is empty for a shipped file."""
        return "" if self.is_shipped else self.reference.rpartition("/")[0]

    @cached_property
    def path(self) -> Path:
        return Path(self.file)


class Index:
    def __init__(self, folder: Path, library: Library | None = None) -> None:
        """A variant's base is looked up in `library`, which is this folder by default."""
        self.folder, self._library = folder, library or Library(folder)
        self._known: dict[str, Entry] | None = None
        # The language is part of the key, because an entry holds its error message.
        key = f"{__version__} {_CACHE_VERSION} {language().locale} {folder} {self._library.folder}"
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
        self._cache_file = settings.state_folder() / "index" / f"{digest[:16]}.json"

    def scan(self) -> Iterator[Entry]:
        """Yields an entry for each file. A broken file's entry holds its error."""
        known, scanned = self._load_cache() if self._known is None else self._known, {}
        for path in record_files(self.folder):
            if not (stamp := _stamp(path)):
                continue
            entry = known.get(str(path))
            if not (entry and entry.stamp == stamp and _has_the_same_bases(entry)):
                entry = self._read(path, stamp)
            scanned[str(path)] = entry
            yield entry
        if self._known is None:
            for folder in {self.folder, *(entry.path.parent for entry in scanned.values())}:
                disk.clear_temp_files(folder)

        self._known = scanned
        # A fight changes at every step, which is too often to write the whole cache again.
        changed = (entry for file, entry in scanned.items() if known.get(file) is not entry)
        if scanned.keys() != known.keys() or any(
            entry.type != "fight" and entry != known[entry.file] for entry in changed
        ):
            with suppress(InputError):  # without it the next start is only slower
                disk.make_folder(self._cache_file.parent)
                disk.write_bytes(
                    self._cache_file, json.dumps([_as_data(e) for e in scanned.values()]).encode()
                )

    def _load_cache(self) -> dict[str, Entry]:
        try:
            entries = TypeAdapter(list[Entry]).validate_python(
                json.loads(self._cache_file.read_bytes())
            )
        except OSError:
            return {}
        except (ValueError, RecursionError):
            settings.set_aside(
                self._cache_file, tr("The library's index was damaged, and was made afresh.")
            )
            return {}
        return {entry.file: entry for entry in entries}

    def _read(self, path: Path, stamp: str) -> Entry:
        reference = path.relative_to(self.folder).with_suffix("").as_posix()
        place = (str(path), reference, stamp, self.folder == shipped.BESTIARY)
        resolver, stored = CreatureResolver(self._library), None
        try:
            stored = records.load(path)
            record = stored.record
            if isinstance(record, Creature | Variant):
                record = GAMES[record.system].with_templates(resolver.merged(record, path.parent))
        except InputError as cause:
            error = InputError(*stored.located(cause.problems)) if stored else cause
            bases = _UNKNOWN_BASES if stored else {}
            return Entry(*place, path.name, words=folded(path.name), error=str(error), bases=bases)
        family, tags = (
            (record.family, [*record.tags]) if isinstance(record, CreatureRecord) else ("", [])
        )
        folder = "" if self.folder == shipped.BESTIARY else reference.rpartition("/")[0]
        role, theme = getattr(record, "role", None) or "", getattr(record, "theme", "")
        rank = rank_of(record)
        words = [record.name, family, *tags, role, theme, rank, record.system, folder]
        if language().bestiary:
            kinds = (rank_label(rank), Role(role).label if role else "")
            words += [*map(tr_name, (family, *tags, theme)), *kinds, in_english(record.name)]
        return Entry(
            *place,
            record.name,
            record.type,
            record.system,
            rank,
            getattr(record, "level", 0),
            family,
            tags,
            stored.record.references(),
            folded(" ".join(words)),
            folded("\n".join(_searched_text(record))),
            role=str(role),
            emblem=getattr(record, "emblem", ""),
            unique=getattr(record, "unique", False),
            shoots=any(attack.kind != "melee" for attack in getattr(record, "attacks", ())),
            bases={str(base): _stamp(base) for base in resolver.files},
        )


def _as_data(entry: Entry) -> dict[str, object]:
    """Like `dataclasses.asdict`, without its slow copy of every value."""
    return {each.name: getattr(entry, each.name) for each in fields(entry)}


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size} {status.st_ino}"


def _has_the_same_bases(entry: Entry) -> bool:
    return all(_stamp(Path(file)) == stamp for file, stamp in entry.bases.items())


def _searched_text(model: Model) -> Iterator[str]:
    for spec in field_specs(type(model)).values():
        value = getattr(model, spec.attribute)
        for item in value if isinstance(value, tuple) else [value]:
            if isinstance(item, Model):
                yield from _searched_text(item)
            elif item and spec.key in _SEARCHED:
                yield item


def creatures_in(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.type == "creature"]


def _closeness(word: str, entry: Entry) -> int:
    """Low for a good match: “troll” is nearer to “Cave troll” than to “controller”."""
    return 0 if f" {word}" in f" {entry.words}" else 1 if word in entry.words else 2


@dataclass(frozen=True)
class Filter:
    words: str = ""
    shelf: str = ""
    rank: str = ""
    role: str = ""
    level: int = 0
    family: str = ""
    tag: str = ""

    def apply(self, entries: list[Entry]) -> list[Entry]:
        """The matching entries.

        Matches by name, family, tag, role, theme or rank come before matches in the text.
        """
        for word in folded(self.words).split():
            found = (entry for entry in entries if word in entry.words or word in entry.text)
            entries = sorted(found, key=partial(_closeness, word))
        for key in ("rank", "role", "level"):
            if wanted := getattr(self, key):
                entries = [entry for entry in entries if getattr(entry, key) == wanted]
        if self.shelf in ("mine", "shipped"):
            entries = [entry for entry in entries if entry.is_shipped == (self.shelf == "shipped")]
        elif self.shelf.endswith("/"):
            entries = [entry for entry in entries if f"{entry.folder}/".startswith(self.shelf)]
        elif self.shelf:
            entries = [entry for entry in entries if entry.type == self.shelf]
        if self.family:
            entries = [entry for entry in entries if entry.family.casefold() == self.family]
        if self.tag:
            entries = [entry for entry in entries if self.tag in map(str.casefold, entry.tags)]
        return entries
