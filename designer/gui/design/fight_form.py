"""The fields that say whom a creature will fight, in what numbers, and how hard it should be."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from designer.analysis.rating_names import Rating
from designer.design.catalogue import Theme
from designer.design.designing import DEFAULT_LEVEL, Workshop
from designer.encounter.models import ReferenceParty
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.d20.abilities import LEVEL
from designer.games.registry import GAMES
from designer.gui.common import widgets
from designer.gui.common.widgets import Choice, captioned, number_choice, rating_choice
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.new_party import ask_for_party
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.base import with_values
from designer.storage import preferences
from designer.storage.index import creatures_in

_COUNTS = (*range(1, 13), 16, 20, 24, 32, 48)


@dataclass(frozen=True)
class WantedFight:
    """The form's values, which a job can read on its own thread."""

    system: str
    party: str | ReferenceParty
    party_name: str
    target: Rating
    count: int
    helpers: int
    helper: str  # a reference, or empty for one of the theme's followers

    def resolved(self, workshop: Workshop, theme: Theme) -> ResolvedEncounter:
        fight = workshop.fight(self.system, self.party, self.count)
        if not self.helpers:
            return fight
        helper = self.helper or workshop.follower(theme, self.system, fight.level).reference
        return workshop.fight(self.system, self.party, self.count, helper, self.helpers)


class FightForm(QWidget):
    changed = Signal()

    def __init__(self, watcher: LibraryWatcher, system: Callable[[], str]) -> None:
        super().__init__()
        self._watcher, self._system = watcher, system
        self._reference_party = ReferenceParty()
        self.party, self.target = Choice(tr("Party")), rating_choice(tr("Make it"))
        self.level = number_choice(tr("Party's level"), range(LEVEL.low, LEVEL.high + 1))
        self.count = number_choice(tr("How many"), _COUNTS)
        self.helpers = number_choice(tr("Helpers"), range(13))
        self.helper = Choice(tr("Which helpers"))
        self._level_cell, self._helper_cell = captioned(self.level), captioned(self.helper)
        new = widgets.tool_button("account-multiple-plus", tr("New party…"), self._make_party)
        numbers = (self.target, 2), (self.count, 1), (self.helpers, 1)
        self.setLayout(
            widgets.column(
                side_by_side([(captioned(self.party), 1), (self._level_cell, 0), (new, 0)]),
                side_by_side((captioned(choice), share) for choice, share in numbers),
                self._helper_cell,
            )
        )
        for choice in (self.party, self.level, self.target, self.count, self.helpers, self.helper):
            choice.activated.connect(self.changed)
        self.changed.connect(self.show_what_applies)
        self.start_afresh()

    def start_afresh(self, level: int = DEFAULT_LEVEL) -> None:
        """Lists the game's parties and creatures, and chooses the party that was last used."""
        system, entries = self._system(), self._watcher.entries
        parties = sorted(self._watcher.parties(system), key=lambda entry: entry.is_shipped)
        options = {entry.reference: entry.name for entry in parties}
        last = preferences.last_party(self._watcher.library, system)
        if isinstance(last, str):  # it may be too new to have been listed
            options = {last: self._watcher.library.fetch(last).name} | options
        elif last != ReferenceParty():
            self._reference_party, level = last, last.level
        options[""] = tr("The reference party")
        self.party.set_options((name, reference) for reference, name in options.items())
        self.party.choose(last if isinstance(last, str) else "")
        self.level.choose(level)
        own = sorted((e for e in creatures_in(entries) if e.system == system), key=lambda e: e.name)
        followers = (tr("Whatever suits its theme"), "")
        self.helper.set_options([followers, *((entry.name, entry.reference) for entry in own)])
        self.show_what_applies()

    def show_what_applies(self) -> None:
        self._level_cell.setVisible(GAMES[self._system()].has_levels and not self.party.value)
        self._helper_cell.setVisible(bool(self.helpers.value))

    def wanted(self) -> WantedFight:
        system = self._system()
        level = self.level.value if GAMES[system].has_levels else 1
        party = self.party.value or with_values(self._reference_party, level=level)
        name = self.party.currentText() if self.party.value else tr("the reference party")
        numbers = self.count.value, self.helpers.value, self.helper.value
        return WantedFight(system, party, name, self.target.value, *numbers)

    def remember_party(self) -> None:
        preferences.remember_party(self._watcher.library, self._system(), self.wanted().party)

    def _make_party(self) -> None:
        if ask_for_party(self, self._watcher, self._system()):
            self.start_afresh()
            self.changed.emit()
