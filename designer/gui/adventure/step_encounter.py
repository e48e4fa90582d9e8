"""Presents one fight of an adventure as an encounter, so that the roster can edit it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import encounter_of
from designer.gui.forms.document import Document
from designer.model.base import with_value
from designer.model.errors import FieldPath
from designer.storage.lookup import Library

Files = Callable[[], Mapping[str, Encounter]]


class StepEncounter:
    """An edit gives the step rows of its own, so its encounter's file is never changed."""

    def __init__(self, document: Document, index: int, files: Files) -> None:
        self._document, self._index, self._files = document, index, files
        self._cached: tuple[object, Encounter] | None = None

    @property
    def record(self) -> Encounter:
        adventure, files = self._document.record, self._files()
        assert isinstance(adventure, Adventure)
        if not self._cached or self._cached[0] != (adventure, files):
            encounter = encounter_of(adventure, adventure.steps[self._index], files)
            self._cached = (adventure, files), encounter
        return self._cached[1]

    @property
    def library(self) -> Library:
        return self._document.library

    @property
    def folder(self) -> Path:
        return self._document.folder

    def edit(self, path: FieldPath, value: Any, label: str, typing: bool = False) -> None:
        rows, step = with_value(self.record, path, value).creatures, ("steps", self._index)
        edited = with_value(self._document.record, (*step, "creatures"), rows)
        self._document.replace(edited, label, (*step, *path) if typing else ())
