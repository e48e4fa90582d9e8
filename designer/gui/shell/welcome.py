"""The buttons for the main jobs, shown at the first start and whenever nothing is open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from designer.gui.common import style, widgets
from designer.gui.common.widgets import STRETCH, Label
from designer.i18n import tr
from designer.model.record import GAME_NAMES
from designer.storage import settings


@dataclass(frozen=True)
class MainJob:
    title: str
    icon: str
    do: Callable[[], object] | None = None
    in_a_game: Callable[[str], object] | None = None  # for a job that must first ask for the game


def banner(jobs: Sequence[MainJob]) -> list[QWidget]:
    """The welcome banner, or an empty list once it has been used or closed."""
    if settings.setting("window", "welcomed", bool):
        return []

    def dismiss() -> None:
        settings.remember("window", {"welcomed": True})
        widget.hide()

    buttons = [_button(job, dismiss) for job in jobs]
    close = widgets.tool_button("close", tr("Put this away"), dismiss)
    line = widgets.row(Label(tr("Start here:"), "strong"), *buttons, STRETCH, close, margin=8)
    widget = widgets.container(line, "item")
    widget.setAccessibleName(tr("Welcome"))
    return [widget]


def empty_workspace(jobs: Sequence[MainJob]) -> QWidget:
    buttons = [_button(job, lambda: None) for job in jobs]
    hint = Label(tr("Or double-click something in the library."), "muted")
    column = widgets.column(STRETCH, *buttons, hint, STRETCH, spacing=8)
    return widgets.container(widgets.row(STRETCH, column, STRETCH))


def _button(job: MainJob, chosen: Callable[[], object]) -> QPushButton:
    def start(work: Callable[[], object]) -> None:
        chosen()
        work()

    def offer_games(menu: QMenu) -> None:
        assert job.in_a_game
        for system, name in GAME_NAMES.items():
            widgets.menu_item(
                menu, tr("In {game}", game=name), partial(start, partial(job.in_a_game, system))
            )

    if job.do:
        return widgets.button(job.title, partial(start, job.do), job.icon)
    widgets.attach_menu(button := QPushButton(style.icon(job.icon), job.title), offer_games)
    return button
