"""The list of figures in the order of play, each with its HP and its conditions."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QItemSelectionModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QDropEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from designer.gui.common import style
from designer.gui.library.entry_list import Index
from designer.i18n import tr
from designer.model.stat_block import joined
from designer.sim.board import NO_WAY
from designer.sim.figure import Figure
from designer.text.figure_labels import label_with_time, status_label
from designer.tracker import turn_order
from designer.tracker.table import Table

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class _Line:
    number: int
    name: str
    side: str
    hp: int
    full_hp: int
    state: str
    is_up: bool
    has_the_turn: bool
    has_had_its_turn: bool
    joins_the_one_above: bool


class OrderList(QListWidget):
    """It never takes the focus. The box below it passes on the arrow keys."""

    reordered = Signal(int, int)  # a figure's number, and its new place
    picked = Signal()  # by a plain click

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self.setAccessibleName(tr("Order of play"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setDragDropMode(self.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setItemDelegate(_LinePainter(self))
        self.clicked.connect(self.picked)

    def show_table(self, table: Table) -> None:
        chosen, figures, old = self.chosen(), table.in_order(), self.lines
        above = [None, *figures]
        self.lines = [_line(table, *pair) for pair in zip(figures, above, strict=False)]
        while self.count() > len(self.lines):
            self.takeItem(self.count() - 1)
        while self.count() < len(self.lines):
            self.addItem(QListWidgetItem())
        for row, line in enumerate(self.lines):
            if row >= len(old) or line != old[row]:
                self.item(row).setText(joined(line.name, f"{line.hp}/{line.full_hp}", line.state))
        if [line.number for line in old] != [line.number for line in self.lines]:
            self.choose(chosen)
        turns = [[line.number for line in each if line.has_the_turn] for each in (old, self.lines)]
        if turns[0] != turns[1] and turns[1]:
            self.scrollToItem(self.item(self.row_of(turns[1][0])))
        self.viewport().update()

    def row_of(self, number: int) -> int:
        return [line.number for line in self.lines].index(number)

    def chosen(self) -> list[int]:
        rows = sorted(index.row() for index in self.selectedIndexes())
        return [self.lines[row].number for row in rows if row < len(self.lines)]

    def choose(self, numbers: Iterable[int]) -> None:
        wanted = set(numbers)
        self.clearSelection()
        for row, line in reversed(list(enumerate(self.lines))):
            if line.number in wanted:
                self.setCurrentRow(row, QItemSelectionModel.SelectionFlag.Select)

    def dropEvent(self, event: QDropEvent) -> None:
        """Only reports the move, since the list follows the fight."""
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.accept()
        row = self.indexAt(event.position().toPoint()).row()
        for number in self.chosen()[:1]:
            self.reordered.emit(number, row if row >= 0 else len(self.lines) - 1)


def _line(table: Table, figure: Figure, above: Figure | None) -> _Line:
    words = [label_with_time(condition) for condition in figure.conditions]
    words += [tr("Luck {points}", points=figure.luck)] if figure.profile.luck else []
    if (active := table.fight.active) and (gap := active.distance_to(figure)):
        away = tr("{distance} away", distance=table.game.write_distance(gap))
        words.append(away if gap < NO_WAY else tr("out of sight"))
    hidden = tr("hidden") if figure.number in table.notes.hidden else ""
    return _Line(
        figure.number,
        table.name(figure),
        figure.spec.allegiance.name.lower(),
        figure.hp,
        figure.profile.hp,
        joined(hidden, *(words if figure.is_up else [status_label(figure.status)])),
        figure.is_up,
        figure is table.fight.active and not table.is_over,
        turn_order.has_had_its_turn(table, figure),
        bool(above and table.notes.together and turn_order.are_alike(figure, above)),
    )


class _LinePainter(QStyledItemDelegate):
    def __init__(self, owner: OrderList) -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: QStyleOptionViewItem, _: Index) -> QSize:
        return QSize(200, 2 * option.fontMetrics.height() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, colours, box = self._owner.lines[index.row()], style.colours(), QRectF(option.rect)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        side = QColor(style.SIDES[line.side] if line.is_up else colours["line"])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if line.has_the_turn:
            painter.fillRect(box, QColor(colours["turn"]))
        painter.fillRect(
            QRectF(0, box.top() + 3 * (not line.joins_the_one_above), 4, box.height()), side
        )
        if is_chosen:
            painter.setPen(QColor(colours["accent"]))
            for inset in (0.5, 1.5):
                painter.drawRoundedRect(box.adjusted(5 + inset, inset, -inset, -inset), 4, 4)
        if line.has_the_turn or (line.has_had_its_turn and line.is_up):
            mark = style.icon("play", colours["text"]) if line.has_the_turn else style.icon("check")
            mark.paint(painter, 9, round(box.center().y()) - 8, 16, 16)
        half, numbers = box.height() / 2, option.fontMetrics.horizontalAdvance("000/000") + 8
        top = QRectF(28, box.top() + 2, box.width() - 36, half)
        below = top.translated(0, half - 3)
        painter.setPen(QColor(colours["warning" if line.is_up else "muted"]))
        self._write(painter, below.adjusted(0, 0, -numbers, 0), line.state)
        painter.setPen(QColor(colours["text" if line.is_up else "muted"]))
        painter.drawText(top, _RIGHT, f"{line.hp}/{line.full_hp}")
        painter.setFont(style.bold(option.font) if line.is_up else option.font)
        self._write(painter, top.adjusted(0, 0, -numbers, 0), line.name)
        bar = QRectF(below.right() - numbers + 8, below.center().y() - 2, numbers - 8, 5)
        painter.fillRect(bar, QColor(colours["line"]))
        painter.fillRect(QRectF(bar.x(), bar.y(), bar.width() * line.hp / line.full_hp, 5), side)
        painter.restore()

    def _write(self, painter: QPainter, cell: QRectF, text: str) -> None:
        metrics = painter.fontMetrics()
        painter.drawText(
            cell, _LEFT, metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(cell.width()))
        )
