"""The party's HP and Luck through the evening, each with its likely range."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from designer.analysis.adventure_verdict import Level
from designer.gui.common import style
from designer.text.shares import percent

_COLOURS = ("accent", "warning")
_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine)
_BAND_ALPHA = 45


class AdventureChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Mapping[str, Sequence[Level]] = {}
        self.setAccessibleName("The party through the evening")
        self.setFixedHeight(11 * self.fontMetrics().height())

    def show_lines(self, lines: Mapping[str, Sequence[Level]]) -> None:
        """Each starts as the party sets out."""
        self.lines = lines
        told = (f"{name}: {', '.join(percent(v.mean) for v in lines[name])}" for name in lines)
        self.setAccessibleDescription(". ".join(told))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.lines:
            return
        line, left = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance("100% ") + 4
        plot = QRectF(self.rect()).adjusted(left, 1.6 * line, -12, -1.3 * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._axes(painter, plot)
            x = plot.left()
            for (name, levels), key, dashes in zip(
                self.lines.items(), _COLOURS, _STYLES, strict=False
            ):
                colour = QColor(style.colours()[key])
                _plot(painter, plot, levels, QPen(colour, 2, dashes))
                painter.drawLine(QPointF(x, line / 2), QPointF(x + 20, line / 2))
                painter.drawText(QRectF(x + 24, 0, plot.width(), line), name)
                x += 40 + self.fontMetrics().horizontalAdvance(name)
            painter.setPen(QColor(style.colours()["muted"]))
            painter.drawText(QRectF(x, 0, plot.width(), line), "Shaded: 8 evenings in 10")

    def _axes(self, painter: QPainter, plot: QRectF) -> None:
        colours, line = style.colours(), self.fontMetrics().height()
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = plot.bottom() - share * plot.height()
            painter.setPen(QColor(colours["line"]))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(colours["muted"]))
            label = QRectF(0, y - line / 2, plot.left() - 5, line)
            painter.drawText(label, Qt.AlignmentFlag.AlignRight, f"{share:.0%}")
        steps = len(next(iter(self.lines.values()))) - 1
        for at in range(0, steps + 1, 1 + steps // 16):
            label = QRectF(
                plot.left() + plot.width() * at / steps - 30, plot.bottom() + 3, 60, line
            )
            painter.drawText(label, Qt.AlignmentFlag.AlignHCenter, str(at or "Start"))


def _plot(painter: QPainter, plot: QRectF, levels: Sequence[Level], pen: QPen) -> None:
    def points(key: str) -> list[QPointF]:
        across = plot.width() / (len(levels) - 1)
        return [
            QPointF(plot.left() + across * at, plot.bottom() - plot.height() * getattr(level, key))
            for at, level in enumerate(levels)
        ]

    band = QColor(pen.color())
    band.setAlpha(_BAND_ALPHA)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(band)
    painter.drawPolygon(points("high") + points("low")[::-1])
    painter.setBrush(pen.color())
    for point in points("mean"):
        painter.drawEllipse(point, 3, 3)
    painter.setPen(pen)
    painter.drawPolyline(points("mean"))
