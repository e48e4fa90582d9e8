"""Shows an adventure's chart in the window."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.export.adventure_chart import ChartColours, Colour, Point, chart_lines, draw_chart
from designer.gui.common import style
from designer.i18n import tr
from designer.text.encounters import labelled
from designer.text.shares import percent

_HEIGHT = 125  # in the chart's points, which are scaled to suit the window's font


class AdventureChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._verdict: AdventureVerdict | None = None
        self.setAccessibleName(tr("The party through the evening"))
        self.setFixedHeight(11 * self.fontMetrics().height())

    def show_verdict(self, verdict: AdventureVerdict) -> None:
        self._verdict = verdict
        described = (
            labelled(name, ", ".join(percent(reserve.mean) for reserve in reserves))
            for name, reserves in chart_lines(verdict).items()
        )
        self.setAccessibleDescription(". ".join(described))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self._verdict:
            return
        colours = (QColor(style.colours()[key]) for key in ("accent", "line", "warning", "muted"))
        rgb = ChartColours(*((each.redF(), each.greenF(), each.blueF()) for each in colours))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale := self.height() / _HEIGHT, scale)
            draw_chart(
                _ScreenPen(painter), self._verdict, (0, 0, self.width() / scale, _HEIGHT), rgb
            )


@dataclass(frozen=True)
class _ScreenPen:
    painter: QPainter

    def area(self, points: Sequence[Point], fill: Colour) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor.fromRgbF(*fill))
        self.painter.drawPolygon([QPointF(*point) for point in points])

    def lines(
        self, lines: Sequence[Sequence[float]], colour: Colour, weight: float, dash: float
    ) -> None:
        pattern = Qt.PenStyle.DashLine if dash else Qt.PenStyle.SolidLine
        self.painter.setPen(QPen(QColor.fromRgbF(*colour), weight, pattern))
        self.painter.drawLines([QLineF(*line) for line in lines])

    def text(
        self, x: float, y: float, text: str, style: str, size: float, colour: Colour, align: float
    ) -> None:
        font = self.painter.font()
        font.setPixelSize(round(size + 0.5))
        font.setBold(style == "bold")
        self.painter.setFont(font)
        self.painter.setPen(QColor.fromRgbF(*colour))
        width = self.painter.fontMetrics().horizontalAdvance(text)
        self.painter.drawText(QPointF(x - align * width, y), text)
