"""The preview of one imported creature: its source, with doubtful lines marked, beside its card."""

import re
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from designer.export.options import remembered
from designer.export.printables import Printable
from designer.games.registry import Creature
from designer.gui.common import widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.jobs import Job
from designer.gui.common.pages import PagePreview, card_faces
from designer.gui.common.widgets import STRETCH, Choice, HtmlView, Label, escaped
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.record import GAME_NAMES
from designer.storage.importers.imported import Imported

_MARKS = {True: "#ffe9a8", False: "#ffc9c2"}  # by whether it is a guess
_DPI = 150


class ImportPreview(QWidget):
    def __init__(self, library: Path) -> None:
        super().__init__()
        self.library = library
        self.imported: Imported | None = None
        self.source, self.pages = HtmlView(tr("Source")), PagePreview(tr("Card preview"))
        self.game = Choice(
            tr("Card's game"), [(tr("{game} card", game=n), key) for key, n in GAME_NAMES.items()]
        )
        self.game.setMinimumContentsLength(9)
        self.game.activated.connect(self._draw_card)
        self.job = Job(self)
        self.job.result.connect(self._show_card)
        sides = widgets.row(spacing=12)
        sides.addLayout(widgets.column(Label(tr("As it was read"), "label"), self.source), 1)
        sides.addLayout(widgets.column(widgets.row(self.game, STRETCH), self.pages), 1)
        self.setLayout(sides)

    def show_creature(self, imported: Imported) -> None:
        if not self.imported:
            self.game.choose(imported.record.system)
        self.imported = imported
        self.source.draw(lambda: _source_html(imported))
        self._draw_card()

    def _draw_card(self) -> None:
        creature, dpi = self.imported and self.imported.record, _DPI * self.devicePixelRatioF()
        assert isinstance(creature, Creature)
        printables, library = [Printable(creature, creature.system)], self.library
        options = with_values(remembered(), game=self.game.value, backs="none")
        self.job.start(lambda progress: card_faces(printables, options, library, dpi, progress))

    def _show_card(self, result: tuple[list[QImage], str, list[str]]) -> None:
        self.pages.show_images(result[0])


def _source_html(imported: Imported) -> str:
    def highlight(text: str, is_guess: bool) -> str:
        return f'<span style="background:{_MARKS[is_guess]};color:black">{escaped(text)}</span>'

    notes = sorted(imported.notes, key=lambda note: not note.is_warning)
    messages = dict.fromkeys(highlight(note.message, note.is_guess) for note in notes)
    lines = []
    for line in imported.source.splitlines() or [tr("From {origin}.", origin=imported.origin)]:
        about = (d for d in notes if d.about and re.match(rf"\s*{re.escape(d.about)}", line))
        note = next(about, None)
        lines.append(highlight(line, note.is_guess) if note else escaped(line))
    report = coloured(imported.report, "muted")
    parts = ("<br>".join(messages), "<br>".join(lines), report * bool(imported.report))
    return "<hr>".join(f"<p>{part}</p>" for part in parts if part)
