"""A change to several files: planned, checked against the disk, then made whole or not at all."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from designer.model.errors import InputError, Problem
from designer.model.progress import Progress, no_progress
from designer.storage import disk


class FileConflict(InputError):
    """A file changed on disk after it was read."""

    @classmethod
    def at(cls, path: Path) -> "FileConflict":
        return cls(Problem("it has changed on disk since it was read", file=str(path)))


@dataclass(frozen=True)
class _FileStep:
    path: Path
    before: bytes | None  # None: there is no such file
    after: bytes | None
    remove: Callable[[Path], object] = Path.unlink


class FileChange:
    def __init__(self) -> None:
        self._steps: list[_FileStep] = []

    def write(self, path: Path, data: bytes, over: bytes | None = None) -> None:
        """`over` is what the file is believed to hold. Without it, there must be no such file."""
        self._steps.append(_FileStep(path, over, data))

    def remove(
        self, path: Path, holding: bytes | None, by: Callable[[Path], object] = Path.unlink
    ) -> None:
        self._steps.append(_FileStep(path, holding, None, by))

    def carry_out(self, progress: Progress = no_progress) -> None:
        """The slow writing goes to spare files, so a cancel or a full disk changes nothing."""
        try:
            with ExitStack() as spares, ExitStack() as undo:
                ready = self._prepare(spares, undo, progress)
                for step in self._steps:
                    _check(step)
                for step, spare in zip(self._steps, ready, strict=True):
                    _take(step, spare, undo)
                undo.pop_all()
        except _NotUndone as failure:
            raise InputError(*failure.problems) from None
        except InputError as refusal:
            raise type(refusal)(*refusal.problems, "Nothing was changed.") from None

    def _prepare(self, spares: ExitStack, undo: ExitStack, progress: Progress) -> list[Path | None]:
        for folder in dict.fromkeys(step.path.parent for step in self._steps):
            for missing in reversed(
                [f for f in (folder, *folder.parents) if not os.path.exists(f)]
            ):
                disk.make_folder(missing)
                undo.callback(_remove_folder, missing, spares)
            disk.clear_spares(folder)
        ready: list[Path | None] = []
        for step in self._steps:
            progress(len(ready) / len(self._steps))
            if step.after is None:
                ready.append(None)
            else:
                ready.append(spares.enter_context(disk.spare_for(step.path, step.after)))
        return ready


class _NotUndone(InputError):
    pass


def _check(step: _FileStep) -> None:
    with disk.explained(step.path, "read it"):
        now = step.path.read_bytes() if os.path.exists(step.path) else None
    if now != step.before:
        raise FileConflict.at(step.path)


def _take(step: _FileStep, spare: Path | None, undo: ExitStack) -> None:
    link = step.path.readlink() if not spare and step.path.is_symlink() else None
    if spare:
        disk.put_in_place(spare, step.path)
    else:
        with disk.explained(step.path, "remove it"):
            step.remove(step.path)
    undo.callback(_put_back, step, link)


def _put_back(step: _FileStep, link: Path | None) -> None:
    try:
        if link:
            step.path.symlink_to(link)
        elif step.before is None:
            step.path.unlink()
        else:
            disk.write_bytes(step.path, step.before)
    except (OSError, InputError):
        message = "the change failed part of the way, and this file could not be put back"
        raise _NotUndone(Problem(message, file=str(step.path))) from None


def _remove_folder(folder: Path, spares: ExitStack) -> None:
    spares.close()
    with suppress(OSError):
        folder.rmdir()
