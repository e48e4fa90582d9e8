"""What a new user sees: the question of their game, and the steps from a creature to a print."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from designer.analysis.rating_names import Rating
from designer.gui.common import style, widgets
from designer.gui.common.widgets import STRETCH, Label
from designer.i18n import mark, tr
from designer.model.record import System
from designer.storage import settings
from designer.storage.preferences import BOTH_GAMES

_GAMES = {
    (System.SAGE,): ("SAGE", mark("Six-sided dice, Health and Luck")),
    (System.D20,): ("d20", mark("Worlds Awakening: levels, HP and DEF")),
    BOTH_GAMES: (mark("Both games"), mark("Every creature converts from one to the other")),
}


@dataclass(frozen=True)
class MainJob:
    title: str
    icon: str
    do: Callable[[], object]


class StartHere(QWidget):
    """A strip of numbered steps. It stays until the user closes it, and ticks each that is done."""

    def __init__(self, steps: dict[str, MainJob], others: Sequence[MainJob]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Welcome"))
        self._steps = {
            key: widgets.button(f"{number}. {job.title}", job.do, job.icon)
            for number, (key, job) in enumerate(steps.items(), 1)
        }
        extras = (widgets.button(job.title, job.do, job.icon) for job in others)
        close = widgets.tool_button("close", tr("Put this away"), self._dismiss)
        title = Label(tr("Start here:"), "strong")
        line = widgets.row(title, *self._steps.values(), STRETCH, *extras, close, margin=6)
        self.setLayout(widgets.column(widgets.container(line, "item")))
        self._is_dismissed = bool(settings.setting("window", "welcomed", bool))
        for key in settings.setting("window", "steps done", list[str]) or []:
            self._tick(key)

    def show_unless_dismissed(self, is_wanted: bool) -> None:
        self.setVisible(is_wanted and not self._is_dismissed)

    def mark_done(self, key: str) -> None:
        if not self._is_dismissed and key in self._steps:
            self._tick(key)
            done = settings.setting("window", "steps done", list[str]) or []
            settings.remember("window", {"steps done": sorted({key, *done})})

    def _tick(self, key: str) -> None:
        if key in self._steps:
            self._steps[key].setIcon(style.icon("check-circle", style.RATINGS[Rating.EASY]))
            self._steps[key].setAccessibleDescription(tr("Done"))

    def _dismiss(self) -> None:
        self._is_dismissed = True
        settings.remember("window", {"welcomed": True})
        self.hide()


def game_question(answered: Callable[[tuple[System, ...]], object]) -> QWidget:
    question = Label(tr("Which game do you play?"), "heading")
    font = question.font()
    font.setPointSizeF(1.8 * font.pointSizeF())
    question.setFont(font)
    lines = []
    for games, (name, about) in _GAMES.items():
        button = widgets.button(tr(name), partial(answered, games))
        button.setMinimumSize(140, 40)
        lines.append(widgets.row(button, Label(tr(about), "muted"), STRETCH, spacing=12))
    hint = Label(tr("You can change this at any time, above the library."), "muted")
    return _centred(question, *lines, hint)


def empty_workspace(jobs: Sequence[MainJob]) -> QWidget:
    buttons = [widgets.button(job.title, job.do, job.icon) for job in jobs]
    return _centred(*buttons, Label(tr("Or double-click something in the library."), "muted"))


def _centred(*items: widgets.LayoutItem) -> QWidget:
    column = widgets.column(STRETCH, *items, STRETCH, spacing=10)
    return widgets.container(widgets.row(STRETCH, column, STRETCH))
