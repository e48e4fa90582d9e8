"""What stands beside a form. A pane works only while it is in sight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QWidget

from designer.convert.either_game import block_in
from designer.convert.to_d20 import to_d20
from designer.export.options import remembered
from designer.export.subjects import printables_of
from designer.games.catalogue import Party
from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import D20Creature
from designer.gui.common import block_html, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.pages import PagePreview, card_faces
from designer.gui.common.widgets import STRETCH, Choice, HtmlView, Label, escaped
from designer.gui.forms.document import Document
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.record import GAME_NAMES


class Pane(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._drawn: object = None
        document.changed.connect(self.follow)

    @property
    def record(self) -> Any:
        return self.document.resolved

    def draw(self) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        if self.isVisible() and self._drawn is not self.record:
            self._drawn = self.record
            self.draw()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.follow()


class PagePane(Pane):
    def __init__(self, document: Document, name: str, html: Callable[[Any], str]) -> None:
        super().__init__(document)
        self.page, self._html = HtmlView(name), html
        self.setLayout(widgets.column(self.page))

    def draw(self) -> None:
        self.page.draw(lambda: self._html(self.record))


class BlockPane(Pane):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.block, self.workings = (
            HtmlView("Stat block", fitted=True),
            HtmlView("Workings", fitted=True),
        )
        whole = widgets.column(self.block, self.workings, STRETCH, margin=10)
        self.setLayout(widgets.column(widgets.scroll_area(whole)))

    def draw(self) -> None:
        block = block_in(self.record.system, self.record)
        self.block.draw(partial(block_html.stat_block, block))
        self.workings.draw_soon(partial(block_html.workings, block))


def as_d20(creature: Any) -> str:
    converted, report = to_d20(creature)
    return block_html.stat_block(block_in("d20", converted)) + block_html.conversion_report(report)


def levels(creature: D20Creature) -> str:
    rows = []
    for level in range(LEVEL.low, LEVEL.high + 1):
        block = block_in("d20", creature, level)
        attacks = (f"{line.test.value}, {line.damage.value}" for line in block.attacks)
        cells = map(escaped, (*(tile.value for tile in block.tiles), *attacks))
        rows.append([f"<b>{level}</b>", *cells])
    head = ["Level", *(tile.label for tile in block.tiles), *(line.name for line in block.attacks)]
    return block_html.table(rows, head, marked=creature.level - LEVEL.low)


class CardPane(Pane):
    """The real PDF, rendered."""

    def __init__(self, document: Document, print_cards: Callable[[], object]) -> None:
        super().__init__(document)
        own = document.record.system
        games = [own] if isinstance(document.record, Party) else dict.fromkeys([own, *GAME_NAMES])
        self.game = Choice("Card's game", [(f"{GAME_NAMES[game]} card", game) for game in games])
        self.game.setMinimumContentsLength(9)
        self.pages, self.note = PagePreview("Card preview"), Label(role="muted", wraps=True)
        top = widgets.row(
            self.game, STRETCH, widgets.button("Print or save as PDF…", print_cards, "printer")
        )
        self.setLayout(widgets.column(top, self.pages, self.note, margin=8))
        self.job = Job(self)
        self.job.result.connect(self._show)
        self.job.failed.connect(self._refused)
        self.game.activated.connect(self.draw)
        self.first = 0  # of a party's heroes

    def draw(self) -> None:
        document, game = self.document, self.game.value
        library = document.library.folder
        try:
            printables = printables_of(document.library, self.record, document.folder)
        except InputError as refusal:
            self.job.cancel()
            self._refused(refusal)
            return
        printables = printables[self.first :] + printables[: self.first]
        dpi = min(250.0, max(110, self.pages.height() / 3.4) * self.devicePixelRatioF())
        self.job.start(
            lambda progress: card_faces(
                printables,
                with_values(remembered(), game=game, backs="none"),
                library,
                dpi,
                progress,
            )
        )

    def _show(self, result: tuple[list[QImage], str, list[str]]) -> None:
        images, summary, warnings = result
        self.pages.show_images(images)
        self.note.show_text("\n".join(warnings) or summary, "warning" if warnings else "muted")

    def _refused(self, refusal: InputError) -> None:
        self._show(([], "", [str(refusal)]))
