"""The limits that Suggest and Rebalance keep to, and the list of the referee's miniatures."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from designer.analysis.search.limits import Limits
from designer.games.game import Game
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.parts import ItemList
from designer.gui.library.watcher import LibraryWatcher
from designer.model.base import value_at, with_value
from designer.model.errors import FieldPath
from designer.storage import miniatures
from designer.storage.index import creatures_in

_FIGURES = [("Twice the heroes", None), *((str(n), n) for n in (*range(1, 13), 15, 20, 30, 50))]
DOWN_LIMITS = [
    ("Any chance", 1.0),
    *((f"{n}% at most", n / 100) for n in (5, 10, 15, 20, 25, 33, 50, 75)),
]


class LimitsBar(QWidget):
    changed = Signal()

    def __init__(self, game: Game[Any], watcher: LibraryWatcher) -> None:
        super().__init__()
        self._watcher = watcher
        self.figures, self.down = (
            Choice("Most foes", _FIGURES),
            Choice(game.someone_down_label, DOWN_LIMITS),
        )
        self.owned = QCheckBox("My miniatures")
        self.owned.setToolTip(widgets.tooltip("Keep to the miniatures that you own."))
        edit = widgets.tool_button("pencil", "List my miniatures", self._list)
        choices = [(labelled(each.accessibleName(), each), 1) for each in (self.figures, self.down)]
        self.setLayout(widgets.column(side_by_side([*choices, (self.owned, 0), (edit, 0)])))
        self.figures.activated.connect(self.changed)
        self.down.activated.connect(self.changed)
        self.owned.clicked.connect(self._keep_to_owned)

    def limits(self) -> Limits:
        owned = miniatures.load(self._watcher.library.folder) if self.owned.isChecked() else None
        return Limits(self.figures.value, self.down.value, owned)

    @property
    def are_set(self) -> bool:
        return bool(
            self.figures.currentIndex() or self.down.currentIndex() or self.owned.isChecked()
        )

    def take_after(self, other: "LimitsBar") -> None:
        self.figures.choose(other.figures.value)
        self.down.choose(other.down.value)
        self.owned.setChecked(other.owned.isChecked())

    def _keep_to_owned(self) -> None:
        with dialogs.showing_errors(self):
            if self.owned.isChecked() and not miniatures.load(self._watcher.library.folder).owned:
                self.owned.setChecked(False)
                self._list()
            else:
                self.changed.emit()

    def _list(self) -> None:
        if list_miniatures(self, self._watcher):
            self.owned.setChecked(True)
            self.changed.emit()


def labelled(text: str, widget: QWidget) -> QWidget:
    return widgets.container(widgets.column(Label(text, "label"), widget, spacing=1))


def list_miniatures(parent: QWidget, watcher: LibraryWatcher) -> bool:
    """True if some were saved."""
    with dialogs.showing_errors(parent):
        dialog = _MiniaturesDialog(parent, watcher)
        is_saved = bool(dialog.exec())
        dialog.deleteLater()
        return is_saved and bool(dialog.listed.owned)
    return False


class _MiniaturesDialog(QDialog):
    def __init__(self, parent: QWidget, watcher: LibraryWatcher) -> None:
        listed = miniatures.load(watcher.library.folder)
        super().__init__(parent)
        self.setWindowTitle("My miniatures")
        self.resize(460, 480)
        self.folder: Path = watcher.library.folder
        self.listed, creatures = listed, creatures_in(watcher.entries)
        families = sorted({entry.family.casefold() for entry in creatures} - {""})
        self._options = [(f"Any {family}", family) for family in families]
        self._options += [(name, name) for name in sorted({entry.name for entry in creatures})]
        self.binder = Binder(type(listed), lambda path: value_at(self.listed, path), self._write)
        first = {"of": self._options[0][1], "count": 4}
        items = ItemList(self.binder, ("owned",), "miniatures", self._line, lambda: first)
        told = Label("Those of a family stand in for any creature of it.", "muted", True)
        save, cancel = widgets.button("Save", self._save), widgets.button("Cancel", self.reject)
        listing = widgets.scroll_area(widgets.column(items, STRETCH))
        self.setLayout(widgets.column(told, listing, widgets.row(STRETCH, save, cancel), margin=12))

    def _line(self, at: FieldPath) -> list[QWidget]:
        now = self.binder.read((*at, "of"))
        is_known = any(value == now for _, value in self._options)
        options = self._options if is_known else [(now, now), *self._options]
        count = self.binder.field(*at, "count", label="")
        return [
            side_by_side([(count, 0), (self.binder.field(*at, "of", label="", options=options), 1)])
        ]

    def _write(self, path: FieldPath, value: Any, *_: object) -> None:
        self.listed = with_value(self.listed, path, value)
        self.binder.refresh()

    def _save(self) -> None:
        with dialogs.showing_errors(self):
            miniatures.save(self.folder, self.listed)
            self.accept()
