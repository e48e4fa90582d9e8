"""Saves imported creatures into a folder, all of them or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from designer.analysis.workers import WORKERS
from designer.i18n import shortened_list, tr
from designer.model.errors import InputError, Problem
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.record import Record
from designer.storage import disk, records
from designer.storage.changes import FileChange
from designer.storage.importers.imported import Import
from designer.storage.importers.matching import Match, find_matches
from designer.storage.lookup import Library

_MAX_FILES_NAMED = 8


class IfExists(Enum):
    """The choices for a creature that the folder already holds."""

    SKIP = auto()
    KEEP_BOTH = auto()
    REPLACE = auto()


@dataclass
class SaveResult:
    written: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)  # to be replaced, but identical already
    failed: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class ImportPlan:
    """An import, with the files in the folder that already hold its creatures."""

    source: Import
    folder: Path
    matches: Sequence[Match]

    @classmethod
    def make(
        cls, library: Library, source: Import, folder: Path, progress: Progress = no_progress
    ) -> "ImportPlan":
        creatures = [imported.record for imported in source.creatures]
        return cls(source, folder, find_matches(library, folder, creatures, progress))

    def paths(self, existing: IfExists = IfExists.SKIP) -> list[Path]:
        """Each creature's file: the one that holds it already, or the new one that it would get."""
        free = _FreePaths(self.folder)
        return [
            match.candidates[0].stored.path
            if match.candidates and existing is not IfExists.KEEP_BOTH
            else free.take(imported.record.name)
            for imported, match in zip(self.source.creatures, self.matches, strict=True)
        ]

    def save(
        self, existing: IfExists = IfExists.SKIP, progress: Progress = no_progress
    ) -> SaveResult:
        change, saved, new = FileChange(), SaveResult(), dict[Path, Record]()
        rows = zip(self.source.creatures, self.matches, self.paths(existing), strict=True)
        for imported, match, path in rows:
            progress(0)
            if not match.candidates or existing is IfExists.KEEP_BOTH:
                new[path] = imported.record
            elif existing is IfExists.SKIP:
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
                except InputError as error:
                    saved.failed += error.in_file(path).problems
        # Writing YAML is most of a large import's time. No new file is patched or read back.
        texts = WORKERS.each(records.to_text, list(new.values()), sub_progress(progress, 0, 0.7))
        for path, text in zip(new, texts, strict=True):
            try:
                change.write(path, records.within_limit(text, path))
                saved.written.append(path)
            except InputError as error:
                saved.failed += error.problems
        change.carry_out(sub_progress(progress, 0.7, 1))
        return saved

    def _ambiguity(self, name: str, origin: str, match: Match) -> Problem:
        paths = (candidate.stored.path.relative_to(self.folder) for candidate in match.candidates)
        files = shortened_list([path.as_posix() for path in paths], _MAX_FILES_NAMED)
        return Problem(
            tr(
                "“{name}” ({origin}) is ambiguous: several creatures have this name, so nothing "
                "was replaced in {files}. Give them different names, and import again",
                name=name,
                origin=origin,
                files=files,
            )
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
