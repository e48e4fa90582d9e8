"""Creatures on their way into a library, and how they are put there."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from designer.core.problems import Problem, Refusal
from designer.core.progress import Progress, unwatched
from designer.core.record import Record
from designer.library import disk, records

LIMIT = 20 * disk.MB


@dataclass(frozen=True)
class Arrival:
    record: Record
    origin: str
    report: str = ""


@dataclass
class Shelved:
    written: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)
    failed: list[Problem] = field(default_factory=list)


@dataclass
class Delivery:
    """All that reading a file came to. Nothing is written until it is shelved."""

    arrivals: list[Arrival] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    def paths(self, folder: Path) -> list[Path]:
        """Where each would go. Namesakes within one file are numbered."""
        taken: dict[Path, None] = {}
        names: dict[str, Iterator[Path]] = {}
        for arrival in self.arrivals:
            stem = disk.file_stem(arrival.record.name)
            free = names.setdefault(stem, disk.numbered(folder, stem, ".yaml"))
            taken[next(path for path in free if path not in taken)] = None
        return list(taken)

    def shelve(
        self, folder: Path, existing: str = "skip", progress: Progress = unwatched
    ) -> Shelved:
        """Where a file is already there, `existing` says to skip, replace, or keep both."""
        disk.make_folder(folder)
        done, paths = Shelved(), self.paths(folder)
        for number, (arrival, path) in enumerate(zip(self.arrivals, paths, strict=True)):
            progress(number / len(paths))
            if path.exists() and existing == "skip":
                done.skipped.append(path)
                continue
            if path.exists() and existing == "keep":
                others = disk.numbered(folder, path.stem, ".yaml")
                path = next(other for other in others if not other.exists() and other not in paths)
            try:
                done.written.append(records.save(arrival.record, path).path)
            except Refusal as refusal:
                done.failed += refusal.problems
        return done
