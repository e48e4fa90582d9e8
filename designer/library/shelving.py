"""Changes to a library: saving elsewhere, duplicating, renaming and deleting."""

from collections.abc import Callable, Iterable
from pathlib import Path

from designer.core.model import with_value, with_values
from designer.core.record import Record
from designer.encounter.models import Encounter
from designer.library import disk, portraits, records
from designer.library.index import Entry
from designer.library.lookup import Library, is_shipped
from designer.library.records import Stored


def moved(library: Library, record: Record, old: Path | None, new: Path) -> Record:
    """The record for a file in another folder, where its portrait and references still hold."""
    if not isinstance(record, Encounter):
        return portraits.carried(record, old, new)

    def from_there(reference: str) -> str:
        path, there = library.find(reference, old), library.find(reference, new)
        if not path or (there and there.samefile(path)):
            return reference
        return library.reference_to(path.absolute(), new.absolute())

    return repointed(record, from_there)


def repointed(encounter: Encounter, change: Callable[[str], str]) -> Encounter:
    rows = [with_values(row, creature=change(row.creature)) for row in encounter.creatures]
    party = change(encounter.party) if isinstance(encounter.party, str) else encounter.party
    return with_values(encounter, creatures=rows, party=party)


def save_as(
    library: Library, record: Record, path: Path, home: Path, like: Stored | None
) -> Stored:
    """`home` is the folder that the record's portrait and references are relative to now."""
    if is_shipped(path):
        raise disk.refuse(path, "the shipped bestiary is read-only; save it in your library")
    disk.require_folder(path)  # before carrying a portrait would make it
    return records.save(moved(library, record, home, path.parent), path, like, force=True)


def duplicate(library: Library, path: Path) -> Stored:
    stored = records.load(path)
    folder = library.folder if is_shipped(path) else path.parent
    copy = with_value(stored.record, ("name",), f"{stored.record.name[:190]} copy")
    disk.make_folder(folder)
    return save_as(library, copy, disk.free_path(folder, copy.name), path.parent, stored)


def users_of(library: Library, path: Path, entries: Iterable[Entry]) -> list[Entry]:
    """The encounters that name this creature or party."""
    stem = path.stem.casefold()
    return [
        entry
        for entry in entries
        if any(
            stem in use.casefold() and leads_to(library, use, entry.path.parent, path)
            for use in entry.uses
        )
    ]


def leads_to(library: Library, reference: str, beside: Path, path: Path) -> bool:
    found = library.find(reference, beside)
    return found is not None and found.resolve() == path.resolve()


def follow(library: Library, encounter: Encounter, beside: Path, old: Path, new: Path) -> Encounter:
    """The encounter with its references to one file turned to another. Both must exist."""
    return repointed(
        encounter,
        lambda use: (
            library.reference_to(new, beside) if leads_to(library, use, beside, old) else use
        ),
    )


def rename(
    library: Library,
    path: Path,
    name: str,
    entries: Iterable[Entry],
    also: Callable[[Stored], None] = lambda _: None,
) -> Stored:
    """The old file goes last, so a failure part-way leaves every encounter whole.

    `also` is called while both files exist, for encounters that are not saved yet.
    """
    stored = records.load(path)
    record = with_value(stored.record, ("name",), name)
    if disk.file_stem(record.name) == path.stem.lower():
        renamed = records.save(record, path, stored)
        also(renamed)
        return renamed
    # Not a name that already leads somewhere from here, or an encounter would get the wrong one.
    names = disk.numbered(path.parent, disk.file_stem(record.name), ".yaml")
    renamed = records.save(
        record, next(n for n in names if not library.find(n.stem, n.parent)), stored
    )
    for entry in users_of(library, path, entries):
        user = records.load(entry.path)
        if isinstance(user.record, Encounter) and not entry.is_shipped:
            records.save(
                follow(library, user.record, user.path.parent, path, renamed.path), user.path, user
            )
    also(renamed)
    with disk.explained(path, "remove it"):
        path.unlink()
    return renamed


def trash(path: Path) -> None:
    import send2trash

    with disk.explained(path, "move it to the trash"):
        send2trash.send2trash(path)
