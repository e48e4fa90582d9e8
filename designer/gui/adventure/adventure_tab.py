"""The adventure builder: party and steps on the left, the evening's verdict on the right."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton

from designer.analysis.rating import RATINGS, Rating
from designer.analysis.search.adventure import Balanced, balance_adventure
from designer.analysis.search.adventure_in_other_game import adventure_in_other_game
from designer.analysis.search.limits import Limits
from designer.analysis.verdict import odds
from designer.encounter.adventures import Adventure, Hazard, Step
from designer.encounter.models import ReferenceParty
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.rows import with_one_more
from designer.games.catalogue import GAMES
from designer.gui.adventure.adventure_view import AdventureView
from designer.gui.adventure.step_list import StepList
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, LayoutItem
from designer.gui.encounter.limits_bar import DOWN_LIMITS, labelled
from designer.gui.encounter.party_picker import PartyPicker
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.model.errors import InputError
from designer.model.limits import DEFAULT_SEED
from designer.model.record import GAME_NAMES
from designer.storage.adventures import resolve_adventure
from designer.storage.lookup import reference_party

_DEFAULT_REST = 25


class AdventureTab(Tab):
    accepted_types = ("creature", "party", "encounter")

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, game = self.binder, GAMES[self.adventure.system]
        self.other_game = next(other for other in GAMES.values() if other is not game)
        self._found = self._find()
        self.steps = StepList(document, binder, self.resolved)
        self.steps.opening.connect(self.opening)
        self.target = Choice("Make it", [*zip(RATINGS, RATINGS, strict=True), ("Any rating", None)])
        self.target.choose(Rating.CHALLENGING)
        self.down = Choice(game.someone_down_label, DOWN_LIMITS)
        self._is_target_chosen = False
        self.target.activated.connect(self._keep_target)
        self.down.activated.connect(self._follow_cap)
        aims = [(labelled(each.accessibleName(), each), 1) for each in (self.target, self.down)]
        hint = "The fewest changes that get there. The last fight stays the hardest."
        balance = widgets.button("Balance the evening", self.rebalance, "scale-balance", hint)
        self.view = AdventureView(side_by_side([*aims, (balance, 0)]))
        convert = widgets.button(
            f"The same evening in {self.other_game.name}", self.converting.emit, "swap-horizontal"
        )
        form: list[LayoutItem] = [
            binder.line((), "name" if game.has_levels else "name*9 underground"),
            PartyPicker(document, binder, watcher),
            widgets.Heading("Steps"),
            self.steps,
            self._adders(),
            binder.line((), "notes"),
            widgets.row(
                widgets.button("Print the table kit…", self.printing.emit, "printer"),
                convert,
                STRETCH,
            ),
        ]
        self.lay_out(form, self.view, (10, 10))
        document.changed.connect(self._judge)
        watcher.looked.connect(self._look_again)

    @property
    def adventure(self) -> Adventure:
        assert isinstance(self.document.record, Adventure)
        return self.document.record

    def resolved(self) -> ResolvedAdventure:
        """With the reference party while its own is broken, so that its steps can be edited."""
        if self._found[0].record is not self.adventure:
            self._found = self._find()
        return self._found[0]

    def _playable(self) -> ResolvedAdventure:
        adventure = self.resolved()
        if refusal := self._found[1]:
            raise refusal
        adventure.spec()
        return adventure

    def _find(self) -> tuple[ResolvedAdventure, InputError | None]:
        find = partial(
            resolve_adventure, self.document.library, self.adventure, self.document.folder
        )
        try:
            return find(), None
        except InputError as refusal:
            return find(reference_party(self.adventure.system, ReferenceParty())), refusal

    def _adders(self) -> LayoutItem:
        def adder(text: str, step: Step) -> QPushButton:
            return widgets.button(text, partial(self._insert, step), "plus")

        widgets.attach_menu(saved := QPushButton("A saved encounter"), self._offer_encounters)
        return widgets.row(
            widgets.button("Fight", self.add_fight, "plus", "Ctrl+K"),
            adder("Rest", Step(rest=_DEFAULT_REST)),
            adder("Hazard", Step(hazard=Hazard())),
            saved,
            STRETCH,
        )

    def _offer_encounters(self, menu: QMenu) -> None:
        system, found = self.adventure.system, self.watcher.entries
        fights = sorted(
            (e for e in found if e.type == "encounter"), key=lambda e: (e.is_shipped, e.name)
        )
        for entry in (entry for entry in fights if entry.system == system):
            widgets.menu_item(menu, entry.name, partial(self.add, [entry.path]))
        others = menu.addMenu(f"From {GAME_NAMES[self.other_game.system]}")
        for entry in (entry for entry in fights if entry.system != system):
            widgets.menu_item(others, entry.name, partial(self.add, [entry.path]))

    def add_fight(self) -> None:
        self._insert(Step(creatures=()))

    def _insert(self, step: Step) -> None:
        with dialogs.showing_errors(self):
            self.steps.insert(step)

    def add(self, paths: Sequence[Path]) -> None:
        """A creature joins the fight that is open, or starts one."""
        document = self.document
        with dialogs.showing_errors(self):
            for path in paths:
                reference = document.library.reference_to(path, document.folder)
                kind = document.library.fetch(reference, document.folder).type
                if kind == "party":
                    document.edit(("party",), reference, "change of party")
                elif kind == "encounter":
                    self.steps.insert(Step(encounter=reference), opened=False)
                else:
                    document.library.creature(reference, document.folder)
                    self._add_creature(reference)

    def _add_creature(self, reference: str) -> None:
        if room := self.steps.chosen_room():
            rows = with_one_more(room.record.creatures, reference)
            room.edit(("creatures",), rows, "new creature")
        else:
            self.steps.insert(Step(creatures=tuple(with_one_more((), reference))))

    def _keep_target(self) -> None:
        self._is_target_chosen = True

    def _follow_cap(self) -> None:
        """A rating that nobody chose gives way to a cap, which it may well contradict."""
        if not self._is_target_chosen:
            self.target.choose(None if self.down.value < 1 else Rating.CHALLENGING)

    def rebalance(self) -> None:
        with dialogs.showing_errors(self):
            if not self.target.value and self.down.value >= 1:
                raise InputError(
                    "Choose a rating, or a limit on the chance that someone goes down."
                )
            aims = self.target.value, Limits(down=self.down.value), DEFAULT_SEED
            work = partial(balance_adventure, self._playable(), *aims)
            if made := wait_for(self, "Balancing the evening…", work):
                was = odds(self.view.verdict.tally if self.view.verdict else made.before)
                self.document.replace(made.adventure.record, "Balance the evening")
                self.tell_of(made, f"Before: {was}." if made.told else "")

    def rebalance_to(self, target: Rating) -> None:
        self.target.choose(target)
        self.rebalance()

    def in_other_game(self) -> Balanced | None:
        with dialogs.showing_errors(self):
            other = self.other_game
            work = partial(
                adventure_in_other_game,
                self._playable(),
                other.system,
                reference_party,
                DEFAULT_SEED,
            )
            return wait_for(self, f"Finding the same evening in {other.name}…", work)
        return None

    def tell_of(self, made: Balanced, before: str) -> None:
        follow = self.report_change(before, made.told, made.warnings, odds(made.tally))
        if (verdict := self.view.verdict) and verdict.adventure.record == self.adventure:
            follow(odds(verdict.tally))
        self.view.job.result.connect(lambda verdict: follow(odds(verdict.tally)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look_again()

    def _look_again(self) -> None:
        """Its encounters, creatures and party are files, which may have changed."""
        if self.isVisible():
            self._found = self._find()
            self.binder.refresh(self.adventure.warnings())
            self._judge()

    def _judge(self) -> None:
        try:
            self.view.judge(self._playable())
        except InputError as refusal:
            self.view.refuse(refusal)
