"""`Binder` and `Field`, which tie editors to the fields of a model. Each form lays them out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QGridLayout, QWidget
from shiboken6 import isValid

from designer.games.game import Game
from designer.games.registry import GAMES
from designer.games.variants import Variant
from designer.gui.common import widgets
from designer.gui.common.widgets import Label
from designer.gui.forms import editors
from designer.gui.forms.document import Document
from designer.i18n import tr
from designer.model.base import FieldSpec, Model, spec_at, value_at
from designer.model.errors import FieldPath, InputError, Problem
from designer.model.labels import as_sentence

# Takes a path, its new value, the edit's name for the Undo menu, and whether it was typed.
Write = Callable[[FieldPath, Any, str, bool], None]
_NO_VALUE = object()
_DISTANCES = ("speed", "range", "long_range")


class Binder:
    """Keeps a form's widgets and a model in step. `write` raises InputError for a bad value."""

    def __init__(self, model: type[Model], read: Callable[[FieldPath], Any], write: Write) -> None:
        self.model, self.read, self._write = model, read, write
        self.warnings: Sequence[Problem] = ()
        self.is_own: Callable[[FieldPath], bool] | None = None  # in a variant: not inherited
        self.creatures: Callable[[], list[tuple[str, str]]] = list  # names and references
        self.ability_worth: Callable[[FieldPath], str] = lambda _: ""  # the note beside an ability
        self.game: Game[Any] | None = None  # labels use its words for HP and distance
        self.document: Callable[[], Document]  # only in the form of a whole record
        self._watchers: list[tuple[QWidget, Callable[[], object]]] = []

    @classmethod
    def of(cls, document: Document) -> "Binder":
        binder = cls(
            type(document.merged), lambda path: value_at(document.merged, path), document.edit
        )
        if isinstance(document.record, Variant):
            binder.is_own = lambda path: _is_own(document.record, path)
        binder.game = GAMES.get(document.record.system)  # a map has none
        binder.warnings, binder.document = document.warnings(), lambda: document
        return binder

    def write(self, path: FieldPath, value: Any, undo_name: str, typing: bool = False) -> None:
        self._write(path, value, undo_name, typing)

    def watch(self, owner: QWidget, update: Callable[[], object]) -> None:
        """Calls `update` now, and after every change for as long as `owner` is in the form."""
        self._watchers.append((owner, update))
        update()

    def forget(self, parent: QWidget) -> None:
        """Stops updating the widgets inside a parent."""
        self._watchers = [
            (owner, update)
            for owner, update in self._watchers
            if isValid(owner) and (owner is parent or not parent.isAncestorOf(owner))
        ]

    def refresh(self, warnings: Sequence[Problem] | None = None) -> None:
        """Updates every widget. The warnings stay as they were unless new ones are given."""
        if warnings is not None:
            self.warnings = warnings
        for watcher in list(self._watchers):
            # An earlier update may have rebuilt the section that held this widget.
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

    def live_label(self, role: str, text: Callable[[], str]) -> Label:
        """A label whose text is worked out again after every change."""
        label = Label(role=role, wraps=True)
        self.watch(label, lambda: label.show_text(text()))
        return label

    def warning_label(self, warnings: Callable[[], Iterable[str]]) -> Label:
        """A live label with a line for each warning that is not empty."""
        return self.live_label("warning", lambda: "\n".join(f"⚠ {w}" for w in warnings() if w))


def object_name(*path: str | int) -> str:
    """The Qt name of the widget for a path, by which tests find it: “attacks.0.name”."""
    return ".".join(map(str, path))


def change_of(label: str) -> str:
    """The name that the Undo menu gives to the edit of one field."""
    return tr("change of {field}", field=label)


def side_by_side(cells: Iterable[tuple[QWidget, int]]) -> QWidget:
    """Widgets in a line, each with its share of the width. Fields' errors go below the line."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(1)
    line = widgets.container(grid)
    for index, (widget, share) in enumerate(cells):
        grid.addWidget(widget, 0, index, Qt.AlignmentFlag.AlignBottom)
        grid.setColumnStretch(index, share)
        if isinstance(widget, Field):
            grid.addWidget(widget.problem, 1 + index, 0, 1, -1)
    return line


def _is_own(variant: Model, path: FieldPath) -> bool:
    """True if a variant sets a field itself. A list is set or inherited as a whole."""
    end = next((at for at, step in enumerate(path) if isinstance(step, int)), len(path))
    return value_at(variant, path[:end]) is not None


class Field(QWidget):
    """A field of a form: its label, its editor, and any error or warning about its value."""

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
        self._value: Any = _NO_VALUE
        self._value_at_focus: Any = _NO_VALUE
        self._committing = False
        if options:
            editor = partial(editors.ChoiceEditor, spec, options)
        self.editor = (editor or partial(editors.editor_for, spec))(self.commit)
        caption = spec.label if label is None else label
        if caption and binder.game and path[-1] in _DISTANCES:
            caption += f" ({binder.game.distance_label})"
        self.label = Label(caption, "label")
        self.problem = Label(role="error", wraps=True)
        self.setLayout(widgets.column(self.label, self.editor.widget, self.problem, spacing=1))
        self.problem.hide()
        if label == "" or isinstance(self.editor, editors.CheckBoxEditor):
            self.label.hide()
        focus = self.editor.focus
        focus.setObjectName(object_name(*path))
        focus.setAccessibleName(label or spec.label)
        focus.setAccessibleDescription(spec.hint)
        focus.installEventFilter(self)
        self.setToolTip(widgets.tooltip(spec.hint))
        self.setFocusProxy(focus)
        binder.watch(self, self._update)

    def commit(self, entered: Any) -> None:
        """Writes what the user entered to the model, or shows why it is not allowed."""
        blank = isinstance(entered, str) and not entered.strip()
        self._committing, self.error = True, ""
        try:
            self._write(None if blank and self.spec.optional else entered)
        except InputError as error:
            message = error.problems[0].message
            self.error = tr("{field}: {problem}.", field=self.spec.label, problem=message)
            # Typing a refused 25 has already written 2, which the user never meant.
            is_number = isinstance(self.editor, editors.NumberEditor)
            if is_number and self._value_at_focus is not _NO_VALUE:
                self._write(self._value_at_focus)
        self._committing = False
        self._value = self.binder.read(self.path)
        if not self.editor.is_typed:
            self.editor.show(self._value)
        self._update()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._value_at_focus = self._value
        elif event.type() == QEvent.Type.FocusOut and isinstance(self.editor, editors.NumberEditor):
            self._value_at_focus = _NO_VALUE
            self.editor.show(self._value)
        return False

    def _write(self, value: Any) -> None:
        self.binder.write(self.path, value, change_of(self.spec.label), self.editor.is_typed)

    def _update(self) -> None:
        value = self.binder.read(self.path)
        if value != self._value and not self._committing:
            self._value, self.error = value, ""
            if self._value_at_focus is not _NO_VALUE:
                self._value_at_focus = value
            self.editor.show(value)
        if self.binder.is_own:
            self.label.set_role("pinned" if self.binder.is_own(self.path) else "label")
        text = self.error
        if not text and (warning := self.binder.warning_at(self.path)):
            text = "⚠ " + tr("{field}: {warning}", field=self.spec.label, warning=warning)
        if text != self.problem.text():
            self.problem.show_text(text, "error" if self.error else "warning")
