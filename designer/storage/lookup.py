"""Finds a record by its reference: beside the file, in the library, or in the bestiary."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from designer.encounter.adventures import Adventure
from designer.encounter.maps import Map
from designer.encounter.models import Encounter, ReferenceParty
from designer.games.registry import GAMES, Creature, Hero, Party
from designer.games.sage.models import SageHero, SageParty
from designer.games.terms import Play
from designer.games.variants import Variant
from designer.i18n import Language, language, mark, tr
from designer.model import shipped
from designer.model.base import with_values
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.fields import closest_match
from designer.model.record import GAME_NAMES, Record
from designer.storage import disk, records
from designer.storage.records import StoredRecord
from designer.storage.resolving import CreatureResolver, reporting_at

if TYPE_CHECKING:
    from designer.encounter.resolved_encounter import ResolvedEncounter

THEMES = "themes"  # a library's folder of card themes, which are not records


_WRONG_PARTY = {
    "encounter": mark("“{name}” is a {theirs} party; a {ours} encounter needs a {ours} party"),
    "adventure": mark("“{name}” is a {theirs} party; a {ours} adventure needs a {ours} party"),
}


def is_catalogue(path: Path) -> bool:
    """True for a file of the catalogue, such as `swamp.catalogue.yaml`. It is not a record."""
    return path.stem.lower().endswith(".catalogue")


def record_files(folder: Path) -> Iterator[Path]:
    return (path for path in yaml_files(folder) if not is_catalogue(path))


def catalogue_files(folder: Path) -> Iterator[Path]:
    return filter(is_catalogue, yaml_files(folder))


def yaml_files(folder: Path) -> Iterator[Path]:
    """The YAML files under a folder. Linked folders are followed, each once."""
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
    """Finds a reference in any letter case, as Windows and macOS would."""
    *steps, name = reference.casefold().split("/")
    try:
        for step in steps:
            named = (path for path in folder.iterdir() if path.name.casefold() == step)
            folder = next(named, folder / step)
        files = {path.name.casefold(): path for path in folder.iterdir()}
    except (OSError, ValueError):
        return None
    candidates = (files.get(name + suffix) for suffix in disk.YAML_SUFFIXES)
    return next((path for path in candidates if path and os.path.isfile(path)), None)


def sage_templates() -> tuple[SageHero, ...]:
    party = _record_at(shipped.BESTIARY / "sage" / "heroes.yaml")
    assert isinstance(party, SageParty)
    return party.heroes


def reference_party(system: str, party: ReferenceParty) -> tuple[Hero, ...]:
    return _reference_party(system, party, language())


@lru_cache(maxsize=32)
def _reference_party(system: str, party: ReferenceParty, _: Language) -> tuple[Hero, ...]:
    return GAMES[system].reference_party(party.level, party.size, sage_templates)


def _record_at(path: Path) -> Record:
    return _parsed(records.read_bytes(path), path, language())


@lru_cache(maxsize=256)
def _parsed(data: bytes, path: Path, _: Language) -> Record:
    return records.as_shown(records.from_text(disk.decode(data, path), str(path)), path)


def with_whole_path(map_: Map, folder: Path) -> Map:
    return with_values(map_, image=str(folder.absolute() / map_.image)) if map_.image else map_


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
            if match := _in_any_case(folder, reference) or self._assumed_in(folder, reference):
                return match
        return None

    def _assumed_in(self, folder: Path, reference: str) -> Path | None:
        wanted = str((folder / reference).resolve()).casefold() if self.assumed else ""
        return next((p for p in self.assumed if str(p.with_suffix("")).casefold() == wanted), None)

    def leads_to(self, reference: str, beside: Path, path: Path) -> bool:
        target = self.find(reference, beside)
        return target is not None and target.resolve() == path.resolve()

    def reference_to(self, path: Path, beside: Path | None = None) -> str:
        """The shortest reference that finds this file from there."""
        homes = [folder for folder in (beside, self.folder, shipped.BESTIARY) if folder]
        for folder in homes:
            if path.is_relative_to(folder):
                reference = path.relative_to(folder).with_suffix("").as_posix()
                if self.find(reference, beside) == path:
                    return reference
        return disk.relative(path, homes[0]).with_suffix("").as_posix()

    def expand(
        self, given: str, files_in: Callable[[Path], Iterator[Path]] = record_files
    ) -> list[Path]:
        """The files that a file, a folder or a reference stands for."""
        if os.path.isfile(given):
            return [Path(given)]
        for folder in (Path(), self.folder, shipped.BESTIARY):
            if os.path.isdir(folder / given):
                if paths := list(files_in(folder / given)):
                    return paths
                raise InputError(Problem(tr("there are no .yaml files in this folder"), file=given))
            if path := self.find(given, Path()):
                return [path]
        message = self._with_hint(tr("no such file, folder or reference"), given)
        raise InputError(Problem(message, file=given))

    def rebased(self, reference: str, old: Path | None, new: Path | None) -> str:
        """Rewrites a reference made from the folder `old` to find the same file from `new`."""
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
            message = mark("“{reference}” has type {type}; name a creature")
            raise InputError(Problem(tr(message, reference=reference, type=record.type), field))
        return path, record

    def creature(
        self, reference: str, beside: Path | None = None, field: FieldPath = ()
    ) -> Creature:
        path, record = self.creature_file(reference, beside, field)
        return reporting_at(field, path, lambda: CreatureResolver(self).whole(record, path.parent))

    def completed(self, record: Record, folder: Path | None) -> Record:
        """The record ready to be shown or played, with its base, templates and summons applied."""
        if isinstance(record, Creature | Variant):
            return CreatureResolver(self).whole(record, folder)
        return CreatureResolver(self).linked(record, folder)

    def whole(self, stored: StoredRecord) -> Record:
        """Like `completed` for a stored record, with the file and line in any error."""
        with stored.locating_errors():
            return self.completed(stored.record, stored.path.parent)

    def heroes(self, encounter: Encounter | Adventure, beside: Path | None) -> tuple[Hero, ...]:
        if isinstance(encounter.party, ReferenceParty):
            return reference_party(encounter.system, encounter.party)
        path, party = self._file(encounter.party, beside, ("party",))
        if not isinstance(party, Party):
            message = tr(
                "“{reference}” has type {type}; name a party",
                reference=encounter.party,
                type=party.type,
            )
        elif party.system != encounter.system:
            theirs, ours = GAME_NAMES[party.system], GAME_NAMES[encounter.system]
            message = tr(_WRONG_PARTY[encounter.type], name=party.name, theirs=theirs, ours=ours)
        else:
            linking = partial(CreatureResolver(self).linked, party, path.parent)
            return reporting_at(("party",), path, linking).heroes
        raise InputError(Problem(message, ("party",)))

    def play_of(self, encounter: Encounter | Adventure, beside: Path | None) -> Play:
        """How well the party plays. `heroes` reports a party that cannot be used."""
        named = encounter.party
        party = self._file(named, beside, ("party",))[1] if isinstance(named, str) else named
        return party.play if isinstance(party, Party | ReferenceParty) else Play.TYPICAL

    def resolve_encounter(self, encounter: Encounter, beside: Path | None) -> "ResolvedEncounter":
        # Imported late, because it loads the simulator.
        from designer.encounter.resolved_encounter import ResolvedEncounter

        creatures = {
            row.creature: self.creature(row.creature, beside, ("creatures", index, "creature"))
            for index, row in enumerate(encounter.creatures)
        }
        heroes = self.heroes(encounter, beside)
        map_ = self.map_of(encounter, beside)
        return ResolvedEncounter(
            encounter, heroes, creatures, self.play_of(encounter, beside), map_
        )

    def map_of(self, encounter: Encounter, beside: Path | None) -> Map | None:
        """An encounter's map, with the whole path of its picture, to be drawn from anywhere."""
        if not isinstance(reference := encounter.map, str):
            return reference and with_whole_path(reference, beside or self.folder)
        path, record = self._file(reference, beside, ("map",))
        if not isinstance(record, Map):
            message = mark("“{reference}” has type {type}; name a map")
            raise InputError(Problem(tr(message, reference=reference, type=record.type), ("map",)))
        return with_whole_path(record, path.parent)

    def resolve_stored_encounter(
        self, stored: StoredRecord, may_be_empty: bool = False
    ) -> "ResolvedEncounter":
        """Resolves an encounter's file and checks that it can be played. Errors give the line."""
        if not isinstance(stored.record, Encounter):
            message = tr("its type is {type}; name an encounter", type=stored.record.type)
            raise disk.refuse(stored.path, message)
        with stored.locating_errors():
            encounter = self.resolve_encounter(stored.record, stored.path.parent)
            encounter.everyone() if may_be_empty else encounter.spec()
        return encounter

    def _file(self, reference: str, beside: Path | None, field: FieldPath) -> tuple[Path, Record]:
        path = self.find(reference, beside)
        if not path:
            message = tr(
                "“{reference}” is not beside this file, in the library or in the shipped bestiary",
                reference=reference,
            )
            raise InputError(Problem(self._with_hint(message, reference), field))
        return path, _record_at(path)

    def _with_hint(self, message: str, reference: str) -> str:
        known = [
            path.relative_to(folder).with_suffix("").as_posix()
            for folder in (self.folder, shipped.BESTIARY)
            for path in record_files(folder)
        ]
        stem = Path(reference).stem.lower()
        close = next((name for name in known if name.endswith(f"/{stem}")), None)
        if close := close or closest_match(reference, known, likeness=0.75):
            return tr("{message}; did you mean {close}?", message=message, close=close)
        return message
