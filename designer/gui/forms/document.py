"""`Document`: an open record, with its undo history and its file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from designer.export import emblems
from designer.games.registry import GAMES, Creature
from designer.games.variants import Variant
from designer.i18n import tr
from designer.model.base import with_value
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.record import PLAYED_TYPES, Record
from designer.model.shipped import is_shipped
from designer.storage import disk, file_actions, portraits, records
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord
from designer.storage.renaming import Renamed
from designer.storage.resolving import CreatureResolver


class _Snapshot(QUndoCommand):
    """An undo step: the record before and after. Typing on in one field extends the step."""

    def __init__(self, document: "Document", after: Record, label: str, typing: FieldPath) -> None:
        super().__init__(label)
        self.document, self.before, self.after = document, document.record, after
        self.typing = typing  # the field being typed in, if any

    def id(self) -> int:
        return 1 if self.typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Snapshot) or other.typing != self.typing:
            return False
        self.after = other.after
        self.setObsolete(self.after == self.before)
        return True

    def redo(self) -> None:
        self.document.set_record(self.after)

    def undo(self) -> None:
        self.document.set_record(self.before)


class Document(QObject):
    """The record that one tab edits."""

    changed = Signal()
    field_edited = Signal(object)  # the path of a field that the user has just changed
    file_changed = Signal()  # it was saved, reloaded, renamed or deleted

    def __init__(
        self, library: Library, record: Record, stored: StoredRecord | None = None
    ) -> None:
        super().__init__()
        self.library, self.record, self.stored = library, record, stored
        self.base: Creature | None = None  # of a variant
        self.merged = record  # what the form edits: for a variant, with all it inherits
        self.resolved = record  # what is shown and played: with templates and summons too
        self.broken_links: tuple[Problem, ...] = ()
        self._resolve()
        if isinstance(record, Variant) and not self.base:
            raise InputError(*(stored.located(self.broken_links) if stored else self.broken_links))
        self.history = QUndoStack(self)
        # The record as it could be closed without losing anything.
        self.saved_record: Record | None = stored.record if stored else record

    @property
    def dirty(self) -> bool:
        """True if closing the document would lose something."""
        return self.record != self.saved_record

    @property
    def edited(self) -> bool:
        """True if the record has no file, or differs from what its file last held."""
        return not self.stored or self.record != self.stored.record

    @property
    def path(self) -> Path | None:
        """The file that Save writes. A shipped record has none, since it is saved as a copy."""
        return self.stored.path if self.stored and not is_shipped(self.stored.path) else None

    @property
    def folder(self) -> Path:
        """The folder that the record's portrait and references are relative to."""
        return self.path.parent if self.path else self.library.folder

    def edit(self, path: FieldPath, value: Any, label: str, typing: bool = False) -> None:
        typed_in = path if typing else ()
        before = self._before_typing(typed_in)
        if isinstance(before, Variant) and self.base:
            edited = with_value(before.merged_with(self.base), path, value)
            self.replace(before.following_edit(self.base, edited), label, typed_in)
        else:
            self.replace(with_value(before, path, value), label, typed_in)
        self.field_edited.emit(path)

    def linked_creature(self) -> Creature:
        """The creature as the form shows it, without its templates, but with its summons."""
        assert isinstance(self.merged, Creature)
        return CreatureResolver(self.library).linked(self.merged, self.folder)

    def replace_creature(self, creature: Creature, label: str) -> None:
        """Takes a changed version of `linked_creature`. A variant keeps only what differs."""
        edited = creature.with_references(str)
        if isinstance(self.record, Variant) and self.base:
            self.replace(self.record.following_edit(self.base, edited), label)
        else:
            self.replace(edited, label)

    def inherit(self, path: FieldPath, label: str) -> None:
        """Makes a variant inherit one field from its base again."""
        assert isinstance(self.record, Variant) and self.base
        variant = self.record.inheriting(path)
        variant.merged_with(self.base)  # raises if its other values clash with the base's
        self.replace(variant, label)

    def look_again(self) -> None:
        """Reads a creature's base and summons again, since their files may have changed."""
        if self.record.type not in PLAYED_TYPES and self.record.references():
            before = self.base, self.merged, self.resolved, self.broken_links
            self._resolve()
            if before == (self.base, self.merged, self.resolved, self.broken_links):
                self.base, self.merged, self.resolved, _ = before
            else:
                self.changed.emit()

    def _resolve(self) -> None:
        """Works out `merged` and `resolved`. A variant whose base is lost keeps the last one."""
        record, problems = self.record, list[Problem]()
        with _collecting(problems):
            if isinstance(record, Variant):
                self.base = CreatureResolver(self.library).base_of(record, self.folder)
        with _collecting(problems):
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
        """The record before the typing began. Each key edits that, so half a word has no effect."""
        last = self.history.command(self.history.index() - 1)
        if path and isinstance(last, _Snapshot) and last.typing == path:
            return self.record if self.history.isClean() else last.before
        return self.record

    def replace(self, record: Record, label: str, typing: FieldPath = ()) -> None:
        if record != self.record:
            self.history.push(_Snapshot(self, record, label, typing))

    def _rewrite_history(self, change: Callable[[Record], Record]) -> None:
        """Changes the record and every undo step, so that Undo cannot bring back a stale path."""
        for step in map(self.history.command, range(self.history.count())):
            if isinstance(step, _Snapshot):
                step.before, step.after = change(step.before), change(step.after)
        self.set_record(change(self.record))

    def set_record(self, record: Record) -> None:
        self.record = record
        self._resolve()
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
            with suppress(InputError):  # an undo step may name a portrait that has since broken
                return file_actions.moved(self.library, record, home, path.parent)
            return record

        self.stored = stored
        self._rewrite_history(moved)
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
        """Applies a rename and keeps unsaved edits. Other changes to the file still conflict."""

        def followed(record: Record) -> Record:
            return renamed.follow(record, self.folder)

        self._rewrite_history(followed)
        for before, after in renamed.rewritten.items():
            if not (self.stored and self.stored.path.resolve() == before.path.resolve()):
                continue
            # Unsaved edits can be traced from our own copy, but not from the one just read.
            record, saved = self.record, followed(self.stored.record)
            if after.record.name != before.record.name:
                record, saved = (
                    with_value(each, ("name",), after.record.name) for each in (record, saved)
                )
            if self.stored.text == before.text:
                self.adopt_file(replace(after, record=saved), record)
            else:
                self.stored = replace(self.stored, path=after.path)
                self.replace(
                    record if self.edited else self.record,
                    tr("change of {field}", field=tr("Name")),
                )
                self.file_changed.emit()

    def adopt_file(self, stored: StoredRecord, record: Record | None = None) -> None:
        """Makes a stored record the document's file. Undo still brings back what was here."""
        self.stored, self.saved_record = stored, stored.record
        self.replace(record or stored.record, tr("change from the file"))
        self.history.setClean()
        self.file_changed.emit()

    def mark_file_missing(self) -> None:
        """Notes that the file is gone, so that closing the document asks first."""
        self.saved_record = None
        self.file_changed.emit()


@contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        problems += error.problems
