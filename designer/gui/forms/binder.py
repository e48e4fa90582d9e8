"""Ties editors to the fields of a model. Layouts are written by hand, with these as their parts."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QGridLayout, QWidget
from shiboken6 import isValid

from designer.games.catalogue import GAMES
from designer.games.game import Game
from designer.games.variants import Variant
from designer.gui.common import widgets
from designer.gui.common.widgets import Label
from designer.gui.forms import editors
from designer.gui.forms.document import Document
from designer.model.base import FieldSpec, Model, spec_at, value_at
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.labels import as_sentence

Write = Callable[[FieldPath, Any, str, bool], None]
_UNSEEN = object()
_DISTANCES = ("speed", "range", "long_range")


class Binder:
    """`write` raises a Refusal for a value that cannot be committed."""

    def __init__(self, model: type[Model], read: Callable[[FieldPath], Any], write: Write) -> None:
        self.model, self.read, self.write = model, read, write
        self.warnings: Sequence[Problem] = ()
        self.is_own: Callable[[FieldPath], bool] | None = None  # rather than inherited
        self.creatures: Callable[[], list[tuple[str, str]]] = list  # names, and their references
        self.ability_worth: Callable[[FieldPath], str] = lambda _: ""  # an ability, in words
        self.game: Game[Any] | None = None  # labels use its words for HP and distance
        self.in_its_words: Callable[[str], str] = str  # does nothing: set `game`
        self.folder: Callable[[], Path] = Path  # of its file
        self._watchers: list[tuple[QWidget, Callable[[], object]]] = []

    @classmethod
    def of(cls, document: Document) -> "Binder":
        binder = cls(
            type(document.merged), lambda path: value_at(document.merged, path), document.edit
        )
        if isinstance(document.record, Variant):
            binder.is_own = lambda path: _is_own(document.record, path)
        binder.game = GAMES[document.record.system]
        binder.warnings, binder.folder = document.warnings(), lambda: document.folder
        return binder

    def watch(self, owner: QWidget, update: Callable[[], object]) -> None:
        """Calls it now, and after every change for as long as its owner is in the form."""
        self._watchers.append((owner, update))
        update()

    def forget(self, holder: QWidget) -> None:
        self._watchers = [
            w
            for w in self._watchers
            if isValid(w[0]) and (w[0] is holder or not holder.isAncestorOf(w[0]))
        ]

    def refresh(self, warnings: Sequence[Problem] = ()) -> None:
        self.warnings = warnings
        for watcher in list(self._watchers):
            # One earlier in the list may have rebuilt the part that held it.
            if watcher in self._watchers:
                watcher[1]()

    def warning_at(self, path: FieldPath) -> str:
        return "\n".join(as_sentence(w.message) for w in self.warnings if w.field == path)

    def field(
        self, *path: str | int, label: str | None = None, spec: FieldSpec | None = None, **more: Any
    ) -> "Field":
        spec = spec or spec_at(self.model, path)
        return Field(self, path, self.game.field_spec(spec) if self.game else spec, label, **more)

    def line(self, at: FieldPath, keys: str) -> QWidget:
        """Fields side by side. “name*2 kind” gives the name two shares of the width."""
        cells = (key.partition("*") for key in keys.split())
        return side_by_side(
            (self.field(*at, *key.split(".")), int(share or 1)) for key, _, share in cells
        )


def side_by_side(cells: Iterable[tuple[QWidget, int]]) -> QWidget:
    """Their problems go below the whole line, where there is room to read them."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(1)
    holder = widgets.container(grid)
    for number, (widget, share) in enumerate(cells):
        grid.addWidget(widget, 0, number, Qt.AlignmentFlag.AlignBottom)
        grid.setColumnStretch(number, share)
        if isinstance(widget, Field):
            grid.addWidget(widget.problem, 1 + number, 0, 1, -1)
    return holder


def _is_own(variant: Model, path: FieldPath) -> bool:
    listed = next((at for at, step in enumerate(path) if isinstance(step, int)), len(path))
    return value_at(variant, path[:listed]) is not None


class Field(QWidget):
    """A label, an editor, and the reason when a value cannot be committed."""

    def __init__(
        self,
        binder: Binder,
        path: FieldPath,
        spec: FieldSpec,
        label: str | None = None,
        options: list[tuple[str, Any]] | None = None,
        editor: Callable[[editors.Commit], editors.Editor] | None = None,
    ) -> None:
        super().__init__()
        self.binder, self.path, self.spec = binder, path, spec
        self.error = ""
        self._shown: Any = _UNSEEN
        self._entered: Any = _UNSEEN
        self._committing = False
        if options:
            editor = partial(editors.Options, spec, options)
        self.editor = (editor or partial(editors.editor_for, spec))(self.commit)
        caption = spec.label if label is None else label
        if caption and binder.game and path[-1] in _DISTANCES:
            caption += f" ({binder.game.distance_label})"
        self.label = Label(caption, "label")
        self.problem = Label(role="error", wraps=True)
        self.setLayout(widgets.column(self.label, self.editor.widget, self.problem, spacing=1))
        self.problem.hide()
        if label == "" or isinstance(self.editor, editors.Tick):
            self.label.hide()
        focus = self.editor.focus
        focus.setObjectName(".".join(map(str, path)))
        focus.setAccessibleName(label or spec.label)
        focus.setAccessibleDescription(spec.hint)
        focus.installEventFilter(self)
        self.setToolTip(widgets.tooltip(spec.hint))
        self.setFocusProxy(focus)
        binder.watch(self, self._update)

    def commit(self, entered: Any) -> None:
        blank = isinstance(entered, str) and not entered.strip()
        self._committing, self.error = True, ""
        try:
            self._write(None if blank and self.spec.optional else entered)
        except InputError as refusal:
            self.error = f"{self.spec.label}: {refusal.problems[0].message}."
            # On the way to 25 it was 2, which nobody meant.
            if isinstance(self.editor, editors.Number) and self._entered is not _UNSEEN:
                self._write(self._entered)
        self._committing = False
        self._shown = self.binder.read(self.path)
        if not self.editor.typed:
            self.editor.show(self._shown)
        self._update()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._entered = self._shown
        elif event.type() == QEvent.Type.FocusOut and isinstance(self.editor, editors.Number):
            self._entered = _UNSEEN
            self.editor.show(self._shown)
        return False

    def _write(self, value: Any) -> None:
        self.binder.write(self.path, value, f"change of {self.spec.label}", self.editor.typed)

    def _update(self) -> None:
        value = self.binder.read(self.path)
        if value != self._shown and not self._committing:
            self._shown, self.error = value, ""
            self._entered = value if self._entered is not _UNSEEN else _UNSEEN
            self.editor.show(value)
        if self.binder.is_own and not self.label.isHidden():
            self.label.show_text(
                self.label.text(), "pinned" if self.binder.is_own(self.path) else "label"
            )
        warning = self.binder.warning_at(self.path)
        text = self.error or (warning and f"⚠ {self.spec.label}: {warning}")
        if text != self.problem.text():
            self.problem.show_text(text, "error" if self.error else "warning")
