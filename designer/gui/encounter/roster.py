"""The table of an encounter's rows. A row opens to show its stat block and its own changes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from designer.convert.either_game import combatant_in
from designer.encounter.groups import Placing
from designer.encounter.models import Encounter, Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.rows import split_row
from designer.games.registry import GAMES, Creature
from designer.games.terms import CreatureTactics, Stance
from designer.gui.common import block_html, dialogs, style, widgets
from designer.gui.common.widgets import HtmlView, Label
from designer.gui.forms import editors
from designer.gui.forms.binder import Binder, Field, side_by_side
from designer.gui.forms.parts import DynamicSection
from designer.i18n import tr
from designer.model.base import field_specs
from designer.model.errors import FieldPath, InputError
from designer.model.fields import ListField
from designer.model.labels import as_sentence
from designer.model.record import Record, TemplateName
from designer.model.stat_block import joined
from designer.storage.lookup import Library
from designer.text.encounters import labelled, placing_words

_KEYS = ("count", "level", "side", "pinned")
_LINES_PER_ROW = 5


class EncounterHolder(Protocol):
    """The owner of the encounter that a roster edits: its document, or a step of an adventure."""

    @property
    def record(self) -> Record: ...
    @property
    def library(self) -> Library: ...
    @property
    def folder(self) -> Path: ...
    def edit(self, path: FieldPath, value: Any, label: str, typing: bool = False) -> None: ...


class Roster(QWidget):
    def __init__(self, document: EncounterHolder, binder: Binder) -> None:
        super().__init__()
        self.document, self.binder = document, binder
        self._lookup_error = ""  # why the last creature could not be loaded
        self.chosen: int | None = None
        self.setLayout(widgets.column(DynamicSection(binder, lambda: len(self.rows), self._grid)))

    @property
    def encounter(self) -> Encounter:
        assert isinstance(self.document.record, Encounter)
        return self.document.record

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.encounter.creatures

    def _grid(self) -> Iterator[QWidget]:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(4)
        grid.setColumnStretch(0, 1)
        headings = {key: Label(field_specs(Row)[key].label, "label") for key in _KEYS[:-1]}
        for number, heading in enumerate(headings.values(), 1):
            grid.addWidget(heading, 0, number)
        levels = [
            self._add_row(grid, 1 + _LINES_PER_ROW * index, index)
            for index in range(len(self.rows))
        ]

        def show_levels() -> None:
            for widget in (headings["level"], *levels):
                widget.setVisible(any(level.isEnabled() for level in levels))

        if self.rows:
            self.binder.watch(whole := widgets.container(grid), show_levels)
            yield whole

    def _add_row(self, grid: QGridLayout, line: int, index: int) -> Field:
        """Adds a row's widgets, and returns its level field."""
        name = widgets.tool_button(
            "chevron-right", tr("Its stat block"), partial(self._toggle, index)
        )
        name.setObjectName(f"creatures.{index}")
        name.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        name.setToolTip(widgets.tooltip(tr("Its stat block, weapons, wave and tactics")))
        name.setFont(style.bold(name.font()))
        fields = [self.binder.field("creatures", index, key, label="") for key in _KEYS]
        remove = widgets.tool_button(
            "close", tr("Remove this creature"), partial(self._remove, index)
        )
        for number, widget in enumerate((name, *fields, remove)):
            grid.addWidget(widget, line, number)
        note = Label(role="muted", wraps=True)
        note.setContentsMargins(24, 0, 0, 0)
        shape = partial(self._open_contents, index)
        opened = DynamicSection(self.binder, shape, lambda: self._details(index) if shape() else ())
        for number, below in enumerate((fields[0].problem, fields[1].problem, note, opened), 1):
            grid.addWidget(below, line + number, 0, 1, -1)
        self.binder.watch(name, partial(self._update_row, index, name, note, fields))
        return fields[1]

    def _creature(self, index: int) -> Creature | None:
        try:
            return self.document.library.creature(self.rows[index].creature, self.document.folder)
        except InputError as error:
            self._lookup_error = as_sentence(error.problems[0].message)
            return None

    def _resolved(self, index: int, creature: Creature) -> ResolvedEncounter:
        return ResolvedEncounter(self.encounter, (), {self.rows[index].creature: creature})

    def _open_contents(self, index: int) -> object:
        return index == self.chosen and (self.rows[index].creature, self._creature(index))

    def _update_row(self, index: int, name: QToolButton, note: Label, fields: list[Field]) -> None:
        row, creature = self.rows[index], self._creature(index)
        title = row.name or (creature.name if creature else row.creature)
        name.setText(widgets.escape_ampersands(title))
        name.setAccessibleName(title)
        name.setIcon(style.icon("chevron-down" if index == self.chosen else "chevron-right"))
        if creature:
            note.show_text("" if index == self.chosen else self._summary(row), "muted")
        else:
            note.show_text(self._lookup_error, "error")
        level = self._resolved(index, creature).level_of(row) if creature else None
        fields[1].editor.hint(level)
        fields[1].setEnabled(level is not None)
        for field in fields:
            field.editor.focus.setAccessibleName(labelled(title, field.spec.label))

    def _summary(self, row: Row) -> str:
        game = GAMES[self.encounter.system]
        return joined(
            *(TemplateName(key).word for key in row.templates),
            *row.weapons,
            *(tr("without {ability}", ability=name) for name in row.without),
            row.tactics.word if row.tactics else "",
            f"{row.hp} {game.hp_name}" if row.hp else "",
            placing_words(Placing(row.arrives, row.behind, row.stance), game),
            tr("leader") if row.leader else "",
        )

    def _details(self, index: int) -> Iterator[QWidget]:
        if not (creature := self._creature(index)):
            return
        game, field = GAMES[self.encounter.system], partial(self.binder.field, "creatures", index)
        spec = field_specs(Row)["weapons"]
        assert isinstance(spec.kind, ListField)
        known = tuple(game.weapons(combatant_in(game.system, creature)))
        name, hp = field("name"), field("hp")
        weapons = field("weapons", editor=partial(editors.PickList, spec, spec.kind, known))
        stances = [(tr("As it likes"), None), *((stance.label, stance) for stance in Stance)]
        placing = [field("arrives"), field("behind"), field("stance", options=stances)]
        combatant = combatant_in(game.system, creature)
        own = tr(
            "Its own: {tactics}", tactics=(game.tactics(combatant) or CreatureTactics.TYPICAL).word
        )
        tactics = field("tactics", options=[(own, None), *((t.label, t) for t in CreatureTactics)])
        behaviour = [(tactics, 1)]
        if (names := tuple(a.name for a in game.abilities(combatant))) or self.rows[index].without:
            without = field_specs(Row)["without"]
            assert isinstance(without.kind, ListField)
            picker = partial(editors.PickList, without, without.kind, names)
            behaviour.append((field("without", editor=picker), 1))
        page = HtmlView(tr("Stat block"), fitted=True)

        def follow() -> None:
            row = self.rows[index]
            name.editor.hint(creature.name)
            hp.editor.hint(game.full_hp(combatant_in(game.system, creature, row.level)))
            try:
                block = game.stat_block(self._resolved(index, creature).combatant_of(row, index))
                page.draw(partial(block_html.stat_block, block))
            except InputError as error:
                page.draw(partial(block_html.coloured, error.problems[0].message, "error"))

        self.binder.watch(page, follow)
        hint = tr("Moves one to a row of its own, to be armed or placed differently.")
        split = widgets.button(tr("Split the row"), partial(self._split, index), "call-split", hint)
        lines = (
            side_by_side([(name, 2), (hp, 0), (weapons, 3)]),
            side_by_side([*((each, 1) for each in placing), (field("leader"), 0)]),
            side_by_side(behaviour),
            side_by_side([(field("templates"), 1), (split, 0)]),
            page,
        )
        yield widgets.container(widgets.column(*lines, margin=8, spacing=4), "item")

    def _toggle(self, index: int) -> None:
        self.chosen = None if index == self.chosen else index
        self.binder.refresh(self.binder.warnings)

    def _split(self, index: int) -> None:
        rows, row = self.rows, self.rows[index]
        rest, one = split_row(row, 1)
        with dialogs.showing_errors(self):
            self.chosen = index + 1
            self._write((*rows[:index], rest, one, *rows[index + 1 :]), tr("split of a row"))

    def _remove(self, index: int) -> None:
        self.chosen = None
        self._write(self.rows[:index] + self.rows[index + 1 :], tr("removal of a creature"))

    def _write(self, rows: tuple[Row, ...], label: str) -> None:
        self.setFocus()
        self.document.edit(("creatures",), rows, label)
