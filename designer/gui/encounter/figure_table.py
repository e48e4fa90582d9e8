"""A table of a replay's figures at one moment: their HP, their state, and where they stand."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.analysis.replay import Moment, Replay, ReplayFigure, Snapshot
from designer.gui.common import style
from designer.i18n import tr
from designer.model.stat_block import joined
from designer.sim.state import Status
from designer.text.figure_labels import label_of, status_label

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
# The shares of the width that go to the name, the HP, the state and the place.
_APART, _ENGAGED = (0.23, 0.2, 0.38, 0.19), (0.27, 0.27, 0.46, 0)


class FigureTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Figures"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._replay: Replay | None = None
        self._moment: Moment | None = None
        self._hp_name = ""
        self._positions = range(1)

    def show_moment(self, replay: Replay, moment: Moment, hp_name: str) -> None:
        self._positions = replay.positions
        self._replay, self._moment, self._hp_name = replay, moment, hp_name
        pairs = zip(replay.cast, moment.figures, strict=False)
        self.setAccessibleDescription(
            "; ".join(
                joined(
                    figure.name,
                    f"{state.hp} {hp_name}",
                    state_text(figure, state),
                    tr("at {place}", place=state.position),
                )
                for figure, state in pairs
            )
        )
        self.setFixedHeight(self.sizeHint().height())
        self.update()

    def top_of(self, row: int) -> int:
        return (row + 1) * (self.fontMetrics().height() + 4)

    def sizeHint(self) -> QSize:
        return QSize(300, self.top_of(len(self._moment.figures)) if self._moment else 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        if not (self._replay and self._moment):
            return
        colours = style.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours["muted"]))
            titles = ("", self._hp_name, tr("State"), tr("Place"))
            for title, cell in zip(titles, self._cells(0), strict=True):
                self._write(painter, cell, title)
            for number, state in enumerate(self._moment.figures):
                top = self.top_of(number)
                if number == self._moment.actor:
                    painter.fillRect(QRectF(0, top, self.width(), self.top_of(0)), colours["line"])
                self._paint_figure(painter, top, self._replay.cast[number], state)

    def _cells(self, top: int) -> list[QRectF]:
        has_positions = len(self._positions) > 1
        cells, left = [], 4.0
        for share in _APART if has_positions else _ENGAGED:
            cells.append(QRectF(left, top, max(0, share * self.width() - 12), self.top_of(0)))
            left += share * self.width()
        return cells

    def _paint_figure(
        self, painter: QPainter, top: int, figure: ReplayFigure, state: Snapshot
    ) -> None:
        colours, (name, hp, status, place) = style.colours(), self._cells(top)
        is_up = state.status is Status.UP
        colour = QColor(style.SIDES[figure.allegiance.name.lower()] if is_up else colours["muted"])
        painter.setPen(QColor(colours["text" if is_up else "muted"]))
        self._write(painter, name, figure.name)
        self._write(painter, status, state_text(figure, state))
        painter.drawText(hp, _RIGHT, f"{state.hp}/{figure.full_hp}")
        has_positions = len(self._positions) > 1
        if has_positions:
            painter.drawText(place, _RIGHT, str(state.position))

        painter.setPen(Qt.PenStyle.NoPen)
        numbers = self.fontMetrics().horizontalAdvance("000/000")
        bar = hp.adjusted(0, 6, -numbers, -6)
        for share, fill in ((1, QColor(colours["tile"])), (state.hp / figure.full_hp, colour)):
            painter.setBrush(fill)
            painter.drawRoundedRect(
                QRectF(bar.x(), bar.y(), bar.width() * share, bar.height()), 2, 2
            )
        if has_positions:
            track = QRectF(place.x() + 5, place.center().y() - 1, place.width() - numbers * 0.8, 2)
            painter.fillRect(track, colours["tile"])
            along = self._positions.index(state.position) / (len(self._positions) - 1)
            centre = QPointF(track.x() + track.width() * along, track.center().y())
            painter.drawEllipse(centre, 4.5, 4.5)

    def _write(self, painter: QPainter, cell: QRectF, text: str) -> None:
        fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(cell.width()))
        painter.drawText(cell, _LEFT, fitted)


def state_text(figure: ReplayFigure, state: Snapshot) -> str:
    if state.status is not Status.UP:
        return status_label(state.status)
    return joined(
        *map(label_of, state.conditions),
        tr("Luck {points}", points=state.luck) if figure.has_luck else "",
    )
