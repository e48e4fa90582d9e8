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
    ) -> tuple[list[Path], list[Problem]]:
        """The files written, and why any were not. `existing` is skip, replace or keep."""
        disk.make_folder(folder)
        written, problems, paths = list[Path](), list[Problem](), self.paths(folder)
        for arrival, path in zip(self.arrivals, paths, strict=True):
            progress(len(written) / len(paths))
            try:
                if path.exists() and existing == "skip":
                    raise disk.refuse(
                        path, f"it is already there, so {arrival.origin} was left out"
                    )
                if path.exists() and existing == "keep":
                    path = next(
                        p
                        for p in disk.numbered(folder, path.stem, ".yaml")
                        if not p.exists() and p not in paths
                    )
                written.append(records.save(arrival.record, path).path)
            except Refusal as refusal:
                problems += refusal.problems
        return written, problems
