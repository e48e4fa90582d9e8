"""The list of the library's entries. It is a table view, which draws only the visible rows."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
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
from designer.convert.either_game import block_in
from designer.export.emblems import emblem_for
from designer.games.registry import GRADES, Creature, rank_label
from designer.games.roles import Role
from designer.gui.common import block_html, style
from designer.gui.common.block_html import coloured
from designer.gui.common.widgets import TextBox, tooltip
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import number, tr, tr_name
from designer.model.errors import InputError
from designer.model.record import GAME_NAMES
from designer.model.stat_block import joined
from designer.storage import records
from designer.storage.index import Entry


@dataclass(frozen=True)
class Heading:
    """A row that stands over a group of entries, and folds them away."""

    key: str
    title: str
    count: int
    is_folded: bool


Index = QModelIndex | QPersistentModelIndex
_TIP_WIDTH = 400
_ICONS = {
    "party": "account-group",
    "encounter": "map-marker-radius",
    "adventure": "map-legend",
    "fight": "sword-cross",
    "map": "floor-plan",
    "": "alert",
}


def summary(entry: Entry, rating: Rating | None, names_the_game: bool) -> str:
    """The line under an entry's name."""
    if entry.error:
        return entry.error.removeprefix(entry.file).lstrip(": ").splitlines()[0]
    kind = rank_label(entry.rank)
    if entry.level:
        kind = tr("Level {level}", level=entry.level) + ("" if entry.role else f" · {kind}")
    return joined(
        f"{entry.folder}/" if entry.folder else "",
        GAME_NAMES[entry.system] if names_the_game and entry.system else "",
        kind,
        Role(entry.role).label if entry.role else "",
        rating and rating.label,
        by=" · ",
    )


def elided(text: str, kept: str, metrics: QFontMetrics, width: int) -> str:
    """Shortens text to fit a width, keeping its ending `kept`."""
    room = width - metrics.horizontalAdvance(kept)
    return metrics.elidedText(text.removesuffix(kept), Qt.TextElideMode.ElideRight, room) + kept


class _EntryModel(QAbstractTableModel):
    rows: Sequence[Entry | Heading]
    ratings: Mapping[str, Rating]  # by file
    stat_block: Callable[[Entry], str]  # as HTML
    games: Callable[[], Sequence[str]]  # those that are played

    def summary(self, entry: Entry) -> str:
        return summary(entry, self.ratings.get(entry.file), [*self.games()] != [entry.system])

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 (Qt's own default)
        return len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.rows[index.row()]
        if isinstance(entry, Heading):
            return entry.title if role == Qt.ItemDataRole.DisplayRole else None
        if role == Qt.ItemDataRole.ToolTipRole:
            if entry.type == "creature" and (block := self.stat_block(entry)):
                below = coloured(
                    joined(entry.reference, joined(*map(tr_name, entry.tags)), by=" · "), "muted"
                )
                return (
                    f'<table width="{_TIP_WIDTH}"><tr><td>{block}<p>{below}</p></td></tr></table>'
                )
            return tooltip(
                entry.error
                or joined(entry.name, joined(entry.family, *entry.tags), entry.reference, by="\n")
            )
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self.summary(entry)
        return entry.name if role == Qt.ItemDataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        rows = (self.rows[index.row()] for index in indexes)
        data.setUrls([QUrl.fromLocalFile(row.file) for row in rows if isinstance(row, Entry)])
        return data


class _EntryPainter(QStyledItemDelegate):
    model: _EntryModel

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self.model.rows[index.row()]
        # Not by naming QStyle, whose many enums take long to load at the start.
        chosen = bool(option.state & type(option.state).State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            painter.fillRect(option.rect, option.palette.highlight())
        if isinstance(row, Heading):
            self._paint_heading(painter, option, row, chosen)
        else:
            self._paint_entry(painter, option, row, chosen)
        painter.restore()

    def _paint_heading(
        self, painter: QPainter, option: QStyleOptionViewItem, heading: Heading, chosen: bool
    ) -> None:
        colours, box = style.colours(), option.rect
        if not chosen:
            painter.fillRect(box.adjusted(0, 0, 0, -1), QColor(colours["tile"]))
        arrow = style.icon("chevron-right" if heading.is_folded else "chevron-down")
        arrow.paint(painter, QRect(box.left() + 2, box.center().y() - 8, 18, 18))
        line, centred = box.adjusted(22, 0, -6, 0), Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor("white" if chosen else colours["muted"]))
        painter.drawText(line, centred | Qt.AlignmentFlag.AlignRight, number(heading.count))
        painter.setFont(style.bold(option.font))
        painter.setPen(QColor("white" if chosen else colours["accent"]))
        painter.drawText(line, centred, heading.title)

    def _paint_entry(
        self, painter: QPainter, option: QStyleOptionViewItem, entry: Entry, chosen: bool
    ) -> None:
        colours, box, rating = style.colours(), option.rect, self.model.ratings.get(entry.file)
        grade_colour = style.GRADES.get(GRADES.get(entry.rank, ""), "#66625c")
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
            (self.model.summary(entry), "error" if entry.error else "muted"),
        )
        for row, (text, colour) in enumerate(lines):
            font.setPointSizeF(option.font.pointSizeF() - row)
            painter.setFont(font)
            painter.setPen(QColor("white" if chosen else colours[colour]))
            line = QRect(box.left() + 40, box.top() + 2 + row * (half - 1), box.width() - 44, half)
            kept = f" · {rating.label}" if row and rating and not entry.error else ""
            painter.drawText(line, 0, elided(text, kept, painter.fontMetrics(), line.width()))


