"""The list of an adventure's steps. A step opens in place when it is clicked."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from designer.encounter.adventures import DIFFICULTIES, Adventure, Hazard, Step
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.games.registry import GAMES
from designer.games.sage import lists
from designer.games.terms import WhoRolls
from designer.gui.adventure.step_encounter import StepEncounter
from designer.gui.common import dialogs, style, widgets
from designer.gui.common.widgets import Label
from designer.gui.encounter.encounter_tab import surprise_options
from designer.gui.encounter.roster import Roster
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.parts import DynamicSection, collapsible
from designer.i18n import mark, tr
from designer.model.base import spec_at, value_at, with_values
from designer.model.fields import DiceField
from designer.model.labels import as_sentence
from designer.text.adventures import step_name, step_summary, step_title

_ICONS = {"fight": "sword-cross", "rest": "campfire", "hazard": "alert-octagram-outline"}
_UNDO_LABELS = {"fight": mark("new fight"), "rest": mark("new rest"), "hazard": mark("new hazard")}
_WHO = {
    WhoRolls.ONE: mark("One hero"),
    WhoRolls.BEST: mark("The best at it"),
    WhoRolls.ALL: mark("All"),
}
_OWN_KEYS = ("creatures", "distance", "surprised")  # a step's keys that replace those of its file
_HINT = mark("Add creatures from the library: double-click them, or press Ctrl+F and Enter.")


class StepList(QWidget):
    opening = Signal(object)  # a path
    step_opened = Signal(int)
    adding = Signal()  # a creature, to the fight that is open

    def __init__(
        self, document: Document, binder: Binder, adventure: Callable[[], ResolvedAdventure]
    ) -> None:
        super().__init__()
        self.document, self.binder, self._adventure = document, binder, adventure
        self.open_index: int | None = None
        self._game = GAMES[document.record.system]
        self._titles: list[QToolButton] = []
        boxes = DynamicSection(binder, lambda: [step.kind for step in self.steps], self._boxes)
        self.setLayout(widgets.column(boxes))

    @property
    def steps(self) -> tuple[Step, ...]:
        assert isinstance(self.document.record, Adventure)
        return self.document.record.steps

    def open_fight(self) -> StepEncounter | None:
        index = self.open_index
        is_fight = index is not None and index < len(self.steps) and self.steps[index].is_fight
        return self._encounter_at(index) if index is not None and is_fight else None

    def insert(self, step: Step, opened: bool = True) -> None:
        """Inserts a step after the one that is open, or else at the end."""
        steps = self.steps
        index = len(steps) if self.open_index is None else min(self.open_index + 1, len(steps))
        self.document.edit(
            ("steps",), [*steps[:index], step, *steps[index:]], tr(_UNDO_LABELS[step.kind])
        )
        self._open(index if opened or self.open_index is not None else None)
        QTimer.singleShot(0, self._titles[index], partial(widgets.scroll_to, self._titles[index]))

    def _encounter_at(self, index: int) -> StepEncounter:
        return StepEncounter(self.document, index, lambda: self._adventure().files)

    def _open(self, index: int | None) -> None:
        self.open_index = index
        if index is not None:
            self.step_opened.emit(index)
        self.binder.refresh(self.binder.warnings)

    def _boxes(self) -> list[QWidget]:
        self._titles = []
        return [self._box(index) for index in range(len(self.steps))]

    def _box(self, index: int) -> QWidget:
        title = widgets.tool_button(
            _ICONS[self.steps[index].kind],
            "",
            lambda: self._open(None if index == self.open_index else index),
        )
        title.setObjectName(f"steps.{index}")
        title.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        title.setFont(style.bold(title.font()))
        self._titles.append(title)
        number = index + 1
        up = widgets.tool_button(
            "arrow-up", tr("Move step {number} up", number=number), partial(self._move, index, -1)
        )
        down = widgets.tool_button(
            "arrow-down",
            tr("Move step {number} down", number=number),
            partial(self._move, index, 1),
        )
        up.setEnabled(index > 0)
        down.setEnabled(index < len(self.steps) - 1)
        remove = widgets.tool_button(
            "close", tr("Remove step {number}", number=number), partial(self._remove, index)
        )
        top, note = widgets.row(title, up, down, remove, spacing=0), Label(role="muted", wraps=True)
        top.setStretch(0, 1)
        note.setContentsMargins(24, 0, 0, 0)
        opened = DynamicSection(
            self.binder, lambda: index == self.open_index, partial(self._fields, index)
        )
        box = widgets.container(widgets.column(top, note, opened, margin=5, spacing=1), "item")
        self.binder.watch(box, partial(self._update_title, index, title, note))
        return box

    def _update_title(self, index: int, title: QToolButton, note: Label) -> None:
        adventure = self._adventure()
        title.setText(widgets.escape_ampersands(name := step_title(adventure, index)))
        title.setAccessibleName(name)
        if self.steps[index].creatures == ():
            note.show_text(tr(_HINT), "muted")
        elif index in adventure.broken:
            note.show_text(as_sentence(adventure.problem_at(index)), "error")
        else:
            note.show_text(
                "" if index == self.open_index else step_summary(adventure, index), "muted"
            )

    def _fields(self, index: int) -> Iterator[QWidget]:
        if index == self.open_index:
            if self.steps[index].is_fight:
                yield from self._fight_fields(index)
            elif self.steps[index].hazard:
                yield from self._hazard_fields(index)
            else:
                yield self.binder.line(("steps", index), "name*2 rest")
            step, at = self.steps[index], ("steps", index)
            notes = collapsible(
                self.binder,
                tr("Notes and treasure"),
                lambda: [self.binder.line(at, "notes treasure")],
                bool(step.notes or step.treasure),
            )
            yield self.binder.field(*at, "optional")
            yield notes

    def _hazard_fields(self, index: int) -> Iterator[QWidget]:
        field = partial(self.binder.field, "steps", index, "hazard")
        dice = replace(spec_at(Hazard, ("damage",)), kind=DiceField(self._game.write_dice))
        name, who = (
            field("name"),
            field("who", options=[(tr(label), who) for who, label in _WHO.items()]),
        )
        yield side_by_side([(name, 3), (who, 2), (field("damage", spec=dice), 1)])
        if self._game.hazards_attack:
            against = field(
                "against", options=[(tr("DEF PHY"), "def_phy"), (tr("DEF MAG"), "def_mag")]
            )
            yield side_by_side([(field("test"), 1), (against, 1), (field("damage_type"), 1)])
            return
        now = self.binder.read(("steps", index, "hazard", "target"))
        targets = {now: str(now)} | {n: f"{n}, {tr(word)}" for word, n in DIFFICULTIES.items()}
        skills = [(tr("None"), None), *((name, name) for name in sorted(lists.SKILLS))]
        target = field("target", options=[(targets[n], n) for n in sorted(targets)])
        yield side_by_side([(field("stat"), 1), (field("skill", options=skills), 1), (target, 1)])
        yield self.binder.line(("steps", index), "hazard.climb hazard.past_armour hurried")

    def _fight_fields(self, index: int) -> Iterator[QWidget]:
        fight, field = self._encounter_at(index), partial(self.binder.field, "steps", index)
        rows = Binder(Encounter, lambda path: value_at(fight.record, path), fight.edit)
        rows.game = self._game
        name = field("name")
        distance = field(
            "distance", label=self._game.field_spec(spec_at(Encounter, ("distance",))).label
        )
        unset = tr("As its file has it") if self.steps[index].encounter else tr("Nobody")
        surprised = field("surprised", options=surprise_options(unset))
        roster = Roster(fight, rows)

        def follow() -> None:
            name.editor.hint(step_name(self._adventure(), index))
            distance.editor.hint(fight.record.distance)
            rows.refresh()

        self.binder.watch(roster, follow)
        yield side_by_side([(name, 3), (distance, 0), (surprised, 2)])
        yield roster
        add = widgets.button(tr("Add creature"), self.adding.emit, "plus")
        yield widgets.container(widgets.row(add, widgets.STRETCH))
        if self._game.heals_between_fights:
            yield field("hurried")
        yield DynamicSection(
            self.binder, partial(self._file_state, index), partial(self._file_row, index)
        )

    def _file_state(self, index: int) -> tuple[str | None, bool, Path | None]:
        """A step's reference to its encounter, whether the step overrides it, and its path."""
        step, document = self.steps[index], self.document
        path = document.library.find(step.encounter, document.folder) if step.encounter else None
        return step.encounter, any(getattr(step, key) is not None for key in _OWN_KEYS), path

    def _file_row(self, index: int) -> Iterator[QWidget]:
        reference, is_changed, path = self._file_state(index)
        if not reference:
            return
        if not path:
            forget = widgets.button(tr("Do without its file"), partial(self._forget_file, index))
            yield side_by_side([(Label(tr("Its file is gone"), "muted", True), 1), (forget, 0)])
            return
        status = (
            tr("Changed here; its file is as it was")
            if is_changed
            else tr("Changes stay in this step")
        )
        cells: list[tuple[QWidget, int]] = [(Label(status, "muted", True), 1)]
        if is_changed:
            reset = partial(self._reset, index)
            cells.append(
                (widgets.button(tr("Reset"), reset, hint=tr("Back to what its file has.")), 0)
            )
        cells.append((widgets.button(tr("Open its file"), partial(self.opening.emit, path)), 0))
        yield side_by_side(cells)

    def _reset(self, index: int) -> None:
        step = with_values(self.steps[index], **dict.fromkeys(_OWN_KEYS))
        self.document.edit(("steps", index), step, tr("reset of a step"))

    def _forget_file(self, index: int) -> None:
        step = with_values(
            self.steps[index], encounter=None, creatures=self.steps[index].creatures or ()
        )
        self.document.edit(("steps", index), step, tr("change of a step"))

    def _move(self, index: int, by: int) -> None:
        steps = list(self.steps)
        steps.insert(index + by, steps.pop(index))
        self._write(steps, tr("move of a step"))
        self._titles[index + by].setFocus()

    def _remove(self, index: int) -> None:
        self._write([*self.steps[:index], *self.steps[index + 1 :]], tr("removal of a step"))

    def _write(self, steps: list[Step], label: str) -> None:
        self.setFocus()
        self._open(None)
        with dialogs.showing_errors(self):
            self.document.edit(("steps",), steps, label)
