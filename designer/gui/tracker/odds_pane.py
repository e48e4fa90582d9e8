"""The live odds of a fight, with a chart of how they have moved, and any ways out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from designer.analysis.workers import WORKERS
from designer.gui.common import style, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import Label
from designer.gui.tracker.figure_card import prompt_box
from designer.i18n import mark, tr, tr_plural
from designer.model.stat_block import joined
from designer.text.shares import percent
from designer.tracker.commands import Command
from designer.tracker.odds import Course, LiveOdds, live_odds
from designer.tracker.reminders import Prompt
from designer.tracker.tracker import Tracker

_PAUSE = 15  # milliseconds, so that a step is drawn before its odds are worked out
_MAX_POINTS = 120
_MAX_NAMED = 3
_COURSES = {
    Course.AS_PLANNED: "",
    Course.FAR_WORSE: mark("It is going far worse than planned."),
    Course.FAR_EASIER: mark("It is far easier than planned."),
}


class _Chart(QWidget):
    """The chance to win after each step. The dashed line is the chance that was planned."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The chance to win, step by step"))
        self.setMinimumSize(90, 52)
        self.chances: list[float] = []
        self.planned: float | None = None

    def paintEvent(self, _: QPaintEvent) -> None:
        colours, box = style.colours(), QRectF(self.rect()).adjusted(5, 5, -5, -5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(colours["base"]))
            if self.planned is not None:
                painter.setPen(QPen(QColor(colours["muted"]), 1, Qt.PenStyle.DashLine))
                height = box.bottom() - self.planned * box.height()
                painter.drawLine(QPointF(box.left(), height), QPointF(box.right(), height))
            step = box.width() / max(10, len(self.chances) - 1)
            points = [
                QPointF(box.left() + step * index, box.bottom() - chance * box.height())
                for index, chance in enumerate(self.chances)
            ]
            painter.setPen(QPen(QColor(colours["accent"]), 2))
            painter.drawPolyline(points)
            for last in points[-1:]:
                painter.drawEllipse(last, 2, 2)


class OddsPane(QWidget):
    """It goes on working while it is hidden, since the summary needs the planned odds."""

    measured = Signal()

    def __init__(self, tracker: Tracker, do: Callable[[Command], object]) -> None:
        super().__init__()
        self.tracker, self._do = tracker, do
        self.odds: LiveOdds | None = None
        self._room_key: object = None
        self.setAccessibleName(tr("Live odds"))
        self._chance, self._caption = Label(role="strong"), Label(tr("to win"), "muted")
        font = self._chance.font()
        font.setPointSizeF(2.2 * font.pointSizeF())
        self._chance.setFont(font)
        self._chance.setMinimumWidth(self._chance.fontMetrics().horizontalAdvance(">100%"))
        self._chart, self._details = _Chart(), Label(wraps=True)
        self._course, self._ways = Label(role="warning", wraps=True), widgets.column(spacing=3)
        top = widgets.row(widgets.column(self._chance, self._caption, spacing=0), self._chart)
        top.setStretch(1, 1)
        self.setLayout(widgets.column(top, self._details, self._course, self._ways, spacing=3))
        self.job, self._pause = Job(self), QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._measure)
        self.job.result.connect(self._show)
        self.job.failed.connect(lambda error: self._details.show_text(str(error)))
        WORKERS.start()

    @property
    def is_settled(self) -> bool:
        return not (self.job.busy or self._pause.isActive())

    def follow(self) -> None:
        room = self.tracker.table.room
        if (key := (room.step, room.carried)) != self._room_key:
            self._room_key, self.odds = key, None
        self.job.cancel()
        widgets.clear_layout(self._ways)  # they were measured on another state
        self._pause.start()

    def _measure(self) -> None:
        cast, state = self.tracker.table.cast, self.tracker.history.state
        self.job.start(partial(live_odds, cast, state, self.odds))

    def _show(self, odds: LiveOdds) -> None:
        self.odds, history, table = odds, self.tracker.history, self.tracker.table
        history.steps[history.last].chance = odds.tally.win.value
        self._chart.chances = history.chances(_MAX_POINTS)
        self._chart.planned = odds.planned.win.value if odds.planned else None
        self._chart.update()
        chance = odds.tally.win.value
        # So few fights cannot show that anything is certain.
        self._chance.setText(percent(chance if table.is_over else min(0.999, max(0.001, chance))))
        self._details.show_text("" if table.is_over else _details(odds))
        self._course.show_text("" if table.is_over else tr(_COURSES[odds.course]))
        for way in odds.ways_out or ():
            prompt = Prompt(way.text, ((tr("Do it"), way.command),))
            self._ways.addWidget(prompt_box(prompt, self._do))
        self.measured.emit()


def _details(odds: LiveOdds) -> str:
    rounds = max(1, round(odds.rounds_left))
    falls = joined(*(f"{name} {percent(chance)}" for name, chance in odds.falls[:_MAX_NAMED]))
    return " ".join(
        [
            tr_plural("About {count} round left.", "About {count} rounds left.", rounds),
            tr("Likely to fall: {heroes}.", heroes=falls)
            if falls
            else tr("Nobody is likely to fall."),
        ]
    )
