"""Changes to several files, which are checked against the disk and made entirely or not at all."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from designer.i18n import mark, tr
from designer.model.errors import InputError, Problem
from designer.model.progress import Progress, no_progress
from designer.storage import disk


class FileConflict(InputError):
    """A file changed on disk after it was read."""

    @classmethod
    def at(cls, path: Path) -> "FileConflict":
        return cls(Problem(tr("it has changed on disk since it was read"), file=str(path)))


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
        """Plans a write.

        `over` is what the file must hold now; if None, the file must not exist.
        """
        self._steps.append(_FileStep(path, over, data))

    def remove(
        self, path: Path, content: bytes | None, by: Callable[[Path], object] = Path.unlink
    ) -> None:
        self._steps.append(_FileStep(path, content, None, by))

    def carry_out(self, progress: Progress = no_progress) -> None:
        """Makes the change. Writing goes to temporary files first, so a failure changes nothing."""
        try:
            with ExitStack() as temp_files, ExitStack() as undo:
                ready = self._prepare(temp_files, undo, progress)
                for step in self._steps:
                    _check(step)
                for step, temp_file in zip(self._steps, ready, strict=True):
                    _apply(step, temp_file, undo)
                undo.pop_all()
        except _UndoFailed as failure:
            raise InputError(*failure.problems) from None
        except InputError as error:
            raise type(error)(*error.problems, tr("Nothing was changed.")) from None

    def _prepare(
        self, temp_files: ExitStack, undo: ExitStack, progress: Progress
    ) -> list[Path | None]:
        for folder in dict.fromkeys(step.path.parent for step in self._steps):
            for missing in reversed(
                [f for f in (folder, *folder.parents) if not os.path.exists(f)]
            ):
                disk.make_folder(missing)
                undo.callback(_remove_folder, missing, temp_files)
            disk.clear_temp_files(folder)
        ready: list[Path | None] = []
        for step in self._steps:
            progress(len(ready) / len(self._steps))
            if step.after is None:
                ready.append(None)
            else:
                ready.append(temp_files.enter_context(disk.temp_file_for(step.path, step.after)))
        return ready


class _UndoFailed(InputError):
    pass


def _check(step: _FileStep) -> None:
    with disk.reading(step.path):
        now = step.path.read_bytes() if os.path.exists(step.path) else None
    if now != step.before:
        raise FileConflict.at(step.path)


def _apply(step: _FileStep, temp_file: Path | None, undo: ExitStack) -> None:
    link = step.path.readlink() if not temp_file and step.path.is_symlink() else None
    if temp_file:
        disk.replace_with_temp_file(temp_file, step.path)
    else:
        with disk.reporting_os_errors(step.path, mark("cannot remove it: {reason}")):
            step.remove(step.path)
    undo.callback(_undo, step, link)


def _undo(step: _FileStep, link: Path | None) -> None:
    try:
        if link:
            step.path.symlink_to(link)
        elif step.before is None:
            step.path.unlink()
        else:
            disk.write_bytes(step.path, step.before)
    except (OSError, InputError):
        message = tr("the change failed part of the way, and this file could not be put back")
        raise _UndoFailed(Problem(message, file=str(step.path))) from None


def _remove_folder(folder: Path, temp_files: ExitStack) -> None:
    temp_files.close()
    with suppress(OSError):
        folder.rmdir()
