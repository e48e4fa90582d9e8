"""Finding records: beside an encounter, then in the library, then in the shipped bestiary."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter, ReferenceParty
from designer.games import reference_parties
from designer.games.catalogue import GAMES, Creature, Hero, Party
from designer.games.sage.models import SageHero, SageParty
from designer.games.variants import Variant
from designer.model import shipped
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.fields import closest_match
from designer.model.record import GAME_NAMES, Record
from designer.storage import disk, records
from designer.storage.records import StoredRecord
from designer.storage.resolving import CreatureResolver, blaming

if TYPE_CHECKING:
    from designer.encounter.resolved_encounter import ResolvedEncounter

THEMES = "themes"  # a library's folder of card themes, which are not records


def record_files(folder: Path) -> Iterator[Path]:
    """Linked folders are followed, each once."""
    seen = {os.path.realpath(folder)}
    for parent, folders, files in os.walk(folder, followlinks=True):
        wanted = (name for name in folders if name[0] != "." and name != THEMES)
        # Real folders first, so that a link to one does not take its files' references.
        ordered = sorted(wanted, key=lambda name: (Path(parent, name).is_symlink(), name))
        folders.clear()
        for name in ordered:
            if (real := os.path.realpath(Path(parent, name))) not in seen:
                seen.add(real)
                folders.append(name)
        for name in sorted(files):
            if name.lower().endswith(disk.YAML_SUFFIXES) and name[0] != ".":
                yield Path(parent, name)


def _in_any_case(folder: Path, reference: str) -> Path | None:
    """As Windows and macOS would find it."""
    *steps, name = reference.casefold().split("/")
    try:
        for step in steps:
            named = (path for path in folder.iterdir() if path.name.casefold() == step)
            folder = next(named, folder / step)
        files = {path.name.casefold(): path for path in folder.iterdir()}
    except (OSError, ValueError):
        return None
    found = (files.get(name + suffix) for suffix in disk.YAML_SUFFIXES)
    return next((path for path in found if path and os.path.isfile(path)), None)


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped.BESTIARY)


@cache
def sage_templates() -> tuple[SageHero, ...]:
    party = records.load(shipped.BESTIARY / "sage" / "heroes.yaml").record
    assert isinstance(party, SageParty)
    return party.heroes


@lru_cache(maxsize=32)
def reference_party(system: str, party: ReferenceParty) -> tuple[Hero, ...]:
    if GAMES[system].has_levels:
        return reference_parties.d20_reference(party.level, party.size)
    return reference_parties.sage_reference(sage_templates(), party.size)


@lru_cache(maxsize=256)
def _parsed(data: bytes, path: Path) -> Record:
    return records.from_text(disk.decode(data, path), str(path))


@dataclass(frozen=True)
class Library:
    folder: Path
    assumed: frozenset[Path] = frozenset()  # files to find whether or not they are there

    def find(self, reference: str, beside: Path | None = None) -> Path | None:
        reference = reference.replace("\\", "/")
        folders = [folder for folder in (beside, self.folder, shipped.BESTIARY) if folder]
        for folder in folders:
            for name in dict.fromkeys((reference, reference.lower())):
                for suffix in (*disk.YAML_SUFFIXES, ""):
                    path = folder / (name + suffix)
                    if os.path.isfile(path) or (self.assumed and path.resolve() in self.assumed):
                        return path
        for folder in folders:
            if found := _in_any_case(folder, reference) or self._assumed_in(folder, reference):
                return found
        return None

    def _assumed_in(self, folder: Path, reference: str) -> Path | None:
        wanted = str((folder / reference).resolve()).casefold() if self.assumed else ""
        return next((p for p in self.assumed if str(p.with_suffix("")).casefold() == wanted), None)

    def leads_to(self, reference: str, beside: Path, path: Path) -> bool:
        found = self.find(reference, beside)
        return found is not None and found.resolve() == path.resolve()

    def reference_to(self, path: Path, beside: Path | None = None) -> str:
        """The shortest reference that finds this file from there."""
        homes = [folder for folder in (beside, self.folder, shipped.BESTIARY) if folder]
        for folder in homes:
            if path.is_relative_to(folder):
                reference = path.relative_to(folder).with_suffix("").as_posix()
                if self.find(reference, beside) == path:
                    return reference
        return disk.relative(path, homes[0]).with_suffix("").as_posix()

    def expand(self, given: str) -> list[Path]:
        """The files that a file, a folder or a reference stands for."""
        if os.path.isfile(given):
            return [Path(given)]
        for folder in (Path(), self.folder, shipped.BESTIARY):
            if os.path.isdir(folder / given):
                if found := list(record_files(folder / given)):
                    return found
                raise InputError(Problem("there are no .yaml files in this folder", file=given))
            if path := self.find(given, Path()):
                return [path]
        raise InputError(
            Problem(f"no such file, folder or reference{self._hint(given)}", file=given)
        )

    def rebased(self, reference: str, old: Path | None, new: Path | None) -> str:
        """A reference that finds from the new folder what this one finds from the old."""
        path, there = self.find(reference, old), self.find(reference, new)
        if not path or (there and there.samefile(path)):
            return reference
        return self.reference_to(path.absolute(), new and new.absolute())

    def fetch(self, reference: str, beside: Path | None = None, field: FieldPath = ()) -> Record:
        return self._file(reference, beside, field)[1]

    def creature_file(
        self, reference: str, beside: Path | None, field: FieldPath
    ) -> tuple[Path, Creature | Variant]:
        path, record = self._file(reference, beside, field)
        if not isinstance(record, Creature | Variant):
            raise InputError(
                Problem(f"“{reference}” has type {record.type}; name a creature", field)
            )
        return path, record

    def creature(
        self, reference: str, beside: Path | None = None, field: FieldPath = ()
    ) -> Creature:
        path, record = self.creature_file(reference, beside, field)
        return blaming(field, path, lambda: CreatureResolver(self).whole(record, path.parent))

    def completed(self, record: Record, folder: Path | None) -> Record:
        """Ready to be shown or played: a creature with its base, templates and summons."""
        if isinstance(record, Creature | Variant):
            return CreatureResolver(self).whole(record, folder)
        return CreatureResolver(self).linked(record, folder)

    def whole(self, stored: StoredRecord) -> Record:
        """Completed, or a refusal that gives the line."""
        try:
            return self.completed(stored.record, stored.path.parent)
        except InputError as refusal:
            raise InputError(*stored.located(refusal.problems)) from None

    def heroes(self, encounter: Encounter | Adventure, beside: Path | None) -> tuple[Hero, ...]:
        if isinstance(encounter.party, ReferenceParty):
            return reference_party(encounter.system, encounter.party)
        path, party = self._file(encounter.party, beside, ("party",))
        if not isinstance(party, Party):
            message = f"“{encounter.party}” has type {party.type}; name a party"
        elif party.system != encounter.system:
            theirs, ours = GAME_NAMES[party.system], GAME_NAMES[encounter.system]
            needs = f"a {ours} {encounter.type} needs a {ours} party"
            message = f"“{party.name}” is a {theirs} party; {needs}"
        else:
            linking = partial(CreatureResolver(self).linked, party, path.parent)
            return blaming(("party",), path, linking).heroes
        raise InputError(Problem(message, ("party",)))

    def resolve_encounter(self, encounter: Encounter, beside: Path | None) -> "ResolvedEncounter":
        from designer.encounter.resolved_encounter import (
            ResolvedEncounter,  # only now, with the engine
        )

        creatures = {
            row.creature: self.creature(row.creature, beside, ("creatures", at, "creature"))
            for at, row in enumerate(encounter.creatures)
        }
        return ResolvedEncounter(encounter, self.heroes(encounter, beside), creatures)

    def resolve_stored_encounter(
        self, stored: StoredRecord, may_be_empty: bool = False
    ) -> "ResolvedEncounter":
        """A stored encounter that can be played, or a refusal that gives the line."""
        if not isinstance(stored.record, Encounter):
            raise InputError(
                Problem(
                    f"its type is {stored.record.type}; name an encounter", file=str(stored.path)
                )
            )
        try:
            encounter = self.resolve_encounter(stored.record, stored.path.parent)
            encounter.everyone() if may_be_empty else encounter.spec()
        except InputError as refusal:
            raise InputError(*stored.located(refusal.problems)) from None
        return encounter

    def _file(self, reference: str, beside: Path | None, field: FieldPath) -> tuple[Path, Record]:
        path = self.find(reference, beside)
        if not path:
            where = "beside this file, in the library or in the shipped bestiary"
            raise InputError(Problem(f"“{reference}” is not {where}{self._hint(reference)}", field))
        return path, _parsed(disk.read_bytes(path, records.LIMIT), path)

    def _hint(self, reference: str) -> str:
        known = [
            path.relative_to(folder).with_suffix("").as_posix()
            for folder in (self.folder, shipped.BESTIARY)
            for path in record_files(folder)
        ]
        stem = Path(reference).stem.lower()
        close = next((name for name in known if name.endswith(f"/{stem}")), None)
        close = close or closest_match(reference, known, likeness=0.75)
        return f"; did you mean {close}?" if close else ""
