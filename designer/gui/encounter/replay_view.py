"""One fight, to step or play through."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QSlider, QWidget

from designer.analysis.replay import Fortune, Replay
from designer.analysis.verdict import Verdict
from designer.games.vocabulary import Vocabulary
from designer.gui.common import style, widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Choice, HtmlView, Label
from designer.gui.encounter.replay_board import Board
from designer.model.errors import InputError
from designer.text.fight_log import ending, moment_lines

_A_TURN = 1100  # milliseconds, when it plays by itself
_MAX_SHOWN = 12  # turns of rolls
_FORTUNES = [("A typical fight", Fortune.TYPICAL), ("One that goes badly", Fortune.BAD)]


class ReplayView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.replay: Replay | None = None
        self._verdict: Verdict | None = None
        self._draw, self._is_stale = 0, False
        self.job, self._timer = Job(self), QTimer(self, interval=_A_TURN)
        self.fortune = Choice("Which fight", _FORTUNES)
        self.board, self.rolls = Board(), HtmlView("Rolls")
        self.fortune.setMinimumContentsLength(16)
        self.fortune.setToolTip(widgets.tooltip("Badly: about one fight in twenty goes worse."))
        self.slider, self.place = QSlider(Qt.Orientation.Horizontal), Label(role="muted")
        self.slider.setAccessibleName("Turn")
        self.place.setMinimumWidth(self.fontMetrics().horizontalAdvance("Round 00 of 00"))
        self.play = widgets.button("Play", self._play_or_pause, "play")
        self._figures = widgets.scroll_area(widgets.column(self.board, STRETCH))
        another = widgets.button("Another", self._another, "dice-multiple-outline")
        controls = widgets.row(
            widgets.tool_button("skip-previous", "Previous turn", partial(self._step_by_hand, -1)),
            self.play,
            widgets.tool_button("skip-next", "Next turn", partial(self._step_by_hand, 1)),
            self.slider,
            self.place,
        )
        top = widgets.row(self.fortune, another, STRETCH)
        whole = widgets.column(top, self.job.bar(), controls, self._figures, self.rolls, margin=8)
        whole.setStretchFactor(self._figures, 3)
        whole.setStretchFactor(self.rolls, 2)
        self.setLayout(whole)
        self.fortune.activated.connect(self._find)
        self.slider.valueChanged.connect(self._show_moment)
        self._timer.timeout.connect(partial(self._step, 1))
        self.job.result.connect(self._take)
        self.job.failed.connect(self._refused)

    def follow(self, verdict: Verdict | None) -> None:
        """Its fight is played only when it is in sight."""
        is_sharper = verdict and self._verdict and verdict.encounter is self._verdict.encounter
        self._verdict = verdict
        if is_sharper and self.slider.value():
            return  # the referee is part of the way through this one
        self._draw, self._is_stale = 0, True
        self.setEnabled(verdict is not None)
        self._pause()
        if self.isVisible():
            self._find()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_stale:
            self._find()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._pause()

    def _another(self) -> None:
        self._draw += 1
        self._find()

    def _find(self) -> None:
        self._is_stale = False
        if self._verdict:
            self.job.start(partial(self._verdict.replay, self.fortune.value, self._draw))
        else:
            self.job.cancel()
            self._refused(InputError("There is no fight to play yet. The verdict says why."))

    def _take(self, replay: Replay) -> None:
        self.replay = replay
        self.slider.setValue(0)
        self.slider.setMaximum(len(replay.moments) - 1)
        self.board.show()
        self._show_moment()

    def _refused(self, refusal: InputError) -> None:
        self.replay = None
        self.board.hide()
        self.place.setText("")
        self.rolls.draw(lambda: coloured(str(refusal), "warning"))

    def _step_by_hand(self, turns: int) -> None:
        self.slider.setFocus()  # so that the arrow keys carry on
        self._step(turns)

    def _step(self, turns: int) -> None:
        self.slider.setValue(self.slider.value() + turns)
        if self.slider.value() == self.slider.maximum():
            self._pause()

    def _play_or_pause(self) -> None:
        if self._timer.isActive():
            self._pause()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._timer.start()
        self.play.setText("Pause")
        self.play.setIcon(style.icon("pause"))
        self._step(1)

    def _pause(self) -> None:
        self._timer.stop()
        self.play.setText("Play")
        self.play.setIcon(style.icon("play"))

    def _show_moment(self) -> None:
        if not (self.replay and self._verdict):
            return
        at, moments = self.slider.value(), self.replay.moments
        moment = moments[at]
        self.board.show_moment(self.replay, moment, self._verdict.encounter.game.hp_name)
        self._figures.setMaximumHeight(self.board.height() + 2)
        if moment.actor is not None:
            self._figures.ensureVisible(0, self.board.top_of(moment.actor), 0, 30)
        self.place.setText(f"Round {moment.round} of {moments[-1].round}" if at else "The start")
        self.rolls.draw(partial(_rolls, self.replay, at, self._verdict.encounter.game))
        self.rolls.moveCursor(QTextCursor.MoveOperation.End)


def _rolls(replay: Replay, at: int, game: Vocabulary) -> str:
    """This turn's, below the few before it."""
    if not at:
        return f"<p><b>{coloured(ending(replay), 'text')}</b></p>" + coloured(
            "Press Play, or step through it turn by turn.", "muted"
        )
    earlier = (
        _turn(moment_lines(replay, moment, game), "muted")
        for moment in replay.moments[max(1, at - _MAX_SHOWN) : at]
    )
    is_last = at == len(replay.moments) - 1
    last_line = f"<p><b>{coloured(ending(replay), 'accent')}</b></p>" if is_last else ""
    return (
        "".join(earlier) + _turn(moment_lines(replay, replay.moments[at], game), "text") + last_line
    )


def _turn(log: list[str], colour: str) -> str:
    indents = (16 if line.startswith(" ") else 0 for line in log)
    lines = (
        f'<div style="margin-left:{indent}px">{coloured(line, colour)}</div>'
        for indent, line in zip(indents, log, strict=True)
    )
    return "".join(lines) + '<div style="font-size:3px">&nbsp;</div>'
