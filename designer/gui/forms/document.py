"""An open record: its edits, their undoing, and the file behind it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from designer.export import emblems
from designer.games.catalogue import GAMES, Creature
from designer.games.variants import Variant
from designer.model.base import with_value
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.record import PLAYED, Record
from designer.storage import disk, file_actions, portraits, records
from designer.storage.lookup import Library, is_shipped
from designer.storage.records import StoredRecord
from designer.storage.renaming import Renamed
from designer.storage.resolving import CreatureResolver


class _Snapshot(QUndoCommand):
    """Before and after. Typing on in one field is one step."""

    def __init__(self, document: "Document", after: Record, label: str, typing: FieldPath) -> None:
        super().__init__(label)
        self.document, self.before, self.after, self.typing = (
            document,
            document.record,
            after,
            typing,
        )

    def id(self) -> int:
        return 1 if self.typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Snapshot) or other.typing != self.typing:
            return False
        self.after = other.after
        self.setObsolete(self.after == self.before)
        return True

    def redo(self) -> None:
        self.document.become(self.after)

    def undo(self) -> None:
        self.document.become(self.before)


class Document(QObject):
    changed = Signal()
    file_changed = Signal()  # its file, or what is in that file, is now another

    def __init__(
        self, library: Library, record: Record, stored: StoredRecord | None = None
    ) -> None:
        super().__init__()
        self.library, self.record, self.stored = library, record, stored
        self.base: Creature | None = None  # of a variant
        self.merged = record  # what the form edits: a variant, with what it inherits
        self.resolved = record  # what is shown and played: with its templates and summons too
        self.broken_links: tuple[Problem, ...] = ()
        self._complete()
        if isinstance(record, Variant) and not self.base:
            raise InputError(*(stored.located(self.broken_links) if stored else self.broken_links))
        self.history = QUndoStack(self)
        # What it could be closed as without losing anything.
        self.saved_record: Record | None = stored.record if stored else record

    @property
    def dirty(self) -> bool:
        return self.record != self.saved_record

    @property
    def edited(self) -> bool:
        """Since its file was last read or written."""
        return not self.stored or self.record != self.stored.record

    @property
    def path(self) -> Path | None:
        """Where Save writes. A shipped record has none: it is saved as a copy."""
        return self.stored.path if self.stored and not is_shipped(self.stored.path) else None

    @property
    def folder(self) -> Path:
        """What its portrait and references are relative to."""
        return self.path.parent if self.path else self.library.folder

    def edit(self, path: FieldPath, value: Any, label: str, typing: bool = False) -> None:
        typed_in = path if typing else ()
        before = self._before_typing(typed_in)
        if isinstance(before, Variant) and self.base:
            edited = with_value(before.merged_with(self.base), path, value)
            self.replace(before.following_edit(self.base, edited), label, typed_in)
        else:
            self.replace(with_value(before, path, value), label, typed_in)

    def inherit(self, path: FieldPath, label: str) -> None:
        """A variant gives up its own value for its base's."""
        assert isinstance(self.record, Variant) and self.base
        variant = self.record.inheriting(path)
        variant.merged_with(self.base)  # what is left of its own may not go with that
        self.replace(variant, label)

    def look_again(self) -> None:
        """Its base and what it summons are files, which may have changed."""
        if self.record.type not in PLAYED and self.record.references():
            before = self.base, self.merged, self.resolved, self.broken_links
            self._complete()
            if before == (self.base, self.merged, self.resolved, self.broken_links):
                self.base, self.merged, self.resolved, _ = before
            else:
                self.changed.emit()

    def _complete(self) -> None:
        """As far as it can. A variant whose base is lost keeps the one that it last had."""
        record, problems = self.record, list[Problem]()
        with _noting(problems):
            if isinstance(record, Variant):
                self.base = CreatureResolver(self.library).base_of(record, self.folder)
        with _noting(problems):
            if isinstance(record, Variant) and self.base:
                self.merged = record.merged_with(self.base)
            elif not isinstance(record, Variant):
                self.base, self.merged = None, record
            self.resolved = self.merged
            if isinstance(self.merged, Creature):
                self.resolved = GAMES[record.system].with_templates(self.merged)
            self.resolved = CreatureResolver(self.library).linked(self.resolved, self.folder)
        self.broken_links = tuple(problems)

    def _before_typing(self, path: FieldPath) -> Record:
        """Each key edits the record as it was before the first, so half-typed words do nothing."""
        last = self.history.command(self.history.index() - 1)
        if (
            path
            and isinstance(last, _Snapshot)
            and last.typing == path
            and not self.history.isClean()
        ):
            return last.before
        return self.record

    def replace(self, record: Record, label: str, typing: FieldPath = ()) -> None:
        if record != self.record:
            self.history.push(_Snapshot(self, record, label, typing))

    def rewrite(self, change: Callable[[Record], Record]) -> None:
        """Changes its past as well, for what undoing must not bring back."""
        for step in map(self.history.command, range(self.history.count())):
            if isinstance(step, _Snapshot):
                step.before, step.after = change(step.before), change(step.after)
        self.become(change(self.record))

    def become(self, record: Record) -> None:
        self.record = record
        self._complete()
        self.changed.emit()

    def save(self, force: bool = False) -> None:
        if self.path:
            disk.make_folder(self.path.parent)
            self.adopt_file(records.save(self.record, self.path, self.stored, force))
        else:
            disk.make_folder(self.folder)
            self.save_as(disk.free_path(self.folder, self.record.name))

    def save_as(self, path: Path) -> None:
        home = self.folder
        stored = file_actions.save_as(self.library, self.record, path, home, self.stored)

        def moved(record: Record) -> Record:
            with suppress(InputError):  # a portrait that it once had may since have broken
                return file_actions.moved(self.library, record, home, path.parent)
            return record

        self.stored = stored
        self.rewrite(moved)
        self.adopt_file(stored)

    def warnings(self) -> list[Problem]:
        outside = portraits.warnings_in(self.merged, self.folder, self.library.folder)
        return [
            *self.merged.warnings(),
            *emblems.warnings(self.merged),
            *outside,
            *self.broken_links,
        ]

    def follow_rename(self, renamed: Renamed) -> None:
        """Takes up a rename, unsaved edits and all. Any other change to its file still clashes."""

        def followed(record: Record) -> Record:
            return renamed.follow(record, self.folder)

        self.rewrite(followed)
        for before, after in renamed.rewritten.items():
            if not (self.stored and self.stored.path.resolve() == before.path.resolve()):
                continue
            # Not the file's copy, from which no unsaved edit could be traced.
            record, saved = self.record, followed(self.stored.record)
            if after.record.name != before.record.name:
                record, saved = (
                    with_value(each, ("name",), after.record.name) for each in (record, saved)
                )
            if self.stored.text == before.text:
                self.adopt_file(replace(after, record=saved), record)
            else:
                self.stored = replace(self.stored, path=after.path)
                self.replace(record if self.edited else self.record, "change of Name")
                self.file_changed.emit()

    def adopt_file(self, stored: StoredRecord, record: Record | None = None) -> None:
        """Takes up a file. Undo still reaches what was here before."""
        self.stored, self.saved_record = stored, stored.record
        self.replace(record or stored.record, "change from the file")
        self.history.setClean()
        self.file_changed.emit()

    def mark_file_missing(self) -> None:
        """Its file is gone, so closing it would lose it."""
        self.saved_record = None
        self.file_changed.emit()


@contextmanager
def _noting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except InputError as refusal:
        problems += refusal.problems
