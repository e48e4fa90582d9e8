"""Renames a file or a hero, and updates every file that names it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from designer.encounter.models import Encounter
from designer.games.registry import Hero, Party
from designer.i18n import tr
from designer.model.base import with_value, with_values
from designer.model.errors import InputError
from designer.model.item_history import new_names, origins
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.record import Record
from designer.storage import disk, records
from designer.storage.changes import FileChange
from designer.storage.index import Entry, Index
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord

Follow = Callable[[Record, Path], Record]
"""Takes a record and its folder, and returns the record updated for the rename."""


@dataclass(frozen=True)
class Renamed:
    stored: StoredRecord
    follow: Follow
    rewritten: dict[StoredRecord, StoredRecord]  # each changed file, before and after


def users_of(library: Library, path: Path, entries: Iterable[Entry]) -> list[Entry]:
    """The files that name this creature or party."""
    return [
        entry
        for entry in entries
        if any(library.leads_to(use, entry.path.parent, path) for use in entry.uses)
    ]


def rename(library: Library, path: Path, name: str, progress: Progress = no_progress) -> Renamed:
    stored, change = records.load(path), FileChange()
    record = with_value(stored.record, ("name",), name)
    if disk.file_stem(record.name) == path.stem.lower():
        renamed = records.plan_save(change, record, path, stored)
        change.carry_out()
        return Renamed(renamed, lambda other, _: other, {stored: renamed})

    new = _unclaimed_path(library, path.parent, record.name)
    # Files are repointed before the new file is there, and open tabs after the old one is gone.
    both = replace(library, assumed=frozenset({path.resolve(), new.resolve()}))

    def follow(other: Record, folder: Path) -> Record:
        return other.with_references(
            lambda use: both.reference_to(new, folder) if both.leads_to(use, folder, path) else use
        )

    renamed = records.plan_save(change, follow(record, path.parent), new, stored)
    users = _users_on_disk(library, path, [path.stem], sub_progress(progress, 0, 0.5))
    others = (user for user in users if user.path.resolve() != path.resolve())
    rewritten = _plan_following(change, others, follow)
    change.remove(path, records.bytes_of(stored))
    change.carry_out(sub_progress(progress, 0.5, 1))
    return Renamed(renamed, follow, {stored: renamed} | rewritten)


def changed_heroes(before: Record, after: Record) -> dict[str, str | None]:
    """Maps each changed hero's old name, in lower case, to the new name. None means removed."""
    if not (isinstance(before, Party) and isinstance(after, Party)):
        return {}
    old_heroes: Sequence[Hero] = before.heroes
    stayed = origins(old_heroes, after.heroes)
    present = {hero.name.casefold() for hero in after.heroes}
    left = (hero.name.casefold() for index, hero in enumerate(old_heroes) if index not in stayed)
    return dict.fromkeys(set(left) - present) | new_names(before.heroes, after.heroes)


def save_party(
    library: Library,
    party: Record,
    like: StoredRecord,
    force: bool,
    progress: Progress = no_progress,
) -> Renamed:
    """Saves a party along with its encounters, which refer to its heroes by name."""
    names, change = changed_heroes(like.record, party), FileChange()

    def follow(encounter: Record, folder: Path) -> Record:
        if not (
            isinstance(encounter, Encounter)
            and isinstance(encounter.party, str)
            and library.leads_to(encounter.party, folder, like.path)
        ):
            return encounter
        named = ((hero, names.get(hero.name.casefold(), hero.name)) for hero in encounter.heroes)
        return with_values(encounter, heroes=[with_values(h, name=n) for h, n in named if n])

    saved = records.plan_save(change, party, like.path, like, force)
    users = _users_on_disk(library, like.path, names, sub_progress(progress, 0, 0.5))
    rewritten = _plan_following(change, users, follow)
    change.carry_out(sub_progress(progress, 0.5, 1))
    return Renamed(saved, follow, rewritten)


def _unclaimed_path(library: Library, folder: Path, name: str) -> Path:
    """A path that no reference finds yet, so that no encounter changes its creatures."""

    def claimed(path: Path) -> bool:
        references = [path.stem]
        if path.is_relative_to(library.folder):
            references.append(path.relative_to(library.folder).with_suffix("").as_posix())
        return any(library.find(reference, folder) for reference in references)

    paths = disk.numbered(folder, disk.file_stem(name), ".yaml")
    return next(path for path in paths if not claimed(path))


def _users_on_disk(
    library: Library, path: Path, words: Iterable[str], progress: Progress
) -> Iterator[StoredRecord]:
    """The files that name `path`. A broken file that mentions it and one of `words` is an error."""
    entries = {}
    for entry in Index(library.folder).scan():
        progress(0)
        entries[entry.path.resolve()] = entry
    for entry in entries.values():
        may_use = entry.error and _mentioned(entry.path, [path.stem])
        if may_use and (word := _mentioned(entry.path, words)):
            raise InputError(
                entry.error,
                tr(
                    "That file mentions “{word}”, and cannot follow the change until it is mended.",
                    word=word,
                ),
                tr("Nothing was changed."),
            )
    return (records.load(user.path) for user in users_of(library, path, entries.values()))


def _mentioned(path: Path, words: Iterable[str]) -> str:
    try:
        text = records.read_text(path).casefold()
    except InputError:
        return ""
    whole = r"(?<![\w-]){}(?![\w-])"
    return next(
        (word for word in words if re.search(whole.format(re.escape(word.casefold())), text)), ""
    )


def _plan_following(
    change: FileChange, users: Iterable[StoredRecord], follow: Follow
) -> dict[StoredRecord, StoredRecord]:
    rewritten = {}
    for user in users:
        followed = follow(user.record, user.path.parent)
        if followed != user.record:
            rewritten[user] = records.plan_save(change, followed, user.path, user)
    return rewritten
