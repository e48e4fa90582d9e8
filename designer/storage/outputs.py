"""Writes a command's output file, and refuses to replace a file that the user would miss."""

import hashlib
import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from designer.model.errors import InputError
from designer.storage import disk, portraits, records, settings
from designer.storage.lookup import is_shipped

_MAX_REMEMBERED = 2000


@dataclass(frozen=True)
class Output:
    """The file that `-o` names."""

    path: Path
    job: str  # the command and its input. The same job may replace what it wrote before
    inputs: Collection[Path]  # every file that the command has read
    overwrite: bool = False

    def write(self, data: bytes) -> None:
        if is_shipped(self.path):
            raise disk.refuse(self.path, "the shipped bestiary is read-only; write to another file")
        if os.path.isfile(self.path) and not self.overwrite and (loss := self._loss(data)):
            raise disk.refuse(self.path, f"{loss}; write to another file, or give --overwrite")
        disk.write_bytes(self.path, data)
        known = _earlier_outputs()
        known.pop(key := os.path.realpath(self.path), None)
        known[key] = self._digest(data)
        settings.remember("outputs", {"written": dict(list(known.items())[-_MAX_REMEMBERED:])})

    def _loss(self, data: bytes) -> str:
        """Why the existing file must not be replaced, or an empty string if it may be."""
        if self._is_among(self.inputs):
            return "this command reads this file"
        with disk.explained(self.path, "read it"):
            old = self.path.read_bytes()
        earlier = _earlier_outputs().get(os.path.realpath(self.path))
        if old in (b"", data) or earlier == self._digest(old):
            return ""
        with suppress(InputError):
            record = records.load(self.path).record
            return f"this file holds the {record.type} “{record.name}”"
        if self.path.suffix.lower() in disk.YAML_SUFFIXES:
            return "this YAML file is already there"  # a record with a mistake in it, or a theme
        if self.path.suffix.lower() in portraits.SUFFIXES and self._is_among(self._portraits()):
            return "this file is a portrait that the command's input uses"
        return ""

    def _is_among(self, paths: Collection[Path]) -> bool:
        return any(os.path.exists(path) and self.path.samefile(path) for path in paths)

    def _portraits(self) -> list[Path]:
        files = filter(None, map(records.load_if_sound, list(self.inputs)))
        paths = (
            portraits.path_of(pictured, stored.path.parent)
            for stored in files
            for pictured in portraits.pictured_in(stored.record).values()
        )
        return [path for path in paths if path]

    def _digest(self, data: bytes) -> str:
        return hashlib.sha256(os.fsencode(self.job) + data).hexdigest()[:32]


def _earlier_outputs() -> dict[str, str]:
    """For each file that a command wrote, a digest of its job and of what it wrote."""
    return settings.setting("outputs", "written", dict[str, str]) or {}
