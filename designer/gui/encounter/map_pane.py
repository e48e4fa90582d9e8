"""An encounter's map: drag the figures or paint the ground, and the verdict above it follows."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QWidget

from designer.analysis.verdict import Verdict
from designer.encounter import starting_cells
from designer.encounter.maps import Map
from designer.encounter.models import Encounter
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export.maps.tokens import Token, starting_tokens
from designer.games.ground import Cell
from designer.gui.common import dialogs, style, widgets
from designer.gui.common.block_html import coloured
from designer.gui.common.widgets import STRETCH, HtmlView, escaped
from designer.gui.forms.binder import change_of
from designer.gui.forms.document import Document
from designer.gui.maps import figure_dragging
from designer.gui.maps.map_editor import MapEditor
from designer.gui.maps.painting import Scene
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.sim.grid.places import cells_under, grid_of, position_at
from designer.storage import disk
from designer.text import answers

_SHADES = 6  # of the heat map


class MapPane(QWidget):
    def __init__(self, document: Document, progress: QWidget) -> None:
        super().__init__()
        self.document, self.editor = document, MapEditor(has_figures=True)
        self.headline = HtmlView(tr("Verdict on this map"))
        self.headline.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 10)
        self.headline.document().setDocumentMargin(0)
        self.headline.viewport().setAutoFillBackground(False)
        self._encounter: ResolvedEncounter | None = None
        self._verdict: Verdict | None = None
        self._verdict_before: Verdict | None = None  # of the encounter before its last change
        self._heat = QCheckBox(tr("Show where heroes fall"))
        self._place = widgets.button(tr("Let the app place them"), self._unplace)
        foot = widgets.row(self._heat, STRETCH, self._place)
        self.setLayout(
            widgets.column(self.headline, progress, self.editor, foot, margin=8, spacing=3)
        )
        self._heat.toggled.connect(self._draw)
        self.editor.edited.connect(self._take_edit)
        self.editor.figure_moved.connect(self._move_figure)

    @property
    def _record(self) -> Encounter:
        assert isinstance(self.document.record, Encounter)
        return self.document.record

    def follow(self) -> None:
        """Shows the encounter as it now stands. The map is shown even if the fight has a fault."""
        record, self._encounter = self._record, None
        with suppress(InputError):
            self._encounter = self.document.library.resolve_encounter(record, self.document.folder)
        self._place.setEnabled(starting_cells.unplaced(record) != record)
        self._draw()

    def show_verdict(self, verdict: Verdict) -> None:
        if self._verdict and self._verdict.encounter is not verdict.encounter:
            self._verdict_before = self._verdict
        self._verdict = verdict
        self.headline.draw(lambda: _headline(verdict, self._verdict_before))
        self._draw()

    def show_error(self, text: str) -> None:
        self._verdict = self._verdict_before = None
        self.headline.draw(lambda: coloured(text, "warning"))
        self._draw()

    def _draw(self) -> None:
        with suppress(InputError):
            if map_ := self.document.library.map_of(self._record, self.document.folder):
                self.editor.show_scene(Scene(map_, self._tokens(), tints=self._heat_map(map_)))

    def _tokens(self) -> list[Token]:
        with suppress(InputError):
            return starting_tokens(self._encounter.unchecked_spec()) if self._encounter else []
        return []

    def _heat_map(self, map_: Map) -> list[tuple[QColor, list[Cell]]]:
        verdict = self._verdict
        if not (self._heat.isChecked() and verdict and verdict.encounter.map == map_):
            return []
        board, falls = grid_of(verdict.encounter.spec().board), Counter[Cell]()
        for position, count in verdict.tally.totals.falls.items():
            falls.update(dict.fromkeys(cells_under(board, position), count))
        shades = {
            cell: round(_SHADES * (n / max(falls.values())) ** 0.5) for cell, n in falls.items()
        }
        return [
            (QColor(220, 30, 20, 200 * shade // _SHADES), [c for c in shades if shades[c] == shade])
            for shade in range(1, _SHADES + 1)
        ]

    def _take_edit(self, new: Map, tool: str) -> None:
        """The edit goes into the encounter's own copy, so other encounters keep their map."""
        assert self.editor.scene
        if new.image:
            new = with_values(
                new, image=disk.relative(Path(new.image), self.document.folder).as_posix()
            )
        edited = starting_cells.with_edited_map(self._record, self.editor.scene.map, new)
        self.document.replace(edited, change_of(tool))

    def _move_figure(self, token: Token, cell: Cell) -> None:
        """Everyone else is given the cell they stand in, so that the app does not move them."""
        encounter, scene = self._encounter, self.editor.scene
        assert encounter and scene
        spec = encounter.unchecked_spec()
        board = grid_of(spec.board)
        position = position_at(board, spec.figure_specs[token.number].position, cell)
        others = replace(scene, tokens=[each._replace(is_faint=False) for each in scene.tokens])
        if position is None or figure_dragging.is_taken(
            others, token, cells_under(board, position)
        ):
            self.editor.hint.show_text(tr("{name} does not fit there.", name=token.name), "warning")
            return
        cells = [cell if each is token else each.cells[0] for each in scene.tokens]
        with dialogs.showing_errors(self):
            self.document.replace(starting_cells.placed(encounter, cells), tr("move of a figure"))

    def _unplace(self) -> None:
        self.document.replace(starting_cells.unplaced(self._record), tr("move of a figure"))


def _headline(verdict: Verdict, before: Verdict | None) -> str:
    colour, label = style.RATINGS[verdict.rating], escaped(verdict.rating.label)
    odds = escaped(answers.sentence(verdict.tally))
    toll = escaped(
        answers.toll_after_edit(
            verdict.tally, before.tally if before else None, verdict.encounter.game.hp_name
        )
    )
    return (
        f'<table width="100%" cellspacing="0" cellpadding="4"><tr><td width="26%" '
        f'bgcolor="{colour}" align="center" valign="middle" style="color:white; font-size:large">'
        f"<b>{label}</b></td><td>{odds} <b>{toll}</b></td></tr></table>"
    )
