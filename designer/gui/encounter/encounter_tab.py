"""The encounter builder: party and roster on the left, the verdict on the right."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget
from shiboken6 import isValid

from designer.core.model import with_values
from designer.core.problems import Refusal
from designer.core.progress import Progress, part
from designer.encounter.models import Encounter, Row
from designer.encounter.scene import Scene
from designer.encounter.settings import keys_of
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, Label, Part
from designer.gui.encounter.party_picker import PartyPicker
from designer.gui.encounter.suggest_dialog import SuggestDialog
from designer.gui.encounter.verdict_view import VerdictView
from designer.gui.forms import parts
from designer.gui.forms.binder import Field
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.odds.rating import RATINGS, Rating
from designer.odds.search.rebalance import Proposal, rebalance
from designer.odds.tally import Tally
from designer.odds.verdict import odds, verdict

_HOW = "Add creatures from the library: drag them here, double-click, or press Ctrl+F and Enter."


class EncounterTab(Tab):
    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, self.view = self.binder, VerdictView()
        self.party = PartyPicker(document, binder, watcher)
        self.target = Choice("Target rating", zip(RATINGS, RATINGS, strict=True))
        self.target.choose(Rating.CHALLENGING)
        self.target.setMinimumContentsLength(10)
        self.for_the_rest = widgets.button(
            "Rebalance for those who are here",
            partial(self.rebalance, True),
            "scale-balance",
            "Keeps the rating that it has for the whole party.",
        )
        suggest = widgets.button("Suggest…", self.suggest, "lightbulb-on-outline")
        balance = widgets.button(
            "Rebalance",
            self.rebalance,
            "scale-balance",
            "The smallest change in counts and levels.",
        )
        settings = [f"rules.{key}" for key in keys_of(self.encounter.system)]
        form: list[Part] = [
            binder.line((), "name*3 distance"),
            widgets.Heading("Party"),
            self.party,
            self.for_the_rest,
            widgets.Heading("Creatures"),
            parts.Rebuilt(binder, lambda: len(self.encounter.creatures), self._roster),
            Label(_HOW, "muted", True),
            widgets.row(Label("Make it"), self.target, balance, suggest, STRETCH),
            widgets.Heading("Rules and notes"),
            binder.line((), " ".join(settings[:-3])),
            binder.line((), " ".join(settings[-3:])),
            binder.line((), "notes"),
            widgets.row(
                widgets.button("Print the sheet or cards…", self.printing.emit, "printer"), STRETCH
            ),
        ]
        self.lay_out(form, self.view, (9, 11))
        self.setAcceptDrops(True)
        document.changed.connect(self._judge)
        watcher.looked.connect(self._look_again)

    @property
    def encounter(self) -> Encounter:
        assert isinstance(self.document.record, Encounter)
        return self.document.record

    def scene(self) -> Scene:
        return self.document.library.scene(self.encounter, self.document.folder)

    def add(self, paths: Sequence[Path]) -> None:
        """A creature that is already there gets one more. A party becomes the party."""
        document, encounter = self.document, self.encounter
        rows, party = list(encounter.creatures), encounter.party
        with dialogs.reporting(self):
            for path in paths:
                reference = document.library.reference_to(path, document.folder)
                if document.library.fetch(reference, document.folder).type == "party":
                    party = reference
                    continue
                document.library.creature(reference, document.folder)
                at = next(
                    (
                        n
                        for n, row in enumerate(rows)
                        if row.creature == reference and not row.is_ally
                    ),
                    None,
                )
                if at is None:
                    rows.append(Row(creature=reference))
                else:
                    rows[at] = with_values(rows[at], count=rows[at].count + 1)
            document.replace(
                with_values(encounter, creatures=rows, party=party).after_edit(encounter),
                "new creature",
            )

    def rebalance(self, for_the_rest: bool = False) -> None:
        with dialogs.reporting(self):
            scene, target = self.scene(), None if for_the_rest else self.target.value
            if found := wait_for(self, "Rebalancing…", partial(_rebalanced, scene, target)):
                self._show_rebalanced(scene, *found)

    def _show_rebalanced(self, scene: Scene, before: Tally, after: Proposal) -> None:
        """With the verdict's own odds as they come, so that the two never disagree."""
        was = odds(self.view.verdict.tally if self.view.verdict else before)
        self.document.edit(("creatures",), after.rows, "Rebalance")
        label = self.announce("", {"OK": self.target.setFocus})

        def tell(now: Tally) -> None:
            lines = [
                f"Before: {scene.describe()}. {was}.",
                f"After: {scene.describe(after.rows)}. {odds(now)}.",
            ]
            if after.rows == scene.encounter.creatures:
                lines = [f"Nothing was changed. {was}."]
            label.say("\n".join(lines + ([after.shortfall] if not after.reached else [])))

        def follow() -> None:
            if self.view.verdict and self.encounter.creatures == after.rows and isValid(label):
                tell(self.view.verdict.tally)

        tell(after.tally)
        self.view.judged.connect(follow)
        self.document.changed.connect(self.notice.hide, Qt.ConnectionType.SingleShotConnection)

    def suggest(self) -> None:
        with dialogs.reporting(self):
            dialog = SuggestDialog(
                self, self.scene(), self.watcher, self.document.folder, self.target.value
            )
            if dialog.exec():
                self.document.edit(("creatures",), dialog.taken, "suggestion")
            dialog.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look_again()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.add([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _look_again(self) -> None:
        """Its creatures and party are files, which may have changed."""
        if self.isVisible():
            self.binder.refresh(self.encounter.warnings())
            self._judge()

    def _judge(self) -> None:
        self.for_the_rest.setVisible(any(hero.absent for hero in self.encounter.heroes))
        try:
            scene = self.scene()
            scene.lineup()
        except Refusal as refusal:
            self.view.refuse(refusal)
        else:
            self.view.judge(scene)

    def _roster(self) -> Iterator[QWidget]:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(4)
        grid.setColumnStretch(0, 1)
        keys = ("count", "level", "side", "pinned")
        for number, key in enumerate(keys[:-1], 1):
            grid.addWidget(Label(key.title(), "label"), 0, number)
        for index in range(len(self.encounter.creatures)):
            line, name = 1 + 3 * index, Label(role="strong", wraps=True)
            fields = [self.binder.field("creatures", index, key, label="") for key in keys]
            remove = widgets.tool("close", "Remove this creature", partial(self._remove, index))
            for number, widget in enumerate((name, *fields, remove)):
                grid.addWidget(widget, line, number)
            for number, field in enumerate(fields[:2], 1):
                grid.addWidget(field.problem, line + number, 0, 1, -1)
            self.binder.watch(name, partial(self._name_row, index, name, fields))
        if self.encounter.creatures:
            yield widgets.holding(grid)

    def _name_row(self, index: int, name: Label, fields: list[Field]) -> None:
        row, creature = self.encounter.creatures[index], None
        with suppress(Refusal):  # the verdict says why
            creature = self.document.library.creature(row.creature, self.document.folder)
        name.say(creature.name if creature else row.creature, "strong" if creature else "error")
        level = (
            Scene(self.encounter, (), {row.creature: creature}).level_of(row) if creature else None
        )
        fields[1].editor.hint(level)
        fields[1].setEnabled(level is not None)
        for field in fields:
            field.editor.focus.setAccessibleName(f"{name.text()}: {field.spec.label}")

    def _remove(self, index: int) -> None:
        rows = self.encounter.creatures
        self.target.setFocus()
        self.document.edit(
            ("creatures",), rows[:index] + rows[index + 1 :], "removal of a creature"
        )


def _rebalanced(scene: Scene, target: Rating | None, progress: Progress) -> tuple[Tally, Proposal]:
    if target:
        return rebalance(scene, target, progress=progress)
    everyone = [with_values(hero, absent=False) for hero in scene.encounter.heroes]
    whole = Scene(with_values(scene.encounter, heroes=everyone), scene.party, scene.creatures)
    found = verdict(whole, 2000, progress=part(progress, 0, 0.2))
    return rebalance(
        scene, found.rating, progress=part(progress, 0.2, 1), near=found.tally.toll.value
    )
