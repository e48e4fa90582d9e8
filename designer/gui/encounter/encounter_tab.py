"""The encounter builder: party and roster on the left, the verdict on the right."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from designer.analysis import simulate
from designer.analysis.rating import RATINGS, Rating, difficulty, rating
from designer.analysis.search.encounter_in_other_game import Carried, in_other_game
from designer.analysis.search.limits import Limits
from designer.analysis.search.rebalance import Proposal, rebalance
from designer.analysis.tally import Tally
from designer.analysis.verdict import odds
from designer.encounter.models import Encounter, ReferenceParty
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.rows import with_one_more
from designer.encounter.settings import keys_of
from designer.games.catalogue import GAMES
from designer.games.terms import Morale, Surprised
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.common.widgets import STRETCH, Choice, Label, LayoutItem
from designer.gui.encounter.limits_bar import LimitsBar
from designer.gui.encounter.party_picker import HeroStates, PartyPicker
from designer.gui.encounter.roster import Roster
from designer.gui.encounter.suggest_dialog import SuggestDialog
from designer.gui.encounter.verdict_view import VerdictView
from designer.gui.forms import parts
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.model.base import as_data, with_values
from designer.model.errors import InputError
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, sub_progress
from designer.storage.lookup import reference_party

SURPRISES = [("Nobody", None), ("The party", Surprised.PARTY), ("The foes", Surprised.FOES)]
_MORALES = [
    ("Never", Morale.NEVER),
    ("With their leader down", Morale.LEADER),
    ("With half of them down", Morale.HALF),
]
_HOW = "Add creatures from the library: drag them here, double-click, or press Ctrl+F and Enter."


class EncounterTab(Tab):
    accepted_types = ("creature", "party")

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, self.view = self.binder, VerdictView()
        self.party = PartyPicker(document, binder, watcher)
        self.roster = Roster(document, binder)
        self.limits = LimitsBar(GAMES[self.encounter.system], watcher)
        self.other_game = next(g for g in GAMES.values() if g.system != self.encounter.system)
        limiting = widgets.tool_button(
            "tune",
            "Limits: figures, miniatures, the chance that someone goes down",
            self._show_limits,
        )
        convert = widgets.button(
            f"The same fight in {self.other_game.name}", self.converting.emit, "swap-horizontal"
        )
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
            "The smallest change that gives it that rating.",
        )
        settings = [f"rules.{key}" for key in keys_of(self.encounter.system)]
        form: list[LayoutItem] = [
            binder.line((), "name*3 distance"),
            widgets.Heading("Party"),
            self.party,
            HeroStates(document, binder),
            self.for_the_rest,
            widgets.Heading("Creatures"),
            self.roster,
            Label(_HOW, "muted", True),
            widgets.row(Label("Make it"), self.target, balance, suggest, limiting, STRETCH),
            self.limits,
            widgets.Heading("Rules and notes"),
            parts.collapsible(
                binder, "Surprise, corridor and morale", self._set_up, self._is_set_up()
            ),
            binder.line((), " ".join(settings[:-3])),
            binder.line((), " ".join(settings[-3:])),
            binder.line((), "notes"),
            widgets.row(widgets.button("Print…", self.printing.emit, "printer"), convert, STRETCH),
        ]
        self.lay_out(form, self.view, (9, 11))
        self.limits.hide()
        document.changed.connect(self._judge)
        watcher.looked.connect(self._look_again)

    @property
    def encounter(self) -> Encounter:
        assert isinstance(self.document.record, Encounter)
        return self.document.record

    def _show_limits(self) -> None:
        """Limits that are set stay in sight."""
        self.limits.setVisible(self.limits.isHidden() or self.limits.are_set)

    def _is_set_up(self) -> bool:
        return bool({"surprised", "frontage", "morale"} & set(as_data(self.encounter)))

    def _set_up(self) -> list[QWidget]:
        surprised = self.binder.field("surprised", options=SURPRISES)
        frontage = self.binder.field("frontage", label="In melee, each side")
        frontage.editor.hint("all")
        morale = self.binder.field("morale", label="The foes flee", options=_MORALES)
        return [side_by_side([(surprised, 2), (frontage, 2), (morale, 3)])]

    def resolved(self) -> ResolvedEncounter:
        return self.document.library.resolve_encounter(self.encounter, self.document.folder)

    def add(self, paths: Sequence[Path]) -> None:
        """A creature that is already there gets one more. A party becomes the party."""
        document, encounter = self.document, self.encounter
        rows, party = list(encounter.creatures), encounter.party
        with dialogs.showing_errors(self):
            for path in paths:
                reference = document.library.reference_to(path, document.folder)
                if document.library.fetch(reference, document.folder).type == "party":
                    party = reference
                    continue
                creature = document.library.creature(reference, document.folder)
                if not rows and party == ReferenceParty() and GAMES[encounter.system].has_levels:
                    party = ReferenceParty(level=getattr(creature, "level", 1))
                rows = with_one_more(rows, reference)
            document.replace(
                with_values(encounter, creatures=rows, party=party).after_edit(encounter),
                "new creature",
            )

    def rebalance(self, for_the_rest: bool = False) -> None:
        with dialogs.showing_errors(self):
            encounter, target = self.resolved(), None if for_the_rest else self.target.value
            work = partial(_rebalanced, encounter, target, self.limits.limits())
            if found := wait_for(self, "Rebalancing…", work):
                before, after = found
                was = odds(self.view.verdict.tally if self.view.verdict else before)
                self.document.replace(after.encounter.record, "Rebalance")
                self.tell_of(after, f"Before: {was}." if after.told else "", after.told)

    def rebalance_to(self, target: Rating) -> None:
        self.target.choose(target)
        self.rebalance()

    def tell_of(self, made: Proposal, before: str, changes: Sequence[str]) -> None:
        follow = self.report_change(before, changes, made.warnings, odds(made.tally))
        self.view.judged.connect(lambda verdict: follow(odds(verdict.tally)))

    def in_other_game(self) -> Carried | None:
        with dialogs.showing_errors(self):
            work = partial(
                in_other_game,
                self.resolved(),
                self.other_game.system,
                reference_party,
                DEFAULT_SEED,
            )
            return wait_for(self, f"Finding the same fight in {self.other_game.name}…", work)
        return None

    def suggest(self) -> None:
        with dialogs.showing_errors(self):
            dialog = SuggestDialog(
                self,
                self.resolved(),
                self.watcher,
                self.document.folder,
                self.target.value,
                self.limits,
            )
            if dialog.exec():
                self.document.edit(("creatures",), dialog.taken, "suggestion")
            dialog.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look_again()

    def _look_again(self) -> None:
        """Its creatures and party are files, which may have changed."""
        if self.isVisible():
            self.binder.refresh(self.encounter.warnings())
            self._judge()

    def _judge(self) -> None:
        self.for_the_rest.setVisible(any(hero.absent for hero in self.encounter.heroes))
        try:
            encounter = self.resolved()
            encounter.spec()
        except InputError as refusal:
            self.view.refuse(refusal)
        else:
            self.view.judge(encounter)


def _rebalanced(
    encounter: ResolvedEncounter, target: Rating | None, limits: Limits, progress: Progress
) -> tuple[Tally, Proposal]:
    if target:
        return rebalance(encounter, target, limits, progress=progress)
    everyone = [with_values(hero, absent=False) for hero in encounter.record.heroes]
    whole = ResolvedEncounter(
        with_values(encounter.record, heroes=everyone), encounter.party, encounter.creatures
    )
    tally, _ = simulate.measure(whole.spec(), DEFAULT_SEED, sub_progress(progress, 0, 0.2))
    near = difficulty(tally).value
    return rebalance(
        encounter, rating(tally), limits, progress=sub_progress(progress, 0.2, 1), near=near
    )
