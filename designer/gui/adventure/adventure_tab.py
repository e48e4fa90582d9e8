"""An adventure's tab: the party and the steps on the left, and the verdict on the right."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from designer.analysis.rating import Rating
from designer.analysis.search.adventure import balance_adventure
from designer.analysis.search.limits import Limits
from designer.encounter.adventures import Adventure, Hazard, Step
from designer.encounter.models import ReferenceParty
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.rows import with_one_more
from designer.gui.adventure.adventure_view import AdventureView
from designer.gui.adventure.step_list import StepList
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, LayoutItem, captioned, rating_choice
from designer.gui.encounter.builder_tab import BuilderTab
from designer.gui.encounter.limits_bar import down_limit_choice
from designer.gui.encounter.party_picker import PartyPicker
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.document import Document
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.limits import DEFAULT_SEED
from designer.storage.adventures import resolve_adventure
from designer.storage.lookup import reference_party

_DEFAULT_REST = 25


class AdventureTab(BuilderTab):
    accepted_types = ("creature", "party", "encounter")
    converting_message = mark("Finding the same evening in {game}…")

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        self._resolve()
        self.steps = StepList(document, self.binder, self.resolved)
        self.steps.opening.connect(self.opening)
        self.steps.adding.connect(self.pick_creatures)
        self.target = rating_choice(tr("Make it"), (tr("Any rating"), None))
        self._down, self._is_target_chosen = down_limit_choice(self.game), False
        self.target.activated.connect(self._note_chosen_target)
        self._down.activated.connect(self._fit_target_to_limit)
        self.view = AdventureView(self._search_row())
        self.view.cause_chosen.connect(self.apply_cause)
        self.steps.step_opened.connect(self.view.rooms.show_step)
        convert_label = tr("The same evening in {game}", game=self.other_game.name)
        form: list[LayoutItem] = [
            self.binder.line(
                (), "name*9 underground" if self.game.has_underground_rule else "name"
            ),
            PartyPicker(document, self.binder, watcher),
            widgets.Heading(tr("Steps")),
            self.steps,
            self._add_buttons(),
            self.binder.line((), "notes"),
            self.last_row(tr("Print the table kit…"), convert_label),
        ]
        self.lay_out(form, self.view, (10, 10))

    def resolved(self) -> ResolvedAdventure:
        """The adventure. A reference party stands in for a broken one, so steps stay editable."""
        if self._resolved.record is not self.document.record:
            self._resolve()
        return self._resolved

    def playable(self) -> ResolvedAdventure:
        adventure = self.resolved()
        if self._party_error:
            raise self._party_error
        adventure.spec()
        return adventure

    def reload(self) -> None:
        self._resolve()
        super().reload()

    def first_step_to_run(self) -> int:
        return self.steps.open_index or 0

    def add_fight(self) -> None:
        self._add_step(Step(creatures=()))

    def add(self, paths: Sequence[Path]) -> None:
        """Adds files from the library. A creature joins the fight that is open, or starts one."""
        document = self.document
        with dialogs.showing_errors(self):
            for path in paths:
                reference = document.library.reference_to(path, document.folder)
                kind = document.library.fetch(reference, document.folder).type
                if kind == "party":
                    document.edit(("party",), reference, tr("change of party"))
                elif kind == "encounter":
                    self.steps.insert(Step(encounter=reference), opened=False)
                else:
                    document.library.creature(reference, document.folder)  # refuses a broken one
                    self._add_creature(reference)

    def rebalance(self) -> None:
        with dialogs.showing_errors(self):
            if not self.target.value and self._down.value >= 1:
                message = tr("Choose a rating, or a limit on the chance that someone goes down.")
                raise InputError(message)
            aims = self.target.value, Limits(down=self._down.value), DEFAULT_SEED
            search = partial(balance_adventure, self.playable(), *aims)
            self.offer_answers(tr("Balancing the evening…"), tr("Balance the evening"), search)

    def _resolve(self) -> None:
        record = self.document.record
        assert isinstance(record, Adventure)
        resolve = partial(resolve_adventure, self.document.library, record, self.document.folder)
        self._party_error: InputError | None = None
        try:
            self._resolved: ResolvedAdventure = resolve()
        except InputError as error:
            self._party_error = error
            self._resolved = resolve(reference_party(record.system, ReferenceParty()))

    def _search_row(self) -> QWidget:
        hint = tr("Offers ways to get there. The last fight stays the hardest.")
        balance = widgets.button(tr("Balance the evening"), self.rebalance, "scale-balance", hint)
        return side_by_side([(captioned(self.target), 1), (captioned(self._down), 1), (balance, 0)])

    def _add_buttons(self) -> LayoutItem:
        widgets.attach_menu(saved := QPushButton(tr("A saved encounter")), self._list_encounters)
        return widgets.row(
            widgets.button(tr("Fight"), self.add_fight, "plus", "Ctrl+K"),
            widgets.button(tr("Rest"), partial(self._add_step, Step(rest=_DEFAULT_REST)), "plus"),
            widgets.button(tr("Hazard"), partial(self._add_step, Step(hazard=Hazard())), "plus"),
            saved,
            STRETCH,
        )

    def _list_encounters(self, menu: QMenu) -> None:
        entries = [entry for entry in self.watcher.entries if entry.type == "encounter"]
        entries.sort(key=lambda entry: (entry.is_shipped, entry.name))
        for game in (self.game, self.other_game):
            if game is self.other_game:
                menu = menu.addMenu(tr("From {game}", game=game.name))
            for entry in (entry for entry in entries if entry.system == game.system):
                widgets.menu_item(menu, entry.name, partial(self.add, [entry.path]))

    def _add_step(self, step: Step) -> None:
        with dialogs.showing_errors(self):
            self.steps.insert(step)

    def _add_creature(self, reference: str) -> None:
        if fight := self.steps.open_fight():
            rows = with_one_more(fight.record.creatures, reference)
            fight.edit(("creatures",), rows, tr("new creature"))
        else:
            self.steps.insert(Step(creatures=tuple(with_one_more((), reference))))

    def _note_chosen_target(self) -> None:
        self._is_target_chosen = True

    def _fit_target_to_limit(self) -> None:
        """The default rating gives way to a limit on deaths, which it may well contradict."""
        if not self._is_target_chosen:
            self.target.choose(None if self._down.value < 1 else Rating.CHALLENGING)
