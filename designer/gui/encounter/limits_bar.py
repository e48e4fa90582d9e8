"""The limits that Suggest and Rebalance keep to, and the list of the referee's miniatures."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from designer.analysis.search.limits import Limits
from designer.games.game import Game
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Choice, Label, captioned
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.parts import ItemList
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import percent, tr
from designer.model.base import value_at, with_value
from designer.model.errors import FieldPath
from designer.storage import miniatures
from designer.storage.index import creatures_in

_FIGURE_LIMITS = (*range(1, 13), 15, 20, 30, 50)
_DOWN_LIMITS = (0.05, 0.1, 0.15, 0.2, 0.25, 0.33, 0.5, 0.75)


def down_limit_choice(game: Game[Any]) -> Choice:
    """A choice of limits on the chance that someone goes down."""
    limits = [(tr("{chance} at most", chance=percent(limit)), limit) for limit in _DOWN_LIMITS]
    return Choice(game.someone_down_label, [(tr("Any chance"), 1.0), *limits])


class LimitsBar(QWidget):
    changed = Signal()

    def __init__(
        self, game: Game[Any], watcher: LibraryWatcher, with_surprise: bool = False
    ) -> None:
        super().__init__()
        self._watcher = watcher
        counts = [(tr("Twice the heroes"), None), *((str(n), n) for n in _FIGURE_LIMITS)]
        self.figures, self.down = Choice(tr("Most foes"), counts), down_limit_choice(game)
        self.owned = QCheckBox(tr("My miniatures"))
        self.owned.setToolTip(widgets.tooltip(tr("Keep to the miniatures that you own.")))
        edit = widgets.tool_button("pencil", tr("List my miniatures"), self._edit_miniatures)
        choices = [(captioned(each), 1) for each in (self.figures, self.down)]
        lines = widgets.column(side_by_side([*choices, (self.owned, 0), (edit, 0)]))
        self.setLayout(lines)
        self.surprise = QCheckBox(tr("Rebalance may change who is surprised"))
        if with_surprise:
            lines.addWidget(self.surprise)
        self.figures.activated.connect(self.changed)
        self.down.activated.connect(self.changed)
        self.owned.clicked.connect(self._keep_to_owned)

    def limits(self) -> Limits:
        owned = miniatures.load(self._watcher.library.folder) if self.owned.isChecked() else None
        return Limits(self.figures.value, self.down.value, owned, self.surprise.isChecked())

    def toggle(self) -> None:
        """Shows or hides the bar. It stays in sight while any limit is set."""
        is_ticked = self.owned.isChecked() or self.surprise.isChecked()
        is_set = self.figures.value or self.down.value < 1 or is_ticked
        self.setVisible(self.isHidden() or bool(is_set))

    def copy_from(self, other: "LimitsBar") -> None:
        self.figures.choose(other.figures.value)
        self.down.choose(other.down.value)
        self.owned.setChecked(other.owned.isChecked())

    def _keep_to_owned(self) -> None:
        with dialogs.showing_errors(self):
            if self.owned.isChecked() and not miniatures.load(self._watcher.library.folder).owned:
                self.owned.setChecked(False)
                self._edit_miniatures()
            else:
                self.changed.emit()

    def _edit_miniatures(self) -> None:
        if list_miniatures(self, self._watcher):
            self.owned.setChecked(True)
            self.changed.emit()


def list_miniatures(parent: QWidget, watcher: LibraryWatcher) -> bool:
    """Lets the referee edit the list of miniatures. Returns True if any were saved."""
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
        self.setWindowTitle(tr("My miniatures"))
        self.resize(460, 480)
        self.folder: Path = watcher.library.folder
        self.listed, creatures = listed, creatures_in(watcher.entries)
        families = sorted({entry.family.casefold() for entry in creatures} - {""})
        self._options = [(tr("Any {family}", family=family), family) for family in families]
        self._options += [(name, name) for name in sorted({entry.name for entry in creatures})]
        self.binder = Binder(type(listed), lambda path: value_at(self.listed, path), self._write)
        first = {"of": self._options[0][1], "count": 4}
        items = ItemList(self.binder, ("owned",), tr("miniatures"), self._line, lambda: first)
        hint = Label(tr("Those of a family stand in for any creature of it."), "muted", True)
        save, cancel = (
            widgets.button(tr("Save"), self._save),
            widgets.button(tr("Cancel"), self.reject),
        )
        listing = widgets.scroll_area(widgets.column(items, STRETCH))
        self.setLayout(widgets.column(hint, listing, widgets.row(STRETCH, save, cancel), margin=12))

    def _line(self, path: FieldPath) -> list[QWidget]:
        current = self.binder.read((*path, "of"))
        is_known = any(value == current for _, value in self._options)
        options = self._options if is_known else [(current, current), *self._options]
        count = self.binder.field(*path, "count", label="")
        return [
            side_by_side(
                [(count, 0), (self.binder.field(*path, "of", label="", options=options), 1)]
            )
        ]

    def _write(self, path: FieldPath, value: Any, *_: object) -> None:
        self.listed = with_value(self.listed, path, value)
        self.binder.refresh()

    def _save(self) -> None:
        with dialogs.showing_errors(self):
            miniatures.save(self.folder, self.listed)
            self.accept()
