"""An adventure's steps. The one that is chosen opens in place."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from designer.encounter.adventures import DIFFICULTIES, Adventure, Hazard, Step
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.games.catalogue import GAMES
from designer.games.sage import lists
from designer.games.terms import WhoRolls
from designer.gui.adventure.room import Room
from designer.gui.common import dialogs, style, widgets
from designer.gui.common.widgets import Label
from designer.gui.encounter.encounter_tab import SURPRISES
from designer.gui.encounter.roster import Roster
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.parts import DynamicSection
from designer.model.base import spec_at, value_at, with_values
from designer.model.fields import DiceField
from designer.model.labels import as_sentence

_ICONS = {"fight": "sword-cross", "rest": "campfire", "hazard": "alert-octagram-outline"}
_WHO = [("One hero", WhoRolls.ONE), ("The best at it", WhoRolls.BEST), ("All", WhoRolls.ALL)]
_DEFENCES = [("DEF PHY", "def_phy"), ("DEF MAG", "def_mag")]
_SKILLS = [("None", None), *((name, name) for name in sorted(lists.SKILLS))]
_OWN_KEYS = ("creatures", "distance", "surprised")  # those that replace its file's
_HOW = "Add creatures from the library: double-click them, or press Ctrl+F and Enter."


class StepList(QWidget):
    opening = Signal(object)  # a path

    def __init__(
        self, document: Document, binder: Binder, adventure: Callable[[], ResolvedAdventure]
    ) -> None:
        super().__init__()
        self.document, self.binder, self._adventure = document, binder, adventure
        self.chosen: int | None = None
        self._titles: list[QToolButton] = []
        boxes = DynamicSection(binder, lambda: [step.kind for step in self.steps], self._boxes)
        self.setLayout(widgets.column(boxes))

    @property
    def steps(self) -> tuple[Step, ...]:
        assert isinstance(self.document.record, Adventure)
        return self.document.record.steps

    def chosen_room(self) -> Room | None:
        at = self.chosen
        is_fight = at is not None and at < len(self.steps) and self.steps[at].is_fight
        return self._room(at) if at is not None and is_fight else None

    def insert(self, step: Step, opened: bool = True) -> None:
        """After the one that is open, or else at the end."""
        steps = self.steps
        at = len(steps) if self.chosen is None else min(self.chosen + 1, len(steps))
        self.document.edit(("steps",), [*steps[:at], step, *steps[at:]], f"new {step.kind}")
        self._open(at if opened or self.chosen is not None else None)
        QTimer.singleShot(0, self._titles[at], partial(widgets.scroll_to, self._titles[at]))

    def _room(self, at: int) -> Room:
        return Room(self.document, at, lambda: self._adventure().files)

    def _open(self, at: int | None) -> None:
        self.chosen = at
        self.binder.refresh(self.binder.warnings)

    def _boxes(self) -> list[QWidget]:
        self._titles = []
        return [self._box(at) for at in range(len(self.steps))]

    def _box(self, at: int) -> QWidget:
        title = widgets.tool_button(
            _ICONS[self.steps[at].kind], "", lambda: self._open(None if at == self.chosen else at)
        )
        title.setObjectName(f"steps.{at}")
        title.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        title.setFont(style.bold(title.font()))
        self._titles.append(title)
        up = widgets.tool_button("arrow-up", f"Move step {at + 1} up", partial(self._move, at, -1))
        down = widgets.tool_button(
            "arrow-down", f"Move step {at + 1} down", partial(self._move, at, 1)
        )
        up.setEnabled(at > 0)
        down.setEnabled(at < len(self.steps) - 1)
        remove = widgets.tool_button("close", f"Remove step {at + 1}", partial(self._remove, at))
        top, note = widgets.row(title, up, down, remove, spacing=0), Label(role="muted", wraps=True)
        top.setStretch(0, 1)
        note.setContentsMargins(24, 0, 0, 0)
        opened = DynamicSection(self.binder, lambda: at == self.chosen, partial(self._opened, at))
        box = widgets.container(widgets.column(top, note, opened, margin=5, spacing=1), "item")
        self.binder.watch(box, partial(self._follow, at, title, note))
        return box

    def _follow(self, at: int, title: QToolButton, note: Label) -> None:
        adventure = self._adventure()
        title.setText(widgets.escape_ampersands(name := f"{at + 1}. {adventure.name_of(at)}"))
        title.setAccessibleName(name)
        if self.steps[at].creatures == ():
            note.show_text(_HOW, "muted")
        elif at in adventure.broken:
            note.show_text(as_sentence(adventure.problem_at(at)), "error")
        else:
            note.show_text("" if at == self.chosen else adventure.summary_of(at), "muted")

    def _opened(self, at: int) -> Iterator[QWidget]:
        if at == self.chosen:
            make = {"fight": self._fight, "rest": self._rest, "hazard": self._hazard}
            yield from make[self.steps[at].kind](at)

    def _rest(self, at: int) -> Iterator[QWidget]:
        yield self.binder.line(("steps", at), "name*2 rest")

    def _hazard(self, at: int) -> Iterator[QWidget]:
        field = partial(self.binder.field, "steps", at, "hazard")
        game = GAMES[self.document.record.system]
        dice = replace(spec_at(Hazard, ("damage",)), kind=DiceField(game.write_dice))
        name, who = field("name"), field("who", options=_WHO)
        yield side_by_side([(name, 3), (who, 2), (field("damage", spec=dice), 1)])
        if game.has_levels:
            against = field("against", options=_DEFENCES)
            yield side_by_side([(field("test"), 1), (against, 1), (field("damage_type"), 1)])
            return
        now = self.binder.read(("steps", at, "hazard", "target"))
        targets = {now: str(now)} | {n: f"{n}, {word}" for word, n in DIFFICULTIES.items()}
        target = field("target", options=[(targets[n], n) for n in sorted(targets)])
        yield side_by_side([(field("stat"), 1), (field("skill", options=_SKILLS), 1), (target, 1)])
        yield self.binder.line(("steps", at), "hazard.climb hazard.past_armour hurried")

    def _fight(self, at: int) -> Iterator[QWidget]:
        room, field = self._room(at), partial(self.binder.field, "steps", at)
        rows = Binder(Encounter, lambda path: value_at(room.record, path), room.edit)
        rows.in_its_words = self.binder.in_its_words
        name = field("name")
        distance = field("distance", label=spec_at(Encounter, ("distance",)).label)
        unset = "As its file has it" if self.steps[at].encounter else "Nobody"
        surprised = field("surprised", options=[(unset, None), *SURPRISES[1:]])
        roster = Roster(room, rows)

        def follow() -> None:
            name.editor.hint(self._adventure().name_of(at))
            distance.editor.hint(room.record.distance)
            rows.refresh()

        self.binder.watch(roster, follow)
        yield side_by_side([(name, 3), (distance, 0), (surprised, 2)])
        yield roster
        if not GAMES[self.document.record.system].has_levels:  # only SAGE's healers need time
            yield field("hurried")
        yield DynamicSection(
            self.binder, partial(self._source, at), partial(self._about_its_file, at)
        )

    def _source(self, at: int) -> tuple[str | None, bool, Path | None]:
        step, document = self.steps[at], self.document
        path = document.library.find(step.encounter, document.folder) if step.encounter else None
        return step.encounter, any(getattr(step, key) is not None for key in _OWN_KEYS), path

    def _about_its_file(self, at: int) -> Iterator[QWidget]:
        reference, is_changed, path = self._source(at)
        if not reference:
            return
        if not path:
            forget = widgets.button("Do without its file", partial(self._forget_file, at))
            yield side_by_side([(Label("Its file is gone", "muted", True), 1), (forget, 0)])
            return
        told = "Changed here; its file is as it was" if is_changed else "Changes stay in this step"
        cells: list[tuple[QWidget, int]] = [(Label(told, "muted", True), 1)]
        if is_changed:
            reset = partial(self._reset, at)
            cells.append((widgets.button("Reset", reset, hint="Back to what its file has."), 0))
        cells.append((widgets.button("Open its file", partial(self.opening.emit, path)), 0))
        yield side_by_side(cells)

    def _reset(self, at: int) -> None:
        step = with_values(self.steps[at], **dict.fromkeys(_OWN_KEYS))
        self.document.edit(("steps", at), step, "reset of a step")

    def _forget_file(self, at: int) -> None:
        step = with_values(self.steps[at], encounter=None, creatures=self.steps[at].creatures or ())
        self.document.edit(("steps", at), step, "change of a step")

    def _move(self, at: int, by: int) -> None:
        steps = list(self.steps)
        steps.insert(at + by, steps.pop(at))
        self._write(steps, "move of a step")
        self._titles[at + by].setFocus()

    def _remove(self, at: int) -> None:
        self._write([*self.steps[:at], *self.steps[at + 1 :]], "removal of a step")

    def _write(self, steps: list[Step], label: str) -> None:
        self.setFocus()
        self._open(None)
        with dialogs.showing_errors(self):
            self.document.edit(("steps",), steps, label)
