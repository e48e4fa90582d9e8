"""The list of the library's entries. It is a table view, which draws only the visible rows."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    Qt,
    QUrl,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from designer.analysis.rating_names import Rating
from designer.export.emblems import emblem_for
from designer.games.catalogue import GRADES, rank_label
from designer.gui.common import style
from designer.gui.common.block_html import coloured
from designer.gui.common.widgets import tooltip
from designer.i18n import tr
from designer.model.record import GAME_NAMES
from designer.model.stat_block import joined
from designer.storage.index import Entry

Index = QModelIndex | QPersistentModelIndex
_TIP_WIDTH = 400
_ICONS = {
    "party": "account-group",
    "encounter": "map-marker-radius",
    "adventure": "map-legend",
    "": "alert",
}


def summary(entry: Entry, rating: Rating | None) -> str:
    """The line under an entry's name."""
    if entry.error:
        return entry.error.removeprefix(entry.file).lstrip(": ").splitlines()[0]
    kind = tr("{game} {rank}", game=GAME_NAMES[entry.system], rank=rank_label(entry.rank))
    return joined(
        "" if entry.is_shipped else f"{entry.folder}/" if entry.folder else tr("Mine"),
        kind,
        tr("level {level}", level=entry.level) if entry.level else "",
        rating and rating.label,
        by=" · ",
    )


def elided(text: str, kept: str, metrics: QFontMetrics, width: int) -> str:
    """Shortens text to fit a width, keeping its ending `kept`."""
    room = width - metrics.horizontalAdvance(kept)
    return metrics.elidedText(text.removesuffix(kept), Qt.TextElideMode.ElideRight, room) + kept


class _EntryModel(QAbstractTableModel):
    entries: list[Entry]
    ratings: Mapping[str, Rating]  # by file
    stat_block: Callable[[Entry], str]  # as HTML

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 (Qt's own default)
        return len(self.entries)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            if entry.type == "creature" and (block := self.stat_block(entry)):
                below = coloured(joined(entry.reference, joined(*entry.tags), by=" · "), "muted")
                return (
                    f'<table width="{_TIP_WIDTH}"><tr><td>{block}<p>{below}</p></td></tr></table>'
                )
            return tooltip(
                entry.error
                or joined(entry.name, joined(entry.family, *entry.tags), entry.reference, by="\n")
            )
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return summary(entry, self.ratings.get(entry.file))
        return entry.name if role == Qt.ItemDataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(self.entries[index.row()].file) for index in indexes])
        return data


class _EntryPainter(QStyledItemDelegate):
    model: _EntryModel

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, colours, box = self.model.entries[index.row()], style.colours(), option.rect
        # Not by naming QStyle, whose many enums take long to load at the start.
        chosen = bool(option.state & type(option.state).State_Selected)
        rating = self.model.ratings.get(entry.file)
        grade_colour = style.GRADES.get(GRADES.get(entry.rank, ""), "#66625c")
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            painter.fillRect(box, option.palette.highlight())
        badge = QRect(box.left() + 6, box.center().y() - 12, 26, 26)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(
            QColor("#b3261e" if entry.error else style.RATINGS[rating] if rating else grade_colour)
        )
        painter.drawRoundedRect(badge, 6, 6)
        style.icon(
            _ICONS.get(entry.type) or emblem_for(entry.emblem, entry.name, entry.family), "white"
        ).paint(painter, badge.adjusted(4, 4, -4, -4))
        font, half = QFont(option.font), box.height() // 2
        lines = (
            (entry.name, "text"),
            (summary(entry, rating), "error" if entry.error else "muted"),
        )
        for row, (text, colour) in enumerate(lines):
            font.setPointSizeF(option.font.pointSizeF() - row)
            painter.setFont(font)
            painter.setPen(QColor("white" if chosen else colours[colour]))
            line = QRect(box.left() + 40, box.top() + 2 + row * (half - 1), box.width() - 44, half)
            kept = f" · {rating.label}" if row and rating and not entry.error else ""
            painter.drawText(line, 0, elided(text, kept, painter.fontMetrics(), line.width()))
        painter.restore()


class EntryList(QTableView):
    taken = Signal()
    opened = Signal()  # even where the tab in front would take them

    def __init__(self, stat_block: Callable[[Entry], str]) -> None:
        super().__init__()
        self._model, painter = _EntryModel(self), _EntryPainter(self)
        self._model.stat_block, self._model.ratings = stat_block, {}
        self._model.entries, painter.model = [], self._model
        self.setModel(self._model)
        self.setItemDelegate(painter)
        self.setAccessibleName(tr("Library"))
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 3)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setDragEnabled(True)
        self.doubleClicked.connect(self.taken)

    @property
    def entries(self) -> list[Entry]:
        return self._model.entries

    def show_entries(self, entries: list[Entry], keep_place: bool) -> None:
        chosen, place = {entry.file for entry in self.chosen()}, self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.entries = entries
        self._model.endResetModel()
        if keep_place:
            selecting = QItemSelectionModel.SelectionFlag.Select
            for row in (row for row, entry in enumerate(entries) if entry.file in chosen):
                self.selectionModel().setCurrentIndex(self._model.index(row, 0), selecting)
        self.verticalScrollBar().setValue(place * keep_place)

    def show_ratings(self, ratings: Mapping[str, Rating]) -> None:
        self._model.ratings = ratings
        self.viewport().update()

    def chosen(self) -> list[Entry]:
        spans = sorted(
            (span.top(), span.bottom()) for span in self.selectionModel().selection().toList()
        )
        return [entry for top, bottom in spans for entry in self.entries[top : bottom + 1]]

    def enter(self, event: QKeyEvent) -> None:
        with_ctrl = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        (self.opened if with_ctrl else self.taken).emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enter(event)
        else:
            super().keyPressEvent(event)
