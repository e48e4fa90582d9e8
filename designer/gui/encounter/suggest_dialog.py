"""Say how hard it should be, and pick one of five encounters."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from designer.core.model import with_values
from designer.core.problems import Refusal
from designer.encounter.models import Row
from designer.encounter.scene import Scene
from designer.games.d20.abilities import LEVEL
from designer.gui.common import widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.forms.binder import beside, sentence
from designer.gui.library.watcher import LibraryWatcher
from designer.library.index import creatures_in
from designer.odds.rating import RATINGS, Rating
from designer.odds.search.casts import SHAPES, Request
from designer.odds.search.rebalance import Proposal
from designer.odds.search.suggest import suggest
from designer.odds.verdict import odds, percent


class SuggestDialog(QDialog):
    def __init__(
        self, parent: QWidget, scene: Scene, watcher: LibraryWatcher, folder: Path, target: Rating
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Suggest an encounter")
        self.resize(700, 500)
        self.scene, self.library, self.folder = scene, watcher.library, folder
        self.taken: tuple[Row, ...] = ()
        self._seed, self.pool = 0, {entry.file: entry for entry in creatures_in(watcher.entries)}
        families = sorted({entry.family.casefold() for entry in self.pool.values()} - {""})
        tags = sorted({tag.casefold() for entry in self.pool.values() for tag in entry.tags})
        levels = [(str(level), level) for level in range(LEVEL.low, LEVEL.high + 1)]
        options: dict[str, Sequence[tuple[str, object]]] = {
            "Rating": list(zip(RATINGS, RATINGS, strict=True)),
            "Shape": [(text, shape) for shape, text in SHAPES.items()],
            "Family": [("Any", ""), *zip(families, families, strict=True)],
            "Tag": [("Any", ()), *((tag, (tag,)) for tag in tags)],
            "From level": levels,
            "To level": levels,
        }
        self.choices = {name: Choice(name, listed) for name, listed in options.items()}
        self.choices["Rating"].choose(target)
        self.choices["To level"].choose(LEVEL.high)
        labelled = []
        for name, choice in self.choices.items():
            choice.activated.connect(self.search)
            labelled.append(
                (
                    widgets.holding(widgets.column(Label(name, "label"), choice, spacing=1)),
                    1 if "level" in name else 2,
                )
            )
        self.job, self.status, self.offers = (
            Job(self),
            Label(role="muted", wraps=True),
            widgets.column(),
        )
        self.job.result.connect(self._offer)
        self.job.failed.connect(self._refused)
        self.finished.connect(self.job.cancel)
        foot = widgets.row(
            widgets.button("&Others", self.search, "refresh"),
            STRETCH,
            widgets.button("Cancel", self.reject),
        )
        self.setLayout(
            widgets.column(
                beside(labelled), self.job.bar(), self.status, self.offers, STRETCH, foot, margin=12
            )
        )
        self.search()

    def search(self) -> None:
        target, shape, family, tags, *ends = (choice.value for choice in self.choices.values())
        low, high = sorted(ends)
        request, self._seed = (
            Request(target, shape, family, tags, range(low, high + 1)),
            self._seed + 1,
        )
        self.status.say("Playing fights…", "muted")
        widgets.empty(self.offers)
        # By file, since a reference may mean another creature from the encounter's folder.
        library, scene, seed, entries = (
            self.library,
            self.scene,
            self._seed,
            list(self.pool.values()),
        )
        pinned = {
            str(library.find(row.creature, self.folder)): row.creature
            for row in scene.encounter.creatures
        }
        self.job.start(
            lambda progress: suggest(
                scene,
                [replace(e, reference=pinned.get(e.file, e.file)) for e in entries],
                library.creature,
                request,
                seed,
                progress,
            )
        )

    def _offer(self, result: tuple[Scene, list[Proposal]]) -> None:
        scene, offers = result
        missed = [offer for offer in offers if not offer.reached]
        if len(missed) == len(offers):
            self.status.say(
                f"{offers[0].target} cannot be reached with these creatures. The nearest:",
                "warning",
            )
        else:
            self.status.say("Pinned creatures and allies stay; the others are replaced.", "muted")
        takes: list[QWidget] = []
        for offer in offers:
            down = f"{scene.game.someone_down.lower()} {percent(offer.tally.any_down.value)}"
            told = f"{odds(offer.tally)}, {down}"
            text = widgets.column(
                Label(scene.describe(offer.rows), "strong", True),
                Label(
                    told if offer.reached else f"The nearest. {told}",
                    "muted" if offer.reached else "warning",
                ),
                spacing=0,
            )
            takes.append(widgets.button(f"Take &{len(takes) + 1}", partial(self._take, offer)))
            line = widgets.row(text, takes[-1], margin=8)
            line.setStretch(0, 1)
            self.offers.addWidget(widgets.holding(line, "item"))
        if not any(choice.hasFocus() for choice in list(self.choices.values())[1:]):
            takes[0].setFocus()

    def _refused(self, refusal: Refusal) -> None:
        self.status.say(sentence(refusal.problems[0].message), "warning")

    def _take(self, offer: Proposal) -> None:
        self.taken = tuple(
            with_values(
                row, creature=self.library.reference_to(self.pool[row.creature].path, self.folder)
            )
            if row.creature in self.pool
            else row
            for row in offer.rows
        )
        self.accept()
