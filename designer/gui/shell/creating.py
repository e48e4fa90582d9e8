"""The actions that make a new record: a creature, a party, an encounter, a map or a fight."""

from typing import TYPE_CHECKING

from designer.encounter.map_edits import new_map
from designer.encounter.models import ITSELF, Encounter, ReferenceParty, Row
from designer.games.registry import GAMES
from designer.gui.common import dialogs
from designer.gui.forms.creature_tab import CreatureTab
from designer.gui.forms.new_party import ask_for_party
from designer.gui.shell.workspace import Workspace
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.storage import file_actions, preferences, records
from designer.storage.records import StoredRecord

if TYPE_CHECKING:
    from designer.design.fitting import Fitted

_NAMES = {"encounter": mark("New encounter"), "adventure": mark("New adventure")}


class Creating:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.watcher = workspace, workspace.watcher

    @property
    def usual_game(self) -> str:
        """The game that is played. If both are, it is that of the tab in front."""
        games, tab = self.watcher.games, self.workspace.current
        return (tab and len(games) > 1 and tab.document.record.system) or games[0]

    def blank(self, kind: str, system: str = "") -> None:
        """Opens a plain creature, or an encounter or adventure for the party last used."""
        system = system or self.usual_game
        if kind == "creature":
            self.workspace.add(GAMES[system].blank_creature()).focus_name()
            return
        party = preferences.last_party(self.watcher.library, system)
        values = {"type": kind, "system": system, "name": tr(_NAMES[kind]), "party": party}
        self.workspace.add(records.from_data(values)).focus_name()

    def map(self) -> None:
        self.workspace.add(new_map(tr("New map"))).focus_name()

    def encounter_on_map(self) -> None:
        """Opens a new encounter on the map in front. That is saved first."""
        if stored := self._saved_file_in_front():
            self.blank("encounter")
            assert self.workspace.current
            self.workspace.current.add([stored.path])

    def party(self, system: str = "") -> None:
        if stored := ask_for_party(self.workspace, self.watcher, system or self.usual_game):
            self.workspace.add(stored.record, stored)

    def design(self, name: str = "") -> None:
        from designer.gui.design.design_dialog import DesignDialog  # it loads the simulator

        dialog = DesignDialog(self.workspace, self.watcher, self.usual_game, name)
        # It opens again after an error, so that a full disk does not cost the design.
        while dialog.exec():
            if not dialog.design:
                self.blank("creature", dialog.game.value)
                break
            with dialogs.showing_errors(self.workspace):
                self._keep(dialog.design.fitted, dialog.wants_encounter)
                dialog.fight.remember_party()
                break
        dialog.deleteLater()

    def _keep(self, fitted: "Fitted", with_encounter: bool) -> None:
        library = self.watcher.library
        stored = file_actions.save_new(library, fitted.creature.with_references(str))
        self.workspace.add(stored.record, stored)
        self.workspace.said.emit(tr("Saved {path}", path=stored.path))
        self.watcher.look()
        if with_encounter:
            self.encounter_with_creature(fitted.encounter.record)

    def fit(self) -> None:
        from designer.gui.design.fit_dialog import FitDialog  # late, as it loads the simulator

        if isinstance(tab := self.workspace.current, CreatureTab):
            with dialogs.showing_errors(tab):
                dialog = FitDialog(tab, self.watcher, tab.document.linked_creature())
                if dialogs.run(dialog):
                    dialog.fight.remember_party()
                    tab.document.replace_creature(dialog.fitted.creature, tr("fit to a party"))
                    tab.show_changes(dialog.changes)

    def encounter(self) -> None:
        """Builds an encounter, with the creature in front if there is one."""
        if not isinstance(self.workspace.current, CreatureTab):
            self.blank("encounter")
            return
        system, record = self.usual_game, self.workspace.current.document.merged
        party = preferences.last_party(self.watcher.library, system)
        if party == ReferenceParty():
            party = ReferenceParty(level=getattr(record, "level", 1))
        rows = (Row(creature=ITSELF),)
        fight = Encounter(name=record.name, system=system, party=party, creatures=rows)
        self.encounter_with_creature(fight)

    def encounter_with_creature(self, encounter: Encounter) -> None:
        """Opens an encounter whose `ITSELF` is the creature in front. That is saved first."""
        if not (stored := self._saved_file_in_front()):
            return
        named = encounter.with_itself_at(self.watcher.library.reference_to(stored.path))
        name = tr("Fight with {creature}", creature=stored.record.name[:150])
        self.workspace.add(with_values(named, name=name)).document.mark_file_missing()

    def _saved_file_in_front(self) -> StoredRecord | None:
        tab = self.workspace.current
        is_saved = tab and (not tab.document.edited or self.workspace.save(tab))
        return tab.document.stored if tab and is_saved else None

    def fight(self) -> None:
        """Runs the encounter or adventure in front, as it now stands in its tab."""
        from designer.gui.encounter.builder_tab import BuilderTab  # they load the simulator
        from designer.tracker.tracker import Tracker

        if isinstance(tab := self.workspace.current, BuilderTab):
            with dialogs.showing_errors(tab):
                where = tab.document.library, tab.document.folder, tab.first_step_to_run()
                tracker = Tracker.start(tab.playable(), *where)
                self.workspace.add(tracker.file.record, tracker=tracker).focus_name()