class EntryList(QTableView):
    taken = Signal()
    opened = Signal()  # even where the tab in front would take them
    folded = Signal(object)  # a heading that the user has clicked

    def __init__(self, watcher: LibraryWatcher) -> None:
        super().__init__()
        self._model, painter = _EntryModel(self), _EntryPainter(self)
        self._model.stat_block, self._model.ratings = partial(_stat_block, watcher), {}
        self._model.rows, self._model.games, painter.model = [], lambda: watcher.games, self._model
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
        self.verticalHeader().setMinimumSectionSize(1)
        self.clicked.connect(self._fold)
        self.doubleClicked.connect(lambda: self.taken.emit() if self.chosen() else None)

    @property
    def entries(self) -> list[Entry]:
        return [row for row in self._model.rows if isinstance(row, Entry)]

    def show_rows(self, rows: Sequence[Entry | Heading], keep_place: bool) -> None:
        chosen = {_key(row) for row in self._chosen_rows()} if keep_place else ()
        place, heights = self.verticalScrollBar().value(), self.verticalHeader()
        for at, row in enumerate(self._model.rows):
            if isinstance(row, Heading):  # a row keeps its height when the model is reset
                self.setRowHeight(at, heights.defaultSectionSize())
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        for at, row in enumerate(rows):
            if isinstance(row, Heading):
                self.setRowHeight(at, self.fontMetrics().height() + 8)
            if _key(row) in chosen:
                selecting = QItemSelectionModel.SelectionFlag.Select
                self.selectionModel().setCurrentIndex(self._model.index(at, 0), selecting)
        self.verticalScrollBar().setValue(place * keep_place)

    def select_first(self) -> None:
        entries = (at for at, row in enumerate(self._model.rows) if isinstance(row, Entry))
        self.selectRow(next(entries, 0))

    def show_ratings(self, ratings: Mapping[str, Rating]) -> None:
        self._model.ratings = ratings
        self.viewport().update()

    def chosen(self) -> list[Entry]:
        return [row for row in self._chosen_rows() if isinstance(row, Entry)]

    def _chosen_rows(self) -> list[Entry | Heading]:
        spans = sorted(
            (span.top(), span.bottom()) for span in self.selectionModel().selection().toList()
        )
        return [row for top, bottom in spans for row in self._model.rows[top : bottom + 1]]

    def _fold(self, index: QModelIndex) -> None:
        if index.isValid() and isinstance(row := self._model.rows[index.row()], Heading):
            self.folded.emit(row)

    def enter(self, event: QKeyEvent) -> None:
        if not self.chosen():
            self._fold(self.currentIndex())
            return
        with_ctrl = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        (self.opened if with_ctrl else self.taken).emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enter(event)
        else:
            super().keyPressEvent(event)


class SearchBox(TextBox):
    """The search above a list. Down enters the list, and Enter takes the first match."""

    def __init__(self, entries: EntryList, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, clearButtonEnabled=True)
        self._list = entries

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._list.entries:
            self._list.select_first()
            if event.key() == Qt.Key.Key_Down:
                self._list.setFocus()
            else:
                self.selectAll()
                self._list.enter(event)


def _key(row: Entry | Heading) -> str:
    return row.file if isinstance(row, Entry) else row.key


def _stat_block(watcher: LibraryWatcher, entry: Entry) -> str:
    with suppress(InputError):
        creature = watcher.library.whole(records.load(entry.path))
        if isinstance(creature, Creature):
            return block_html.stat_block(block_in(creature.system, creature))
    return ""
