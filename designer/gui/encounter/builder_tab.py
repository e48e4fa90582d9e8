"""The behaviour that an encounter's tab and an adventure's tab share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget
from shiboken6 import isValid

from designer.analysis.causes import Cause
from designer.analysis.rating import Rating
from designer.analysis.search.other_game import in_other_game
from designer.analysis.search.rebalance import Proposal
from designer.games.registry import GAMES, other_game
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, LayoutItem
from designer.gui.encounter.answers_dialog import AnswersDialog
from designer.gui.encounter.verdict_view import VerdictView
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.errors import InputError
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress
from designer.storage.lookup import reference_party
from designer.text import searches
from designer.text.verdicts import odds


class BuilderTab(Tab):
    """A form on the left, and on the right a verdict that follows each change."""

    view: VerdictView
    target: Choice  # the rating to balance to
    converting_message: str  # untranslated, with a placeholder for the other game

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        self.game, self.other_game = (
            GAMES[document.record.system],
            other_game(document.record.system),
        )
        document.changed.connect(self._update_verdict)
        watcher.looked.connect(self._reload_if_visible)
        watcher.games_changed.connect(self._reload_if_visible)

    def playable(self) -> Any:
        """The resolved encounter or adventure. Raises InputError if it cannot be played."""
        raise NotImplementedError

    def rebalance(self) -> None:
        raise NotImplementedError

    def rebalance_to(self, target: Rating) -> None:
        self.target.choose(target)
        self.rebalance()

    def first_step_to_run(self) -> int:
        return 0

    def lay_out(
        self, form: list[LayoutItem], right: QTabWidget, shares: tuple[int, int] = (11, 10)
    ) -> None:
        hint = tr("Opens the tracker, to play it at the table. Ctrl+R")
        right.setCornerWidget(widgets.button(tr("Run"), self.running.emit, "play", hint))
        super().lay_out(form, right, shares)

    def last_row(self, print_label: str, convert_label: str) -> LayoutItem:
        printing = widgets.button(print_label, self.printing.emit, "printer")
        converting = widgets.button(convert_label, self.converting.emit, "swap-horizontal")
        self.binder.watch(converting, lambda: widgets.show_if(converting, self.shows_other_game))
        return widgets.row(printing, converting, STRETCH)

    def offer_answers(
        self, waiting: str, undo_label: str, search: Callable[[Progress], Sequence[Proposal[Any]]]
    ) -> None:
        """Runs a search behind a progress dialog, and makes the chosen changes as one undo step."""
        if not (proposals := wait_for(self, waiting, search)):
            return
        proposal, heading = proposals[0], []
        if proposal.changes:
            dialog = AnswersDialog(self, proposals)
            is_taken, proposal = dialog.exec(), dialog.taken
            dialog.deleteLater()
            if not is_taken:
                return
            self.document.replace(proposal.after.record, undo_label)
            heading = [tr("Before: {odds}.", odds=searches.summary_before(proposal))]
        self._show_changes(proposal, heading, searches.rebalance_lines(proposal))

    def apply_cause(self, cause: Cause) -> None:
        """Only the change is applied, since names and notes may have been edited meanwhile."""
        with dialogs.showing_errors(self):
            self.document.replace(cause.applied_to(self.playable()).record, tr("suggested change"))

    def in_other_game(self) -> Proposal[Any] | None:
        with dialogs.showing_errors(self):
            search = partial(in_other_game, self.playable(), reference_party, DEFAULT_SEED)
            return wait_for(self, tr(self.converting_message, game=self.other_game.name), search)
        return None

    def show_conversion(self, proposal: Proposal[Any]) -> None:
        """Lists the changes of the conversion that made this tab's record."""
        heading = searches.in_game(self.other_game, odds(proposal.before, self.other_game)) + "."
        self._show_changes(proposal, [heading], searches.conversion_lines(proposal))

    def reload(self) -> None:
        """Takes up any change in the files of the party, the creatures and the encounters."""
        self.binder.refresh(self.document.record.warnings())
        self._update_verdict()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._reload_if_visible()

    def _reload_if_visible(self) -> None:
        if self.isVisible():
            self.reload()

    def _update_verdict(self) -> None:
        try:
            self.view.follow(self.playable())
        except InputError as error:
            self.view.show_error(error)

    def _show_changes(
        self, proposal: Proposal[Any], heading: list[str], changes: Sequence[str]
    ) -> None:
        """Shows a notice until the next edit. Its odds follow the verdict's, so that both agree."""
        label, record = self.show_notice("", {tr("OK"): self.setFocus}), self.document.record
        lines = [*heading, *(f"• {change}." for change in changes)]
        warnings = [f"⚠ {warning}" for warning in searches.warnings(proposal)]

        def show_odds(result: Any) -> None:
            if self.document.record == record and isValid(label):
                now = tr("Now: {odds}.", odds=odds(result.tally, self.game))
                label.show_text("\n".join([*lines, now, *warnings]))

        is_verdict_current = self.view.verdict and not self.view.job.busy
        show_odds(self.view.verdict if is_verdict_current else proposal)
        self.view.drawn.connect(show_odds)
        self.hide_notice_at_next_change()
