"""The panes beside a form, which show what follows from its record."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QWidget

from designer.convert.either_game import block_in
from designer.convert.to_d20 import to_d20
from designer.export.options import remembered
from designer.export.printables import printables_of
from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import D20Creature
from designer.games.registry import Party
from designer.gui.common import block_html, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.pages import PagePreview, card_faces
from designer.gui.common.widgets import STRETCH, Choice, HtmlView, Label, escaped
from designer.gui.forms.document import Document
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.record import System


class Pane(QWidget):
    """A view that calls `draw` when the record changes, but only while it is in sight."""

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

    def redraw(self) -> None:
        """Draws again although the record is the same: now, or when next in sight."""
        self._drawn = None
        self.follow()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.follow()


class HtmlPane(Pane):
    """Shows the HTML that a function makes of the record."""

    def __init__(self, document: Document, name: str, html: Callable[[Any], str]) -> None:
        super().__init__(document)
        self.page, self._html = HtmlView(name), html
        self.setLayout(widgets.column(self.page))

    def draw(self) -> None:
        self.page.draw(lambda: self._html(self.record))


class StatBlockPane(Pane):
    """A creature's stat block, and how each number was worked out."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.block, self.workings = (
            HtmlView(tr("Stat block"), fitted=True),
            HtmlView(tr("Workings"), fitted=True),
        )
        whole = widgets.column(self.block, self.workings, STRETCH, margin=10)
        self.setLayout(widgets.column(widgets.scroll_area(whole)))

    def draw(self) -> None:
        block = block_in(self.record.system, self.record)
        self.block.draw(partial(block_html.stat_block, block))
        self.workings.draw_soon(partial(block_html.workings, block))


def converted_to_d20(creature: Any) -> str:
    converted, report = to_d20(creature)
    return block_html.stat_block(
        block_in(converted.system, converted)
    ) + block_html.conversion_report(report)


def levels_table(creature: D20Creature) -> str:
    """A table of a creature's numbers at every level."""
    rows = []
    for level in range(LEVEL.low, LEVEL.high + 1):
        block = block_in(creature.system, creature, level)
        attacks = (f"{line.test.value}, {line.damage.value}" for line in block.attacks)
        cells = map(escaped, (*(tile.value for tile in block.tiles), *attacks))
        rows.append([f"<b>{level}</b>", *cells])
    head = [
        tr("Level"),
        *(tile.label for tile in block.tiles),
        *(line.name for line in block.attacks),
    ]
    return block_html.table(rows, head, marked=creature.level - LEVEL.low)


class CardPane(Pane):
    """A preview of the record's cards, rendered from the real PDF."""

    def __init__(
        self, document: Document, watcher: LibraryWatcher, print_cards: Callable[[], object]
    ) -> None:
        super().__init__(document)
        own = System(document.record.system)
        games = (
            [own] if isinstance(document.record, Party) else dict.fromkeys([own, *watcher.games])
        )
        options = [(tr("{game} card", game=game.label), game) for game in games]
        self.game = Choice(tr("Card's game"), options)
        self.game.setMinimumContentsLength(9)
        self.pages, self.note = PagePreview(tr("Card preview")), Label(role="muted", wraps=True)
        print_button = widgets.button(tr("Print or save as PDF…"), print_cards, "printer")
        top = widgets.row(self.game, STRETCH, print_button)
        self.setLayout(widgets.column(top, self.pages, self.note, margin=8))
        self.game.setVisible(len(games) > 1)
        self.job = Job(self)
        self.job.result.connect(self._show)
        self.job.failed.connect(self._show_error)
        self.game.activated.connect(self.draw)
        self._first = 0

    def start_from(self, hero_index: int) -> None:
        """Puts one of a party's heroes first."""
        self._first = hero_index
        self.redraw()

    def draw(self) -> None:
        document, game = self.document, self.game.value
        try:
            printables = printables_of(document.library, self.record, document.folder)
        except InputError as error:
            self.job.cancel()
            self._show_error(error)
            return
        printables = printables[self._first :] + printables[: self._first]
        dpi = min(250.0, max(110, self.pages.height() / 3.4) * self.devicePixelRatioF())
        options, library = with_values(remembered(), game=game, backs="none"), document.library
        self.job.start(partial(card_faces, printables, options, library.folder, dpi))

    def _show(self, result: tuple[list[QImage], str, list[str]]) -> None:
        images, summary, warnings = result
        self.pages.show_images(images)
        self.note.show_text("\n".join(warnings) or summary, "warning" if warnings else "muted")

    def _show_error(self, error: InputError) -> None:
        self._show(([], "", [str(error)]))
