"""The window for the players' screen. It draws a `PlayersView`, and knows nothing else."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from designer.export.maps.tokens import letters_for, token_on
from designer.gui.common import style
from designer.gui.maps.map_view import MapView
from designer.gui.maps.painting import Scene
from designer.i18n import tr
from designer.model.stat_block import joined
from designer.tracker.players_view import PlayersView, SeenFigure, SeenMap

_BACKGROUND, _PANEL, _TURN = "#141516", "#26282b", "#e8bb62"
_TEXT, _MUTED = "#f3f1ed", "#aaa69f"
_MIN_ROWS, _MAX_ROWS = 7, 12  # in a column
_ORDER_SHARE = 0.3  # of the width, beside a map
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class PlayersWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Players' view (F11 fills the screen)"))
        self.resize(960, 540)
        self.view, self.map = PlayersView(1, ()), MapView()
        self.map.setParent(self)
        self.map.hide()
        self.map.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_view(self, view: PlayersView) -> None:
        self.view = view
        described = (joined(each.name, each.wounds, *each.conditions) for each in view.figures)
        self.setAccessibleDescription("; ".join(described))
        self.map.setVisible(bool(view.map))
        if view.map:
            self.map.show_scene(_scene(view.map, view.figures))
        self.update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        left, top, margin = (
            round(self.width() * _ORDER_SHARE),
            self.height() // 7,
            self.height() // 30,
        )
        self.map.setGeometry(self.rect().adjusted(left, top, -margin, -margin))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (
            event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        ):
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, _: QMouseEvent) -> None:
        self._toggle_full_screen()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(_BACKGROUND))
            margin, top = self.height() / 30, self.height() / 7
            whose = [figure.name for figure in self.view.figures if figure.has_the_turn]
            title = joined(tr("Round {number}", number=self.view.round), *whose, by="  ·  ")
            _write(painter, QRectF(margin, 0, self.width() - 2 * margin, top), title, 0.5, _TURN)
            area = QRectF(self.rect()).adjusted(margin, top, -margin, -margin)
            if self.view.map:
                area.setRight(self.width() * _ORDER_SHARE)
            self._paint_order(painter, area)

    def _paint_order(self, painter: QPainter, area: QRectF) -> None:
        figures = self.view.figures
        columns = max(1, min(2 if self.view.map else 4, ceil(len(figures) / _MAX_ROWS)))
        rows = max(_MIN_ROWS, ceil(len(figures) / columns))
        width, height = area.width() / columns, area.height() / rows
        for index, figure in enumerate(figures):
            column, row = divmod(index, rows)
            box = QRectF(
                area.x() + column * width, area.y() + row * height, width - 8, 0.92 * height
            )
            _paint_figure(painter, box, figure)


def _scene(seen: SeenMap, figures: Sequence[SeenFigure]) -> Scene:
    marks = letters_for([figure.name for figure in figures])
    tokens = [
        token_on(one.cells, seen.map.is_hex, n, one.name, marks[n], one.allegiance)._replace(
            is_faint=not one.is_up
        )
        for n, one in enumerate(figures)
        if one.cells
    ]
    active = next((n for n, figure in enumerate(figures) if figure.has_the_turn), None)
    return Scene(seen.map, tokens, seen.opened, active=active, revealed=seen.revealed)


def _paint_figure(painter: QPainter, box: QRectF, figure: SeenFigure) -> None:
    painter.fillRect(box, QColor(_TURN if figure.has_the_turn else _PANEL))
    side = style.SIDES[figure.allegiance.name.lower()] if figure.is_up else _PANEL
    painter.fillRect(QRectF(box.x(), box.y(), 10, box.height()), QColor(side))
    bright, dim = (_BACKGROUND, _BACKGROUND) if figure.has_the_turn else (_TEXT, _MUTED)
    state, inner = joined(figure.wounds, *figure.conditions), box.adjusted(20, 0, -6, 0)
    if box.width() > 11 * box.height():
        name = QRectF(inner.x(), inner.y(), 0.4 * inner.width(), inner.height())
        below, sizes = inner.adjusted(name.width(), 0, 0, 0), (0.55, 0.48)
    else:
        name = QRectF(inner.x(), inner.y(), inner.width(), 0.56 * inner.height())
        below, sizes = inner.adjusted(0, 0.5 * inner.height(), 0, 0), (0.72, 0.64)
    _write(painter, name, figure.name, sizes[0], bright if figure.is_up else dim)
    _write(painter, below, state, sizes[1], dim, is_bold=False)


def _write(
    painter: QPainter, box: QRectF, text: str, size: float, colour: str, is_bold: bool = True
) -> None:
    """`size` is a share of the box's height."""
    font = painter.font()
    font.setPixelSize(max(8, round(size * box.height())))
    font.setBold(is_bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, _LEFT, fitted)
