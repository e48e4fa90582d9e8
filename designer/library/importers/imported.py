"""Creatures on their way into a library, and how they are put there."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from designer.convert.report import Doubt
from designer.core.problems import Problem, Refusal
from designer.core.progress import Progress, part, unwatched
from designer.core.record import Record
from designer.library import disk, records
from designer.library.changes import FileChange
from designer.odds.workers import WORKERS

LIMIT = 20 * disk.MB


class IfThere(Enum):
    """What to do where a file already answers to a creature's name."""

    SKIP = auto()
    KEEP_BOTH = auto()
    REPLACE = auto()


@dataclass(frozen=True)
class Imported:
    record: Record
    origin: str
    report: str = ""
    source: str = ""  # the text that it was read from
    doubts: Sequence[Doubt] = ()


@dataclass
class Saved:
    written: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)
    failed: list[Problem] = field(default_factory=list)


@dataclass
class Import:
    """All that reading a file came to. Nothing is written until it is saved."""

    creatures: list[Imported] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    def paths(self, folder: Path) -> list[Path]:
        """Where each would go: a file that is there if it answers to the same reference.

        Namesakes within one import are numbered.
        """
        there, taken = _files_by_stem(folder), dict[str, Path]()
        names: dict[str, Iterator[Path]] = {}
        for imported in self.creatures:
            stem = disk.file_stem(imported.record.name)
            numbered = names.setdefault(stem, disk.numbered(folder, stem, ".yaml"))
            path = next(path for path in numbered if path.stem not in taken)
            taken[path.stem] = there.get(path.stem, path)
        return list(taken.values())

    def save_into(
        self, folder: Path, existing: IfThere = IfThere.SKIP, progress: Progress = unwatched
    ) -> Saved:
        """All or nothing."""
        change, done, paths = FileChange(), Saved(), self.paths(folder)
        taken = {*_files_by_stem(folder), *(path.stem.casefold() for path in paths)}
        # Writing YAML is most of a large import's time. No file is patched, so none is read back.
        made = [imported.record for imported in self.creatures]
        texts = WORKERS.each(records.to_text, made, part(progress, 0, 0.7))
        for text, path in zip(texts, paths, strict=True):
            there = os.path.exists(path)
            if there and existing is IfThere.SKIP:
                done.skipped.append(path)
                continue
            if there and (existing is IfThere.KEEP_BOTH or not _holds_creature(path)):
                others = disk.numbered(folder, path.stem.casefold(), ".yaml")
                path, there = next(other for other in others if other.stem not in taken), False
                taken.add(path.stem)
            try:
                data = records.within_limit(text, path)
                with disk.explained(path, "read it"):
                    change.write(path, data, path.read_bytes() if there else None)
                done.written.append(path)
            except Refusal as refusal:
                done.failed += refusal.problems
        change.carry_out(part(progress, 0.7, 1))
        return done


def _files_by_stem(folder: Path) -> dict[str, Path]:
    files = (path for path in sorted(folder.glob("*")) if path.suffix.lower() in disk.YAML_SUFFIXES)
    return {path.stem.casefold(): path for path in reversed(list(files))}


def _holds_creature(path: Path) -> bool:
    """Only a creature may be replaced by one. A broken file might be anything."""
    try:
        return records.load(path).record.type == "creature"
    except Refusal:
        return False
