"""An editor for each kind of field. An editor commits what was typed; the model validates it."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QWidget,
)
from shiboken6 import isValid

from designer.games.sage import lists
from designer.gui.common import widgets
from designer.gui.common.widgets import Choice, TextBox
from designer.i18n import ENGLISH, decimal, language, tr
from designer.model.base import FieldSpec, field_as_data
from designer.model.fields import BoolField, EnumField, IntField, ListField, TextField, key_as_words
from designer.model.labels import LabelledEnum, capitalised, folded
from designer.model.links import Link

Commit = Callable[[Any], None]


def _label(word: str) -> str:
    return (
        word.label
        if isinstance(word, LabelledEnum)
        else capitalised(key_as_words(lists.label(word)))
    )


class Editor:
    """The input for one field."""

    widget: QWidget  # goes in the layout
    focus: QWidget  # takes the keyboard
    is_typed = True  # so a run of edits is undone as one

    def show(self, value: Any) -> None:
        raise NotImplementedError

    def hint(self, value: Any) -> None:
        """Shows, in grey, the value that applies while the editor is empty."""


class _TextArea(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        return widgets.is_undo(event) or super().event(event)

    def sizeHint(self) -> QSize:
        # The document's own height is of no use, since it wraps a line only when that is painted.
        metrics, room = self.fontMetrics(), QRect(0, 0, self.width() - 20, 0)
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.toPlainText()[:3000])
        lines = min(10, max(2, round(text.height() / metrics.lineSpacing())))
        return QSize(100, lines * metrics.lineSpacing() + 14)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _SpinBox(QAbstractSpinBox):
    """A spin box that accepts any text, so that the model can say what is wrong with it."""

    def __init__(self, kind: IntField, commit: Commit) -> None:
        super().__init__()
        self._kind, self._commit = kind, commit
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.lineEdit().textEdited.connect(commit)

    def event(self, event: QEvent) -> bool:
        return widgets.is_undo(event) or super().event(event)

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        return self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        number = 0
        with suppress(ValueError):
            number = self._kind.read(self.text() or self.lineEdit().placeholderText())
        self.lineEdit().setText(self._kind.shown(self._kind.clamp(number + steps)))
        self._commit(self.text())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance("+000") + 28
        return QSize(width, self.lineEdit().sizeHint().height() + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Slider(QSlider):
    """A slider for the mouse. The number box beside it takes the keyboard."""

    def __init__(self, kind: IntField) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(kind.low, kind.high)
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumWidth(40)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class NumberEditor(Editor):
    def __init__(self, kind: IntField, commit: Commit) -> None:
        self._kind, spin = kind, _SpinBox(kind, commit)
        self.widget = self.focus = spin
        self._line = spin.lineEdit()

    def show(self, value: int | None) -> None:
        if isValid(self._line):  # closing the window takes the focus away, which calls this
            self._line.setText("" if value is None else self._kind.shown(value))

    def hint(self, value: Any) -> None:
        self._line.setPlaceholderText("" if value is None else str(value))


class LineEditor(Editor):
    def __init__(self, spec: FieldSpec, commit: Commit) -> None:
        self._spec, self._commit = spec, commit
        self.widget = self.focus = self._line = TextBox()
        self._line.textEdited.connect(commit)

    def show(self, value: Any) -> None:
        self._line.setText(self._text(value))
        if not self._line.hasFocus():
            self._line.setCursorPosition(0)

    def hint(self, value: Any) -> None:
        self._line.setPlaceholderText(self._text(value))

    def _text(self, value: Any) -> str:
        data = field_as_data(self._spec, value)
        if isinstance(data, list):
            kind = self._spec.kind
            holds_keys = isinstance(kind, ListField) and isinstance(kind.item_type, EnumField)
            return ", ".join(map(key_as_words, data) if holds_keys else data)
        return "" if data is None else decimal(data) if isinstance(data, float) else str(data)


class PickList(LineEditor):
    """A list that can be typed, or picked from a menu."""

    def __init__(
        self, spec: FieldSpec, kind: ListField, names: tuple[str, ...], commit: Commit
    ) -> None:
        super().__init__(spec, lambda typed: commit(self._as_stored(typed)))
        self._kind, self._names = kind, names
        pick = widgets.tool_button("playlist-plus", tr("Pick {field}", field=spec.label.lower()))
        widgets.attach_menu(pick, self._fill)
        self.widget = widgets.container(widgets.row(self._line, pick, spacing=1))

    def _text(self, value: Any) -> str:
        if language() is ENGLISH:
            return super()._text(value)
        return ", ".join(map(_label, value or ()))

    def _as_stored(self, typed: str) -> str:
        """A file has the English names, whichever language they were typed in."""
        stored = {folded(_label(name)): str(name) for name in self._names}
        entries = (lists.split(entry.strip()) for entry in re.split("[,;]", typed))
        return ", ".join(
            stored.get(folded(f"{name} ({detail})"))
            or stored.get(folded(name), name) + f" ({detail})" * bool(detail)
            for name, detail in entries
        )

    def _entries(self) -> list[str]:
        with suppress(ValueError):
            return list(self._kind.read(self._as_stored(self._line.text())))
        return []

    def _fill(self, menu: QMenu) -> None:
        chosen = lists.names(self._entries())
        for name in self._names:
            summary = name.summary if isinstance(name, lists.BookEntry) else ""
            toggle = partial(self._toggle, name)
            widgets.menu_item(menu, f"{_label(name)}\t{summary}", toggle, checked=name in chosen)

    def _toggle(self, name: str) -> None:
        others = [entry for entry in self._entries() if lists.split(entry)[0] != name]
        self.show((*others, name) if others == self._entries() else tuple(others))
        self._commit(self._line.text())


class TextAreaEditor(Editor):
    def __init__(self, commit: Commit) -> None:
        self.widget = self.focus = self._lines = lines = _TextArea()
        self._showing = False
        lines.setTabChangesFocus(True)
        lines.setUndoRedoEnabled(False)
        lines.setSizePolicy(lines.sizePolicy().Policy.Preferred, lines.sizePolicy().Policy.Fixed)
        lines.document().documentLayout().documentSizeChanged.connect(
            lambda: lines.updateGeometry()
        )
        lines.textChanged.connect(lambda: None if self._showing else commit(lines.toPlainText()))

    def show(self, value: str | None) -> None:
        self._showing = True
        self._lines.setPlainText(value or "")
        self._showing = False

    def hint(self, value: Any) -> None:
        self._lines.setPlaceholderText(value or "")


class ChoiceEditor(Editor):
    is_typed = False

    def __init__(self, spec: FieldSpec, options: list[tuple[str, Any]], commit: Commit) -> None:
        has_blank = not spec.optional or any(value is None for _, value in options)
        self._choice = Choice(spec.label, ([] if has_blank else [("–", None)]) + options)
        self.widget = self.focus = self._choice
        self._choice.activated.connect(lambda: commit(self._choice.value))

    def show(self, value: Any) -> None:
        self._choice.choose(value)


class CreatureEditor(Editor):
    """A choice among the library's creatures. The list is read again each time it is opened."""

    is_typed = False

    def __init__(self, creatures: Callable[[], list[tuple[str, str]]], commit: Commit) -> None:
        self._creatures, self._link = creatures, Link("")
        self.widget = self.focus = self._choice = Choice(tr("Creature"))
        self._choice.activated.connect(lambda: commit(self._choice.value))
        self._choice.entered.connect(lambda: self.show(self._link))

    def show(self, value: Link | None) -> None:
        self._link = link = value or self._link
        options = self._creatures()
        if link.reference not in (reference for _, reference in options):
            options.insert(0, (link.reference, link.reference))
        self._choice.set_options(options)
        self._choice.choose(link.reference)


class CheckBoxEditor(Editor):
    is_typed = False

    def __init__(self, label: str, commit: Commit) -> None:
        self.widget = self.focus = self._box = QCheckBox(label)
        self._box.clicked.connect(lambda: commit(self._box.isChecked()))

    def show(self, value: bool) -> None:
        self._box.setChecked(value)


def editor_for(spec: FieldSpec, commit: Commit) -> Editor:
    match spec.kind:
        case IntField() as kind:
            return NumberEditor(kind, commit)
        case EnumField(words):
            return ChoiceEditor(spec, [(_label(w), w) for w in words], commit)
        case BoolField() if spec.optional:
            return ChoiceEditor(spec, [(tr("Yes"), True), (tr("No"), False)], commit)
        case BoolField():
            return CheckBoxEditor(spec.label, commit)
        case ListField(EnumField(names) | lists.BookNameField(names)) as kind:
            return PickList(spec, kind, names, commit)
        case TextField(multiline=True):
            return TextAreaEditor(commit)
    return LineEditor(spec, commit)
