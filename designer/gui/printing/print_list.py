"""What is to be printed, with the copies and level of each."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from designer.export.selection import at_level
from designer.export.printables import Printable
from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import D20Creature
from designer.model.fields import IntField
from designer.model.limits import MAX_CARDS

_LEVEL_COLUMN = 2
_COLUMNS = {1: ("copies", IntField(0, MAX_CARDS)), _LEVEL_COLUMN: ("level", LEVEL)}


class PrintList(QTableWidget):
    edited = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.printables: list[Printable] = []
        self.setAccessibleName("What to print")
        self.setHorizontalHeaderLabels(["Card", "Copies", "Level"])
        self.horizontalHeader().setDefaultSectionSize(60)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.hideColumn(_LEVEL_COLUMN)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(self.EditTrigger.AllEditTriggers & ~self.EditTrigger.CurrentChanged)
        self.itemChanged.connect(self._take)

    def show_subjects(self, printables: list[Printable]) -> None:
        self.printables = printables
        self.setRowCount(len(printables))
        has_levels = any(isinstance(printable.source, D20Creature) for printable in printables)
        self.setColumnHidden(_LEVEL_COLUMN, not has_levels)
        for row in range(len(printables)):
            self._show(row)

    def _show(self, row: int) -> None:
        printable = self.printables[row]
        level = (
            printable.level or printable.source.level
            if isinstance(printable.source, D20Creature)
            else ""
        )
        self.blockSignals(True)
        for column, value in enumerate((printable.name, printable.copies, level)):
            cell = self.item(row, column)
            if cell is None:
                self.setItem(row, column, cell := QTableWidgetItem())
            cell.setText(str(value))
            editable = Qt.ItemFlag.ItemIsEditable
            # A summoned creature's level follows its summoner's.
            is_fixed = (
                not column or value == "" or (column == _LEVEL_COLUMN and printable.is_summoned)
            )
            cell.setFlags(cell.flags() & ~editable if is_fixed else cell.flags() | editable)
        self.blockSignals(False)

    def _take(self, cell: QTableWidgetItem) -> None:
        row, (key, kind) = cell.row(), _COLUMNS[cell.column()]
        try:
            number = kind.read(cell.text())
        except ValueError as error:
            self.refused.emit(f"{key.title()}: {error}.")
            self._show(row)
            return
        if cell.column() == _LEVEL_COLUMN:
            self.show_subjects(at_level(self.printables, number, only=row))
        else:
            self.printables[row] = replace(self.printables[row], copies=number)
            self._show(row)
        self.edited.emit()
