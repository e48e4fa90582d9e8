"""One creature on its way in: its source beside its card, with what is in doubt marked."""

import re
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from designer.export.options import remembered
from designer.export.subjects import Printable
from designer.games.catalogue import Creature
from designer.gui.common import widgets
from designer.gui.common.block_html import tinted
from designer.gui.common.jobs import Job
from designer.gui.common.pages import Pages, card_faces
from designer.gui.common.widgets import STRETCH, Choice, Label, Page, escaped
from designer.model.base import with_values
from designer.model.record import GAME_NAMES
from designer.storage.importers.imported import Imported

_MARKS = {True: "#ffe9a8", False: "#ffc9c2"}  # by whether it is a guess
_DPI = 150


class ImportPreview(QWidget):
    def __init__(self, library: Path) -> None:
        super().__init__()
        self.library, self.imported = library, list[Imported]()
        self.source, self.pages = Page("Source"), Pages("Card preview")
        self.game = Choice("Card's game", [(f"{n} card", key) for key, n in GAME_NAMES.items()])
        self.game.setMinimumContentsLength(9)
        self.game.activated.connect(self._draw_card)
        self.job = Job(self)
        self.job.result.connect(self._show_card)
        sides = widgets.row(spacing=12)
        sides.addLayout(widgets.column(Label("As it was read", "label"), self.source), 1)
        sides.addLayout(widgets.column(widgets.row(self.game, STRETCH), self.pages), 1)
        self.setLayout(sides)

    def show_creature(self, imported: Imported) -> None:
        if not self.imported:
            self.game.choose(imported.record.system)
        self.imported = [imported]
        self.source.draw(lambda: _marked(imported))
        self._draw_card()

    def _draw_card(self) -> None:
        creature, dpi = self.imported[0].record, _DPI * self.devicePixelRatioF()
        assert isinstance(creature, Creature)
        printables, library = [Printable(creature, creature.system)], self.library
        options = with_values(remembered(), game=self.game.value, backs="none")
        self.job.start(lambda progress: card_faces(printables, options, library, dpi, progress))

    def _show_card(self, result: tuple[list[QImage], str, list[str]]) -> None:
        self.pages.show_images(result[0])


def _marked(imported: Imported) -> str:
    def mark(text: str, is_guess: bool) -> str:
        return f'<span style="background:{_MARKS[is_guess]};color:black">{escaped(text)}</span>'

    doubts = sorted(imported.doubts, key=lambda doubt: not doubt.is_warning)
    told = dict.fromkeys(mark(doubt.message, doubt.is_guess) for doubt in doubts)
    lines = []
    for line in imported.source.splitlines() or [f"From {imported.origin}."]:
        about = (d for d in doubts if d.about and re.match(rf"\s*{re.escape(d.about)}", line))
        doubt = next(about, None)
        lines.append(mark(line, doubt.is_guess) if doubt else escaped(line))
    report = tinted(imported.report, "muted")
    parts = ("<br>".join(told), "<br>".join(lines), report * bool(imported.report))
    return "<hr>".join(f"<p>{part}</p>" for part in parts if part)
