"""Saves imported creatures into a folder, all of them or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from designer.analysis.workers import WORKERS
from designer.model.errors import InputError, Problem, abridged
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.record import Record
from designer.storage import disk, records
from designer.storage.changes import FileChange
from designer.storage.importers.imported import Import
from designer.storage.importers.matching import Match, find_matches
from designer.storage.lookup import Library

_MAX_FILES_NAMED = 8


class IfThere(Enum):
    """What to do with a creature that the folder already holds."""

    SKIP = auto()
    KEEP_BOTH = auto()
    REPLACE = auto()


@dataclass
class Saved:
    written: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)  # to be replaced, but identical already
    failed: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class ImportPlan:
    """An import, with the files in the folder that already hold its creatures."""

    found: Import
    folder: Path
    matches: Sequence[Match]

    @classmethod
    def make(
        cls, library: Library, found: Import, folder: Path, progress: Progress = no_progress
    ) -> "ImportPlan":
        creatures = [imported.record for imported in found.creatures]
        return cls(found, folder, find_matches(library, folder, creatures, progress))

    def paths(self, existing: IfThere = IfThere.SKIP) -> list[Path]:
        """For each creature, the file that holds it already or the new file that it would get."""
        free = _FreePaths(self.folder)
        return [
            match.candidates[0].stored.path
            if match.candidates and existing is not IfThere.KEEP_BOTH
            else free.take(imported.record.name)
            for imported, match in zip(self.found.creatures, self.matches, strict=True)
        ]

    def save(self, existing: IfThere = IfThere.SKIP, progress: Progress = no_progress) -> Saved:
        change, saved, new = FileChange(), Saved(), dict[Path, Record]()
        rows = zip(self.found.creatures, self.matches, self.paths(existing), strict=True)
        for imported, match, path in rows:
            progress(0)
            if not match.candidates or existing is IfThere.KEEP_BOTH:
                new[path] = imported.record
            elif existing is IfThere.SKIP:
                saved.skipped.append(path)
            elif match.is_identical:
                saved.unchanged.append(path)
            elif match.is_ambiguous:
                saved.failed.append(self._ambiguity(imported.record.name, imported.origin, match))
            else:
                old = match.candidates[0]
                try:
                    records.plan_save(change, old.updated(imported.record), path, old.stored)
                    saved.written.append(path)
                except InputError as refusal:
                    saved.failed += refusal.in_file(path).problems
        # Writing YAML is most of a large import's time. No new file is patched or read back.
        texts = WORKERS.each(records.to_text, list(new.values()), sub_progress(progress, 0, 0.7))
        for path, text in zip(new, texts, strict=True):
            try:
                change.write(path, records.within_limit(text, path))
                saved.written.append(path)
            except InputError as refusal:
                saved.failed += refusal.problems
        change.carry_out(sub_progress(progress, 0.7, 1))
        return saved

    def _ambiguity(self, name: str, origin: str, match: Match) -> Problem:
        paths = (each.stored.path.relative_to(self.folder) for each in match.candidates)
        files = abridged([path.as_posix() for path in paths], _MAX_FILES_NAMED)
        return Problem(
            f"“{name}” ({origin}) is ambiguous: several creatures have this name, so nothing was "
            f"replaced in {files}. Give them different names, and import again"
        )


class _FreePaths:
    """Hands out file names that no file in a folder has, numbering namesakes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        files = (path for path in folder.glob("*") if path.suffix.lower() in disk.YAML_SUFFIXES)
        self._taken = {path.stem.casefold() for path in files}
        self._numbered: dict[str, Iterator[Path]] = {}

    def take(self, name: str) -> Path:
        stem = disk.file_stem(name)
        paths = self._numbered.setdefault(stem, disk.numbered(self._folder, stem, ".yaml"))
        path = next(path for path in paths if path.stem not in self._taken)
        self._taken.add(path.stem)
        return path
