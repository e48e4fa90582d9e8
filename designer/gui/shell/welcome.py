"""The main jobs, offered above the first tab of a first start and whenever nothing is open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from designer.gui.common import style, widgets
from designer.gui.common.widgets import STRETCH, Label
from designer.model.record import GAME_NAMES
from designer.storage import settings


@dataclass(frozen=True)
class MainJob:
    title: str
    icon: str
    do: Callable[[], object] | None = None
    in_a_game: Callable[[str], object] | None = None  # instead, if it must first ask which


def banner(jobs: Sequence[MainJob]) -> list[QWidget]:
    """None, once it has been used or put away."""
    if settings.setting("window", "welcomed", bool):
        return []

    def put_away() -> None:
        settings.remember("window", {"welcomed": True})
        whole.hide()

    buttons = [_button(job, put_away) for job in jobs]
    close = widgets.tool("close", "Put this away", put_away)
    line = widgets.row(Label("Start here:", "strong"), *buttons, STRETCH, close, margin=8)
    whole = widgets.holding(line, "item")
    whole.setAccessibleName("Welcome")
    return [whole]


def empty_desk(jobs: Sequence[MainJob]) -> QWidget:
    buttons = [_button(job, lambda: None) for job in jobs]
    hint = Label("Or double-click something in the library.", "muted")
    column = widgets.column(STRETCH, *buttons, hint, STRETCH, spacing=8)
    return widgets.holding(widgets.row(STRETCH, column, STRETCH))


def _button(job: MainJob, chosen: Callable[[], object]) -> QPushButton:
    def start(work: Callable[[], object]) -> None:
        chosen()
        work()

    def offer_games(menu: QMenu) -> None:
        assert job.in_a_game
        for system, name in GAME_NAMES.items():
            widgets.item(menu, f"In {name}", partial(start, partial(job.in_a_game, system)))

    if job.do:
        return widgets.button(job.title, partial(start, job.do), job.icon)
    widgets.offer(button := QPushButton(style.icon(job.icon), job.title), offer_games)
    return button
