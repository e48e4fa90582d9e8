"""The parts that commands share: loading inputs, printing messages and writing results."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from designer.i18n import tr
from designer.model.errors import InputError, Problem
from designer.model.progress import no_progress
from designer.model.record import Record
from designer.model.stat_block import joined
from designer.storage import disk, file_actions, portraits, records, settings
from designer.storage.lookup import Library
from designer.storage.outputs import Output
from designer.storage.records import StoredRecord

_QUIET_SECONDS = 1.0


def _read_ahead(paths: list[Path]) -> list[StoredRecord | None]:
    """Loads many files on every core, since reading YAML takes most of a large deck's time."""
    if len(paths) == 1:
        return [None]
    from designer.analysis.workers import WORKERS

    return WORKERS.each(records.try_load, paths, no_progress)


def say(*messages: object) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def print_errors(errors: Iterable[object]) -> None:
    say(*(tr("error: {error}", error=error) for error in errors))


def warn(warnings: Iterable[object]) -> None:
    say(*(tr("warning: {warning}", warning=warning) for warning in warnings))


class Console:
    def __init__(self, arguments: Namespace, inputs: set[Path]) -> None:
        """`inputs` grows as the command reads files. Its output must not replace one of them."""
        if arguments.library and not os.path.isdir(os.path.expanduser(arguments.library)):
            raise disk.refuse(arguments.library, tr("there is no such library folder"))
        self.arguments = arguments
        self.library = Library(settings.library_folder(arguments.library))
        self._last_progress = time.monotonic()
        self.inputs, self._written = inputs, set[Path]()
        if font := getattr(arguments, "font", None):
            inputs.add(Path(os.path.expanduser(font)))  # reportlab reads it, unrecorded

    def progress(self, share: float) -> None:
        if time.monotonic() - self._last_progress > _QUIET_SECONDS:
            self._last_progress = time.monotonic()
            print(f"{share:4.0%}", end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr)

    def load(self, given: str) -> list[StoredRecord]:
        """Loads the records that a path stands for.

        The error names every broken file, not only the first.
        """
        loaded, problems = [], list[Problem]()
        paths = self.library.expand(given)
        for path, stored in zip(paths, _read_ahead(paths), strict=True):
            self.inputs.add(path)  # a worker may have read it
            try:
                loaded.append(stored or records.load(path))
                warn(loaded[-1].warnings)
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(*problems)
        return loaded

    def one(self) -> StoredRecord:
        """Loads the command's single input file."""
        given = self.arguments.path
        if len(self.library.expand(given)) > 1:
            raise InputError(Problem(tr("this is a folder; name one file in it"), file=given))
        return self.load(given)[0]

    def write(
        self, data: bytes, warnings: Iterable[str], summary: str = "", path: Path | None = None
    ) -> None:
        """Writes to the file that `-o` names. Every command's output goes through here."""
        path = path or self.arguments.output
        if str(path) == "-":
            sys.stdout.buffer.write(data)
            warn(warnings)
            return
        Output(path, self._job(), self.inputs, self.arguments.overwrite).write(data)
        warn(warnings)
        say(joined(tr("Wrote {path}.", path=path), summary, by=" "))

    def write_into_folder(self, name: str, data: bytes, warnings: Iterable[str] = ()) -> None:
        """Writes one of a command's files into the folder that `-o` names.

        If `-o` ends as the file's name does, it is taken to name the file.
        """
        output = self.arguments.output
        is_file = output.suffix.lower() == Path(name).suffix and output not in self._written
        if str(output) != "-" and not is_file:
            disk.make_folder(output)
            output = next(
                path
                for path in disk.numbered(output, Path(name).stem, Path(name).suffix)
                if path not in self._written
            )
        self._written.add(output)
        self.write(data, warnings, path=output)

    def save(self, record: Record, source: StoredRecord) -> None:
        """Writes a record made from `source`, with its comments if it is of the same kind."""
        path, home = self.arguments.output, source.path.parent
        is_alike = (record.type, record.system) == (source.record.type, source.record.system)
        outside = portraits.warning(record, home, self.library.folder)
        disk.require_folder(path)  # first, because copying a portrait would create the folder
        moved = file_actions.moved(self.library, record, home, path.parent)
        text = records.verified_text(moved, path, source if is_alike else None)
        self.write(text.encode(), filter(None, [outside]))

    def _job(self) -> str:
        given = vars(self.arguments)
        sources = given.get("paths") or filter(None, [given.get("path")])
        paths = (self.library.find(source, Path()) or source for source in sources)
        idea = [given[key] or "" for key in ("name", "role", "theme") if "role" in given]
        return "\n".join([self.arguments.command, *map(os.path.realpath, paths), *idea])
