"""Say how hard it should be, and pick one of five encounters."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QMenu, QPushButton, QWidget

from designer.analysis.coverage import unplayed_warnings
from designer.analysis.rating import RATINGS, Rating
from designer.analysis.search.casts import SHAPE_NAMES, Request
from designer.analysis.search.rebalance import Proposal
from designer.analysis.search.suggest import suggest
from designer.analysis.verdict import odds
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.d20.abilities import LEVEL
from designer.gui.common import widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.encounter.limits_bar import LimitsBar, labelled
from designer.gui.forms.binder import side_by_side
from designer.gui.library.watcher import LibraryWatcher
from designer.model.errors import InputError, abridged
from designer.model.labels import as_sentence
from designer.storage.pool import Pool
from designer.text.shares import percent


class SuggestDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        encounter: ResolvedEncounter,
        watcher: LibraryWatcher,
        folder: Path,
        target: Rating,
        limits: LimitsBar | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Suggest an encounter")
        self.resize(760, 600)
        self.encounter, self._seed, self._tags = encounter, 0, list[str]()
        self.taken: tuple[Row, ...] = ()
        self.pool = Pool(watcher.library, watcher.entries, encounter.record, folder)
        self.limits = LimitsBar(encounter.game, watcher)
        if limits:
            self.limits.take_after(limits)
        self.job, self.status, self.offers = (
            Job(self),
            Label(role="muted", wraps=True),
            widgets.column(),
        )
        others = widgets.button("&Others", self.search, "refresh")
        foot = widgets.row(others, STRETCH, widgets.button("Cancel", self.reject))
        offers = widgets.scroll_area(widgets.column(self.offers, STRETCH))
        top = self._filters(target)
        self.setLayout(widgets.column(*top, self.job.bar(), self.status, offers, foot, margin=12))
        self.job.result.connect(self._offer)
        self.job.failed.connect(self._refused)
        self.finished.connect(self.job.cancel)
        self.limits.changed.connect(self.search)
        self.search()

    def _filters(self, target: Rating) -> list[QWidget]:
        families = sorted({entry.family.casefold() for entry in self.pool.listings} - {""})
        levels = [(str(level), level) for level in range(LEVEL.low, LEVEL.high + 1)]
        self.target = Choice("Rating", zip(RATINGS, RATINGS, strict=True))
        self.shape = Choice("Shape", [("Any", None), *((t, s) for s, t in SHAPE_NAMES.items())])
        self.family = Choice("Family", [("Any", ""), *zip(families, families, strict=True)])
        self.lowest, self.highest = Choice("From level", levels), Choice("To level", levels)
        self.target.choose(target)
        self.highest.choose(LEVEL.high)
        self.tags, self.either_game = QPushButton("Any"), QCheckBox("Either game")
        self.tags.setAccessibleName("Tags")
        widgets.attach_menu(self.tags, self._list_tags)
        self.either_game.clicked.connect(self.search)
        shares = {self.target: 2, self.shape: 3, self.family: 2, self.tags: 2}
        if self.encounter.game.has_levels:
            shares |= {self.lowest: 1, self.highest: 1}
        for choice in (self.target, self.shape, self.family, self.lowest, self.highest):
            choice.activated.connect(self.search)
        first = side_by_side(
            (labelled(w.accessibleName(), w), share) for w, share in shares.items()
        )
        return [first, side_by_side([(self.limits, 1), (self.either_game, 0)])]

    def _list_tags(self, menu: QMenu) -> None:
        for tag in sorted({tag.casefold() for entry in self.pool.listings for tag in entry.tags}):
            widgets.menu_item(menu, tag, partial(self._toggle, tag))
            menu.actions()[-1].setCheckable(True)
            menu.actions()[-1].setChecked(tag in self._tags)

    def _toggle(self, tag: str) -> None:
        self._tags = sorted(set(self._tags) ^ {tag})
        self.tags.setText(widgets.escape_ampersands(abridged(self._tags, 2)[:30]) or "Any")
        self.search()

    def search(self) -> None:
        self._seed += 1
        self.status.show_text("Playing fights…", "muted")
        widgets.clear_layout(self.offers)
        low, high = sorted((self.lowest.value, self.highest.value))
        try:
            request = Request(
                *(self.target.value, self.shape.value, self.family.value, tuple(self._tags)),
                levels=range(low, high + 1),
                limits=self.limits.limits(),
                either_game=self.either_game.isChecked(),
            )
        except InputError as refusal:
            self.job.cancel()
            self.status.show_text(str(refusal), "warning")
            return
        pool = self.pool
        self.job.start(
            partial(suggest, self.encounter, pool.listings, pool.fetch, request, self._seed)
        )

    def _offer(self, offers: list[Proposal]) -> None:
        if any(offer.reached for offer in offers):
            self.status.show_text(
                "Pinned creatures and allies stay; the others are replaced.", "muted"
            )
        else:
            self.status.show_text(offers[0].warnings[0], "warning")
        takes = [
            widgets.button(f"Take &{n}", partial(self._take, offer))
            for n, offer in enumerate(offers, 1)
        ]
        for offer, take in zip(offers, takes, strict=True):
            line = widgets.row(_told(offer), take, margin=8)
            line.setStretch(0, 1)
            self.offers.addWidget(widgets.container(line, "item"))
        if self.focusWidget() in (None, self.target) or not self.focusWidget().isVisible():
            takes[0].setFocus()

    def _refused(self, refusal: InputError) -> None:
        self.status.show_text(as_sentence(refusal.problems[0].message), "warning")

    def _take(self, offer: Proposal) -> None:
        self.taken = self.pool.as_written(offer.rows)
        self.accept()


def _told(offer: Proposal) -> QWidget:
    told = odds(offer.tally)
    if not offer.tally.totals.is_deadly:
        label = offer.encounter.game.someone_down_label.lower()
        told += f", {label} {percent(offer.tally.any_down.value)}"
    lines = [
        Label(f"{offer.told[0]}: {offer.encounter.describe()}", "strong", True),
        Label(told, "muted") if offer.reached else Label(f"The nearest. {told}", "warning"),
        *(
            Label(f"⚠ {text}", "warning", True)
            for text in unplayed_warnings(offer.encounter.groups())
        ),
    ]
    return widgets.container(widgets.column(*lines, spacing=0))
