"""The creatures that Suggest may draw on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from designer.encounter.models import Encounter, Row
from designer.games.catalogue import Creature
from designer.model.base import with_values
from designer.storage.index import Entry, creatures_in
from designer.storage.lookup import Library


class Pool:
    """The library's creatures, named by file, since references differ between folders."""

    def __init__(
        self, library: Library, entries: Sequence[Entry], encounter: Encounter, folder: Path
    ) -> None:
        self._library, self._folder = library, folder
        references = {
            str(library.find(row.creature, folder)): row.creature for row in encounter.creatures
        }
        self._paths = {entry.file: entry.path for entry in creatures_in(entries)}
        self.listings = [
            replace(entry, reference=references.get(entry.file, entry.file))
            for entry in creatures_in(entries)
        ]

    def fetch(self, reference: str) -> Creature:
        return self._library.creature(reference, self._folder)

    def as_written(self, rows: Iterable[Row]) -> tuple[Row, ...]:
        """The rows with each file's path turned back into a reference."""
        return tuple(
            with_values(row, creature=self._library.reference_to(path, self._folder))
            if (path := self._paths.get(row.creature))
            else row
            for row in rows
        )
