"""An encounter's tab: the party and the creatures on the left, and the verdict on the right."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from designer.analysis.search.rebalance import rebalance, rebalance_for_absences
from designer.encounter.models import Encounter, ReferenceParty
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.rows import with_one_more
from designer.encounter.settings import Targeting
from designer.encounter.starting_cells import with_other_map
from designer.games.terms import Morale, Surprised
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Label, LayoutItem, rating_choice
from designer.gui.encounter.builder_tab import BuilderTab
from designer.gui.encounter.encounter_view import EncounterView
from designer.gui.encounter.limits_bar import LimitsBar
from designer.gui.encounter.map_menu import fill_map_menu
from designer.gui.encounter.party_picker import HeroStates, PartyPicker
from designer.gui.encounter.roster import Roster
from designer.gui.encounter.suggest_dialog import SuggestDialog
from designer.gui.forms import parts
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.document import Document
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import mark, tr
from designer.model.base import as_data, with_values
from designer.model.limits import DEFAULT_SEED
from designer.storage.pool import Pool

_HINT = mark("Or drag it from the library.")


def surprise_options(unset: str) -> list[tuple[str, Surprised | None]]:
    return [(unset, None), (tr("The party"), Surprised.PARTY), (tr("The foes"), Surprised.FOES)]


class EncounterTab(BuilderTab):
    view: EncounterView
    accepted_types = ("creature", "party", "map")
    converting_message = mark("Finding the same fight in {game}…")

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, self.view = self.binder, EncounterView(document)
        self.limits, self.target = (
            LimitsBar(self.game, watcher, True),
            rating_choice(tr("Target rating")),
        )
        is_set_up = bool({"frontage", "morale"} & set(as_data(self.encounter)))
        for_absences = widgets.button(
            tr("Rebalance for those who are here"),
            self._rebalance_for_absences,
            "scale-balance",
            tr("Keeps the rating that it has for the whole party."),
        )
        surprised = binder.field("surprised", options=surprise_options(tr("Nobody")))
        distance = binder.field("distance")
        has_settings = bool(as_data(self.encounter.rules))
        add = widgets.button(tr("Add creature"), self.pick_creatures, "plus")
        map_menu = widgets.menu_button(tr("Map"), partial(fill_map_menu, self))
        form: list[LayoutItem] = [
            side_by_side([(binder.field("name"), 5), (distance, 2), (surprised, 3)]),
            widgets.Heading(tr("Party")),
            PartyPicker(document, binder, watcher),
            HeroStates(document, binder),
            for_absences,
            widgets.Heading(tr("Creatures")),
            Roster(document, binder),
            side_by_side([(add, 0), (Label(tr(_HINT), "muted", True), 1), (map_menu, 0)]),
            self._search_row(),
            self.limits,
            widgets.Heading(tr("Rules and notes")),
            parts.collapsible(binder, tr("Corridor and morale"), self._set_up, is_set_up),
            parts.collapsible(
                binder, tr("Simulator settings"), self._settings, has_settings, [("rules",)]
            ),
            binder.line((), "notes"),
            self.last_row(tr("Print…"), tr("The same fight in {game}", game=self.other_game.name)),
        ]
        self.lay_out(form, self.view, (9, 11))
        self.limits.hide()
        self.view.cause_chosen.connect(self.apply_cause)
        binder.watch(self.view, self.view.follow_map)
        binder.watch(self, lambda: distance.setEnabled(not self.encounter.is_placed_by_hand))
        binder.watch(
            self, lambda: for_absences.setVisible(any(h.absent for h in self.encounter.heroes))
        )

    @property
    def encounter(self) -> Encounter:
        assert isinstance(self.document.record, Encounter)
        return self.document.record

    def resolved(self) -> ResolvedEncounter:
        return self.document.library.resolve_encounter(self.encounter, self.document.folder)

    def playable(self) -> ResolvedEncounter:
        (encounter := self.resolved()).spec()
        return encounter

    def add(self, paths: Sequence[Path]) -> None:
        """Adds one of each creature. A party or a map replaces the encounter's own."""
        document, encounter = self.document, self.encounter
        rows, party = list(encounter.creatures), encounter.party
        with dialogs.showing_errors(self):
            for path in paths:
                reference = document.library.reference_to(path, document.folder)
                kind = document.library.fetch(reference, document.folder).type
                if kind == "map":
                    encounter = with_other_map(with_values(encounter, creatures=rows), reference)
                    rows = list(encounter.creatures)
                    continue
                if kind == "party":
                    party = reference
                    continue
                creature = document.library.creature(reference, document.folder)
                if not rows and party == ReferenceParty() and self.game.has_levels:
                    party = ReferenceParty(level=getattr(creature, "level", 1))
                rows = with_one_more(rows, reference)
            edited = with_values(encounter, creatures=rows, party=party).after_edit(encounter)
            document.replace(edited, tr("new creature"))

    def rebalance(self) -> None:
        with dialogs.showing_errors(self):
            encounter, limits, document = self.playable(), self.limits.limits(), self.document
            pool = Pool(document.library, self.watcher.entries, self.encounter, document.folder)
            helpers = pool.helpers(encounter, limits)
            aims = self.target.value, limits, DEFAULT_SEED
            search = partial(rebalance, encounter, *aims, helpers=helpers)
            self.offer_answers(tr("Rebalancing…"), tr("Rebalance"), search)

    def suggest(self) -> None:
        with dialogs.showing_errors(self):
            folder, target = self.document.folder, self.target.value
            dialog = SuggestDialog(self, self.resolved(), self.watcher, folder, target, self.limits)
            if dialog.exec():
                self.document.edit(("creatures",), dialog.taken, tr("suggestion"))
            dialog.deleteLater()

    def _rebalance_for_absences(self) -> None:
        with dialogs.showing_errors(self):
            search = partial(rebalance_for_absences, self.playable(), self.limits.limits())
            self.offer_answers(tr("Rebalancing…"), tr("Rebalance"), search)

    def _search_row(self) -> LayoutItem:
        hint = tr("Offers up to three ways to give it that rating.")
        limits = tr("Limits: figures, miniatures, surprise, the chance that someone goes down")
        return widgets.row(
            Label(tr("Make it")),
            self.target,
            widgets.button(tr("Rebalance"), self.rebalance, "scale-balance", hint),
            widgets.button(tr("Suggest…"), self.suggest, "lightbulb-on-outline"),
            widgets.tool_button("tune", limits, self.limits.toggle),
            STRETCH,
        )

    def _set_up(self) -> list[QWidget]:
        morales = [
            (tr("Never"), Morale.NEVER),
            (tr("With their leader down"), Morale.LEADER),
            (tr("With half of them down"), Morale.HALF),
        ]
        frontage = self.binder.field("frontage", label=tr("In melee, each side"))
        frontage.editor.hint(tr("all"))
        self.binder.watch(frontage, lambda: frontage.setEnabled(not self.encounter.map))
        morale = self.binder.field("morale", label=tr("The foes flee"), options=morales)
        return [side_by_side([(frontage, 2), (morale, 3)])]

    def _settings(self) -> list[QWidget]:
        field, usual = partial(self.binder.field, "rules"), tr("As they choose")
        targets = [(usual, None), *((targeting.label, targeting) for targeting in Targeting)]
        keys = ("hero_targeting", "creature_targeting")
        shared = [*(field(key, options=targets) for key in keys), field("melee_limit")]
        own = self.binder.line(("rules",), " ".join(self.game.setting_keys))
        return [own, side_by_side((each, 1) for each in shared)]
