"""Writes a command's output file, and refuses to replace a file that the user would miss."""

import hashlib
import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.shipped import is_shipped
from designer.storage import disk, portraits, records, settings

_MAX_REMEMBERED = 2000
_HOLDS = {
    "creature": mark("this file holds the creature “{name}”"),
    "party": mark("this file holds the party “{name}”"),
    "encounter": mark("this file holds the encounter “{name}”"),
    "adventure": mark("this file holds the adventure “{name}”"),
    "fight": mark("this file holds the fight “{name}”"),
    "map": mark("this file holds the map “{name}”"),
}


@dataclass(frozen=True)
class Output:
    """The file that `-o` names."""

    path: Path
    job: str  # the command and its input. A job may replace its own earlier output
    inputs: Collection[Path]  # every file that the command has read
    overwrite: bool = False

    def write(self, data: bytes) -> None:
        if is_shipped(self.path):
            raise disk.refuse(
                self.path, tr("the shipped bestiary is read-only; write to another file")
            )
        if (
            os.path.isfile(self.path)
            and not self.overwrite
            and (reason := self._reason_to_keep(data))
        ):
            raise disk.refuse(
                self.path, tr("{reason}; write to another file, or give --overwrite", reason=reason)
            )
        disk.write_bytes(self.path, data)
        known = _earlier_outputs()
        known.pop(key := os.path.realpath(self.path), None)
        known[key] = self._digest(data)
        settings.remember("outputs", {"written": dict(list(known.items())[-_MAX_REMEMBERED:])})

    def _reason_to_keep(self, data: bytes) -> str:
        """The reason why the existing file must not be replaced, or "" if it may be."""
        if self._is_among(self.inputs):
            return tr("this command reads this file")
        with disk.reading(self.path):
            old = self.path.read_bytes()
        earlier = _earlier_outputs().get(os.path.realpath(self.path))
        if old in (b"", data) or earlier == self._digest(old):
            return ""
        with suppress(InputError):
            record = records.load(self.path).record
            return tr(_HOLDS[record.type], name=record.name)
        if self.path.suffix.lower() in disk.YAML_SUFFIXES:
            return tr("this YAML file is already there")  # a broken record, or a theme
        if self.path.suffix.lower() in portraits.SUFFIXES and self._is_among(self._portraits()):
            return tr("this file is a portrait that the command's input uses")
        return ""

    def _is_among(self, paths: Collection[Path]) -> bool:
        return any(os.path.exists(path) and self.path.samefile(path) for path in paths)

    def _portraits(self) -> list[Path]:
        files = filter(None, map(records.try_load, list(self.inputs)))
        paths = (
            portraits.path_of(pictured, stored.path.parent)
            for stored in files
            for pictured in portraits.pictured_in(stored.record).values()
        )
        return [path for path in paths if path]

    def _digest(self, data: bytes) -> str:
        return hashlib.sha256(os.fsencode(self.job) + data).hexdigest()[:32]


def _earlier_outputs() -> dict[str, str]:
    """Maps each file that a command wrote to a digest of the command and its output."""
    return settings.setting("outputs", "written", dict[str, str]) or {}
