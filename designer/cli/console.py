"""What the commands share: finding their inputs, talking on stderr, and writing results."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from designer.core.problems import Problem, Refusal
from designer.core.progress import unwatched
from designer.core.record import Record
from designer.library import disk, filing, places, portraits, records
from designer.library.lookup import Library
from designer.library.records import Stored

_QUIET_SECONDS = 1.0


def _read_ahead(paths: list[Path]) -> list[Stored | None]:
    """Reading YAML is most of a large deck's time, so a folder is read on every core."""
    if len(paths) == 1:
        return [None]
    from designer.odds.workers import WORKERS

    return WORKERS.each(records.load_if_sound, paths, unwatched)


def say(*messages: object) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def warn(warnings: Iterable[object]) -> None:
    say(*(f"warning: {warning}" for warning in warnings))


class Console:
    def __init__(self, arguments: Namespace) -> None:
        if arguments.library and not os.path.isdir(os.path.expanduser(arguments.library)):
            raise disk.refuse(arguments.library, "there is no such library folder")
        self.arguments, self.library = arguments, Library(places.library_folder(arguments.library))
        self._told = time.monotonic()
        self._inputs: list[Path] = []

    def progress(self, share: float) -> None:
        if time.monotonic() - self._told > _QUIET_SECONDS:
            self._told = time.monotonic()
            print(f"{share:4.0%}", end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr)

    def load(self, given: str) -> list[Stored]:
        """Every broken file is named, not only the first."""
        loaded, problems = [], list[Problem]()
        paths = self.library.expand(given)
        for path, stored in zip(paths, _read_ahead(paths), strict=True):
            self.guard(path)
            try:
                loaded.append(stored or records.load(path))
                warn(loaded[-1].doubts)
            except Refusal as refusal:
                problems += refusal.problems
        if problems:
            raise Refusal(*problems)
        return loaded

    def one(self) -> Stored:
        given = self.arguments.path
        if len(self.library.expand(given)) > 1:
            raise Refusal(Problem("this is a folder; name one file in it", file=given))
        return self.load(given)[0]

    def guard(self, path: Path | None) -> None:
        self._inputs += filter(None, [path])

    def output(self, in_place: Path | None = None) -> Path:
        """Never an input, which would be lost, but for one that is being rewritten."""
        path: Path = self.arguments.output
        if os.path.exists(path) and any(
            path.samefile(source) for source in set(self._inputs) - {in_place}
        ):
            raise disk.refuse(path, "this is a file being read; write to another")
        return path

    def write(self, data: bytes, warnings: Iterable[str], summary: str = "") -> None:
        if str(self.arguments.output) == "-":
            sys.stdout.buffer.write(data)
            warn(warnings)
            return
        disk.write_bytes(self.output(), data)
        warn(warnings)
        say(f"Wrote {self.arguments.output}. {summary}".strip())

    def save(self, record: Record, path: Path, source: Stored) -> None:
        like = source if type(record) is type(source.record) else None
        warn(filter(None, [portraits.warning(record, source.path.parent, self.library.folder)]))
        filing.save_as(self.library, record, path, source.path.parent, like)
        say(f"Wrote {path}.")
