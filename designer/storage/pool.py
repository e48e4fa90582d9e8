"""The creatures that Suggest and Rebalance may draw on."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from designer.analysis.search.casts import helpers_for
from designer.analysis.search.limits import Limits
from designer.encounter.models import Encounter, Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.registry import Creature
from designer.model.base import with_values
from designer.model.errors import InputError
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

    def helpers(self, encounter: ResolvedEncounter, limits: Limits) -> dict[str, Creature]:
        """The creatures that Rebalance may add to an encounter, by their references."""
        found = {}
        for listing in helpers_for(encounter, self.listings, limits):
            with suppress(InputError):  # its file has broken since it was listed
                (row,) = self.as_written([Row(creature=listing.reference)])
                found[row.creature] = self.fetch(listing.reference)
        return found

    def as_written(self, rows: Iterable[Row]) -> tuple[Row, ...]:
        """The rows with each file's path turned back into a reference."""
        return tuple(
            with_values(row, creature=self._library.reference_to(path, self._folder))
            if (path := self._paths.get(row.creature))
            else row
            for row in rows
        )
