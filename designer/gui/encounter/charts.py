"""A bar chart."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.gui.common import style


class Bars(QWidget):
    def __init__(self, title: str, shown: Callable[[float], str], full: float | None = 1) -> None:
        """Without `full`, the longest bar fills the width."""
        super().__init__()
        self._title, self._shown, self._full = title, shown, full
        self.rows: Sequence[tuple[str, float]] = ()
        self._colour = style.GRADES["common"]
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_rows(self, rows: Sequence[tuple[str, float]], colour: str = "") -> None:
        self.rows, self._colour = rows, colour or self._colour
        self.setAccessibleDescription(", ".join(f"{name} {self._shown(v)}" for name, v in rows))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(160, (len(self.rows) + 1) * (self.fontMetrics().height() + 2) + 2)

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.rows:
            return
        metrics, colours = self.fontMetrics(), style.colours()
        step, left, right = (
            metrics.height() + 2,
            Qt.AlignmentFlag.AlignLeft,
            Qt.AlignmentFlag.AlignRight,
        )
        names = min(
            self.width() * 0.5, max(metrics.horizontalAdvance(name) for name, _ in self.rows) + 8
        )
        room = self.width() - names - metrics.horizontalAdvance(" >99%")
        full = self._full or max(value for _, value in self.rows) or 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (name, value) in enumerate(self.rows, 1):
                line = QRectF(0, number * step + 2, self.width(), step)
                painter.setPen(QColor(colours["text"]))
                painter.drawText(
                    line,
                    left,
                    metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(names) - 4),
                )
                painter.drawText(line, right, self._shown(value))
                painter.setPen(Qt.PenStyle.NoPen)
                for share, colour in ((1, colours["line"]), (value / full, self._colour)):
                    painter.setBrush(QColor(colour))
                    painter.drawRoundedRect(
                        QRectF(names, line.top() + 4, room * share, step - 9), 2, 2
                    )
            painter.setFont(style.bold(painter.font()))
            painter.setPen(QColor(colours["accent"]))
            painter.drawText(QRectF(0, 0, self.width(), step), left, self._title)
