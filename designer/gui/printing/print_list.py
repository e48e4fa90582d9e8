"""The print dialog's table of creatures and heroes, with the copies and level of each."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from designer.export.printables import Printable
from designer.export.selection import at_level
from designer.games.d20.abilities import LEVEL
from designer.i18n import mark, tr
from designer.model.fields import IntField
from designer.model.limits import MAX_CARDS

_COPIES_COLUMN, _LEVEL_COLUMN = 1, 2


class PrintList(QTableWidget):
    edited = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.printables: list[Printable] = []
        self.setAccessibleName(tr("What to print"))
        self.setHorizontalHeaderLabels([tr("Card"), tr("Copies"), tr("Level")])
        self.horizontalHeader().setDefaultSectionSize(60)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.hideColumn(_LEVEL_COLUMN)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(self.EditTrigger.AllEditTriggers & ~self.EditTrigger.CurrentChanged)
        self.itemChanged.connect(self._apply_edit)

    def show_printables(self, printables: list[Printable]) -> None:
        self.printables = printables
        self.setRowCount(len(printables))
        self.setColumnHidden(_LEVEL_COLUMN, not any(map(_level, printables)))
        for row in range(len(printables)):
            self._show_row(row)

    def _show_row(self, row: int) -> None:
        printable, editable = self.printables[row], Qt.ItemFlag.ItemIsEditable
        level = _level(printable)
        self.blockSignals(True)
        # A summoned creature's level follows its summoner's.
        for column, value, is_editable in (
            (0, printable.name, False),
            (_COPIES_COLUMN, printable.copies, True),
            (_LEVEL_COLUMN, level or "", level and not printable.is_summoned),
        ):
            cell = self.item(row, column)
            if cell is None:
                self.setItem(row, column, cell := QTableWidgetItem())
            cell.setText(str(value))
            cell.setFlags(cell.flags() | editable if is_editable else cell.flags() & ~editable)
        self.blockSignals(False)

    def _apply_edit(self, cell: QTableWidgetItem) -> None:
        row, is_level = cell.row(), cell.column() == _LEVEL_COLUMN
        try:
            number = (LEVEL if is_level else IntField(0, MAX_CARDS)).read(cell.text())
        except ValueError as error:
            message = mark("Level: {error}.") if is_level else mark("Copies: {error}.")
            self.refused.emit(tr(message, error=error))
            self._show_row(row)
            return
        if is_level:
            self.show_printables(at_level(self.printables, number, only=row))
        else:
            self.printables[row] = replace(self.printables[row], copies=number)
            self._show_row(row)
        self.edited.emit()


def _level(printable: Printable) -> int | None:
    """The level to print at, or None for a hero or a creature of a game without levels."""
    own = None if printable.is_hero else getattr(printable.source, "level", None)
    return own and (printable.level or own)
