"""The Replay pane, which steps or plays through one fight."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QSlider, QWidget

from designer.analysis.replay import Fortune, Moment, Replay
from designer.encounter.maps import Map
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.maps.tokens import tokens_at
from designer.games.vocabulary import Vocabulary
from designer.gui.common import style, widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Choice, HtmlView, Label
from designer.gui.encounter.figure_table import FigureTable, state_text
from designer.gui.maps.map_view import MapView
from designer.gui.maps.painting import Scene
from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.progress import Progress
from designer.model.stat_block import joined
from designer.sim.grid.places import doors_numbered, grid_of
from designer.sim.state import Status
from designer.text.fight_log import ending, moment_lines

_TURN_INTERVAL = 1100  # milliseconds, when it plays by itself
_MAX_TURNS_SHOWN = 12


@dataclass(frozen=True)
class ReplaySource:
    """Where the pane gets its fights: an encounter's verdict, or one step of an adventure's."""

    played: ResolvedEncounter  # the same object for a quick verdict and for the full one after it
    replay: Callable[[Fortune, int, Progress], Replay]


class ReplayView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.replay: Replay | None = None
        self._source: ReplaySource | None = None
        self._map: Map | None = None  # of the replay, which may be older than the source
        self._fight_number, self._is_stale = 0, False
        self.job, self._timer = Job(self), QTimer(self, interval=_TURN_INTERVAL)
        fortunes = [
            (tr("A typical fight"), Fortune.TYPICAL),
            (tr("One that goes badly"), Fortune.BAD),
        ]
        self.fortune = Choice(tr("Which fight"), fortunes)
        self.table, self.rolls = FigureTable(), HtmlView(tr("Rolls"))
        self.fortune.setMinimumContentsLength(16)
        self.fortune.setToolTip(widgets.tooltip(tr("Badly: about one fight in twenty goes worse.")))
        self.slider, self.round_label = QSlider(Qt.Orientation.Horizontal), Label(role="muted")
        self.slider.setAccessibleName(tr("Turn"))
        self.round_label.setMinimumWidth(self.fontMetrics().horizontalAdvance(_round_text(88, 88)))
        self.play = widgets.button(tr("Play"), self._play_or_pause, "play")
        self._figures = widgets.scroll_area(widgets.column(self.table, STRETCH))
        self.map = MapView()
        self.map.hide()
        another = widgets.button(tr("Another"), self._another, "dice-multiple-outline")
        controls = widgets.row(
            widgets.tool_button(
                "skip-previous", tr("Previous turn"), partial(self._step_by_hand, -1)
            ),
            self.play,
            widgets.tool_button("skip-next", tr("Next turn"), partial(self._step_by_hand, 1)),
            self.slider,
            self.round_label,
        )
        top = widgets.row(self.fortune, another, STRETCH)
        whole = widgets.column(
            top, self.job.bar(), controls, self.map, self._figures, self.rolls, margin=8
        )
        whole.setStretchFactor(self.map, 5)
        whole.setStretchFactor(self._figures, 3)
        whole.setStretchFactor(self.rolls, 2)
        self.setLayout(whole)
        self.fortune.activated.connect(self._play_fight)
        self.slider.valueChanged.connect(self._show_moment)
        self._timer.timeout.connect(partial(self._step, 1))
        self.job.result.connect(self._show_replay)
        self.job.failed.connect(self._show_error)

    def follow(self, source: ReplaySource | None) -> None:
        """Takes a new source. Its fight is played only once the pane is in sight."""
        is_same_encounter = source and self._source and source.played is self._source.played
        self._source = source
        if is_same_encounter and self.slider.value():
            return  # the referee is part of the way through this one
        self._fight_number, self._is_stale = 0, True
        self.setEnabled(source is not None)
        self._pause()
        if self.isVisible():
            self._play_fight()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_stale:
            self._play_fight()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._pause()

    def _another(self) -> None:
        self._fight_number += 1
        self._play_fight()

    def _play_fight(self) -> None:
        self._is_stale = False
        if self._source:
            source, fortune, number = self._source, self.fortune.value, self._fight_number
            self.job.start(lambda progress: (source, source.replay(fortune, number, progress)))
        else:
            self.job.cancel()
            self._show_error(InputError(tr("There is no fight to play yet. The verdict says why.")))

    def _show_replay(self, result: tuple[ReplaySource, Replay]) -> None:
        source, replay = result
        self.replay, self._map = replay, source.played.map
        self.map.setVisible(bool(self._map))
        self._figures.setVisible(not self._map)
        self.slider.setValue(0)
        self.slider.setMaximum(len(replay.moments) - 1)
        self.table.show()
        self._show_moment()

    def _show_error(self, error: InputError) -> None:
        self.replay = None
        self.table.hide()
        self.map.hide()
        self.round_label.setText("")
        self.rolls.draw(lambda: coloured(str(error), "warning"))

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
        self.play.setText(tr("Pause"))
        self.play.setIcon(style.icon("pause"))
        self._step(1)

    def _pause(self) -> None:
        self._timer.stop()
        self.play.setText(tr("Play"))
        self.play.setIcon(style.icon("play"))

    def _show_moment(self) -> None:
        if not (self.replay and self._source):
            return
        turn, moments = self.slider.value(), self.replay.moments
        moment = moments[turn]
        if self._map:
            self.map.show_scene(_scene(self._map, self.replay, moment))
        else:
            self.table.show_moment(self.replay, moment, self._source.played.game.hp_name)
            self._figures.setMaximumHeight(self.table.height() + 2)
            if moment.actor is not None:
                self._figures.ensureVisible(0, self.table.top_of(moment.actor), 0, 30)
        self.round_label.setText(
            _round_text(moment.round, moments[-1].round) if turn else tr("The start")
        )
        self.rolls.draw(partial(_rolls, self.replay, turn, self._source.played.game))
        self.rolls.moveCursor(QTextCursor.MoveOperation.End)


def _scene(map_: Map, replay: Replay, moment: Moment) -> Scene:
    board, pairs = grid_of(replay.spec.board), list(zip(replay.cast, moment.figures, strict=False))
    places = [(figure.name, figure.allegiance, state.position) for figure, state in pairs]
    tokens = [
        token._replace(
            name=joined(figure.name, f"{state.hp}/{figure.full_hp}", state_text(figure, state)),
            is_faint=state.status is not Status.UP,
            health=state.hp / figure.full_hp,
        )
        for token, (figure, state) in zip(tokens_at(board, places), pairs, strict=True)
        if state.status not in (Status.AWAITED, Status.FLED)
    ]
    return Scene(map_, tokens, doors_numbered(board, moment.open_doors), active=moment.actor)


def _round_text(current: int, last: int) -> str:
    return tr("Round {round} of {rounds}", round=current, rounds=last)


def _rolls(replay: Replay, turn: int, game: Vocabulary) -> str:
    """The rolls of one turn, below those of the few turns before it."""
    if not turn:
        hint = tr("Press Play, or step through it turn by turn.")
        return f"<p><b>{coloured(ending(replay, game), 'text')}</b></p>{coloured(hint, 'muted')}"
    html = ""
    for number in range(max(1, turn - _MAX_TURNS_SHOWN), turn + 1):
        for line in moment_lines(replay, replay.moments[number], game):
            text = coloured(line, "text" if number == turn else "muted")
            html += f'<div style="margin-left:{16 if line.startswith(" ") else 0}px">{text}</div>'
        html += '<div style="font-size:3px">&nbsp;</div>'
    if turn == len(replay.moments) - 1:
        html += f"<p><b>{coloured(ending(replay, game), 'accent')}</b></p>"
    return html
