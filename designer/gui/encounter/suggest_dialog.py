"""The Suggest dialog, where the referee sets a rating and filters, and picks an encounter."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QMenu, QPushButton, QWidget

from designer.analysis.rating import Rating
from designer.analysis.search.casts import Request
from designer.analysis.search.rebalance import Proposal
from designer.analysis.search.suggest import suggest
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.d20.abilities import LEVEL
from designer.gui.common import widgets
from designer.gui.common.jobs import Job
from designer.gui.common.widgets import STRETCH, Choice, Label, captioned, rating_choice
from designer.gui.encounter.limits_bar import LimitsBar
from designer.gui.forms.binder import side_by_side
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import shortened_list, tr
from designer.model.errors import InputError
from designer.model.labels import as_sentence
from designer.model.stat_block import joined
from designer.storage.pool import Pool
from designer.text import searches
from designer.text.coverage import unplayed_warnings
from designer.text.shares import percent
from designer.text.verdicts import odds, someone_down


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
        self.setWindowTitle(tr("Suggest an encounter"))
        self.resize(760, 600)
        self.encounter, self._seed, self._tags = encounter, 0, list[str]()
        self.taken: tuple[Row, ...] = ()
        self.pool = Pool(watcher.library, watcher.entries, encounter.record, folder)
        self.limits = LimitsBar(encounter.game, watcher)
        self.job, self.offers = Job(self), widgets.column()
        self.status = Label(role="muted", wraps=True)
        others = widgets.button(tr("&Others"), self.search, "refresh")
        foot = widgets.row(others, STRETCH, widgets.button(tr("Cancel"), self.reject))
        offers = widgets.scroll_area(widgets.column(self.offers, STRETCH))
        top = self._filters(target)
        self.setLayout(widgets.column(*top, self.job.bar(), self.status, offers, foot, margin=12))
        self.job.result.connect(self._show_offers)
        self.job.failed.connect(self._show_error)
        self.finished.connect(self.job.cancel)
        self.limits.changed.connect(self.search)
        if limits:
            self.limits.copy_from(limits)
        self.search()

    def _filters(self, target: Rating) -> list[QWidget]:
        families = sorted({entry.family.casefold() for entry in self.pool.listings} - {""})
        levels = [(str(level), level) for level in range(LEVEL.low, LEVEL.high + 1)]
        shapes = [(tr(name), shape) for shape, name in searches.SHAPE_NAMES.items()]
        self.target = rating_choice(tr("Rating"))
        self.shape = Choice(tr("Shape"), [(tr("Any"), None), *shapes])
        self.family = Choice(tr("Family"), [(tr("Any"), ""), *zip(families, families, strict=True)])
        self.lowest, self.highest = Choice(tr("From level"), levels), Choice(tr("To level"), levels)
        self.target.choose(target)
        self.highest.choose(LEVEL.high)
        self.tags, self.either_game = QPushButton(tr("Any")), QCheckBox(tr("Either game"))
        self.tags.setAccessibleName(tr("Tags"))
        widgets.attach_menu(self.tags, self._list_tags)
        self.either_game.clicked.connect(self.search)
        shares = {self.target: 2, self.shape: 3, self.family: 2, self.tags: 2}
        if self.encounter.game.has_levels:
            shares |= {self.lowest: 1, self.highest: 1}
        for choice in (self.target, self.shape, self.family, self.lowest, self.highest):
            choice.activated.connect(self.search)
        first = side_by_side((captioned(widget), share) for widget, share in shares.items())
        return [first, side_by_side([(self.limits, 1), (self.either_game, 0)])]

    def _list_tags(self, menu: QMenu) -> None:
        for tag in sorted({tag.casefold() for entry in self.pool.listings for tag in entry.tags}):
            widgets.menu_item(menu, tag, partial(self._toggle, tag))
            menu.actions()[-1].setCheckable(True)
            menu.actions()[-1].setChecked(tag in self._tags)

    def _toggle(self, tag: str) -> None:
        self._tags = sorted(set(self._tags) ^ {tag})
        self.tags.setText(
            widgets.escape_ampersands(shortened_list(self._tags, 2)[:30]) or tr("Any")
        )
        self.search()

    def search(self) -> None:
        self._seed += 1
        self.status.show_text(tr("Playing fights…"), "muted")
        widgets.clear_layout(self.offers)
        low, high = sorted((self.lowest.value, self.highest.value))
        try:
            request = Request(
                *(self.target.value, self.shape.value, self.family.value, tuple(self._tags)),
                levels=range(low, high + 1),
                limits=self.limits.limits(),
                either_game=self.either_game.isChecked(),
            )
        except InputError as error:
            self.job.cancel()
            self.status.show_text(str(error), "warning")
            return
        pool = self.pool
        self.job.start(
            partial(suggest, self.encounter, pool.listings, pool.fetch, request, self._seed)
        )

    def _show_offers(self, offers: list[Proposal[ResolvedEncounter]]) -> None:
        if any(offer.reached for offer in offers):
            self.status.show_text(
                tr("Allies, and creatures marked Keep, stay. The others are replaced."), "muted"
            )
        else:
            self.status.show_text(searches.warnings(offers[0])[0], "warning")
        takes = [
            widgets.button(tr("Take &{number}", number=n), partial(self._take, offer))
            for n, offer in enumerate(offers, 1)
        ]
        for offer, take in zip(offers, takes, strict=True):
            line = widgets.row(_description(offer), take, margin=8)
            line.setStretch(0, 1)
            self.offers.addWidget(widgets.container(line, "item"))
        if self.focusWidget() in (None, self.target) or not self.focusWidget().isVisible():
            takes[0].setFocus()

    def _show_error(self, error: InputError) -> None:
        self.status.show_text(as_sentence(error.problems[0].message), "warning")

    def _take(self, offer: Proposal[ResolvedEncounter]) -> None:
        self.taken = self.pool.as_written(offer.after.record.creatures)
        self.accept()


def _description(offer: Proposal[ResolvedEncounter]) -> QWidget:
    tally = offer.tally
    line = odds(tally, offer.after.game)
    if not tally.totals.is_deadly:
        line = joined(line, someone_down(percent(tally.any_down.value), is_deadly=False))
    nearest = tr("The nearest. {odds}", odds=line)
    lines = [
        Label(searches.suggestion_title(offer), "strong", True),
        Label(line, "muted") if offer.reached else Label(nearest, "warning"),
        *(Label(f"⚠ {text}", "warning", True) for text in unplayed_warnings(offer.after.groups())),
    ]
    return widgets.container(widgets.column(*lines, spacing=0))
