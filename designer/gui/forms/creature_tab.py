"""A creature's tab: its form on the left, and its stat block, card and threat on the right."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer.games.registry import GAMES, other_game
from designer.games.terms import CreatureTactics
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import wait_for
from designer.gui.forms import d20_forms, panes, sage_forms
from designer.gui.forms.base_and_templates import applied_templates, base_panel, template_button
from designer.gui.forms.binder import side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.parts import collapsible
from designer.gui.forms.picture_form import picture_fields
from designer.gui.forms.tabs import Panes, Tab
from designer.gui.forms.worth_notes import WorthNotes
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.errors import FieldPath
from designer.model.record import System

_OTHER_GAME_PANE = 1
_DESIGN_FIELDS = (("level",), ("tier",), ("role",))


class CreatureTab(Tab):
    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        binder, game = self.binder, GAMES[document.record.system]
        make_form, make_converted_pane = _CREATURE_VIEWS[game.system]
        levels = partial(panes.HtmlPane, document, tr("Levels"), panes.levels_table)
        right = Panes(
            (game.name, partial(panes.StatBlockPane, document)),
            (other_game(game.system).name, partial(make_converted_pane, document)),
            (tr("Card"), partial(panes.CardPane, document, watcher, self.printing.emit)),
            *([(tr("Levels"), levels)] if game.has_levels else []),
            (tr("Threat"), self._threat_pane),
        )
        first_line, *other_lines = make_form(binder)
        assert isinstance(first_line, QWidget)
        choices = [(tr("By its wits"), None), *((each.label, each) for each in CreatureTactics)]
        tactics = binder.field("tactics", options=choices)
        self.worths = WorthNotes(self, document, binder)
        form = [
            base_panel(binder, document, self.opening.emit),
            side_by_side([(first_line, 1), (template_button(binder), 0)]),
            applied_templates(binder),
            *other_lines,
            widgets.Heading(tr("About it")),
            binder.line((), "family theme tags*2" + " size" * (game.system == System.SAGE)),
            binder.line((), "description"),
            side_by_side(
                [
                    (binder.field("treasure"), 5),
                    (tactics, 3),
                    (binder.field("unique"), 0),
                    (binder.field("flies"), 0),
                ]
            ),
            picture_fields(binder),
        ]
        if binder.read(("original",)):
            label = tr("What it was imported from")
            form.append(collapsible(binder, label, lambda: [binder.line((), "original")]))
        self.lay_out(form, right)
        self._show_games()
        watcher.games_changed.connect(self._show_games)
        document.field_edited.connect(self._offer_rework)

    def _show_games(self) -> None:
        self.panes.setTabVisible(_OTHER_GAME_PANE, self.shows_other_game)
        own = GAMES[self.document.record.system].name
        self.panes.setTabText(0, own if self.shows_other_game else tr("Stat block"))

    def _threat_pane(self) -> QWidget:
        from designer.gui.forms.threat_pane import ThreatPane  # late, as it loads the simulator

        pane = ThreatPane(self.document, self.watcher)
        pane.fitting.connect(self.fitting)
        pane.building.connect(self.building)
        return pane

    def _offer_rework(self, path: FieldPath) -> None:
        if path in _DESIGN_FIELDS and self.binder.read(("role",)):
            self.show_notice(
                tr("Its numbers and abilities can be worked out again to suit that change."),
                {tr("Work them out"): self._rework, tr("Keep them"): self.setFocus},
            )

    def _rework(self) -> None:
        from designer.design.reworking import rework  # late, as they load the simulator
        from designer.storage.catalogues import workshop
        from designer.text import designs

        with dialogs.showing_errors(self):
            before, library = self.document.linked_creature(), self.document.library
            message = tr("Working out its numbers…")
            if fitted := wait_for(self, message, lambda p: rework(before, workshop(library), p)):
                self.document.replace_creature(fitted.creature, tr("new numbers"))
                self.show_changes(designs.changes(before, fitted.creature))

    def show_changes(self, changes: list[str]) -> None:
        text = " · ".join(changes) or tr("Nothing had to change.")
        undo = {tr("Undo"): self.document.history.undo} if changes else {}
        self.show_notice(text, {tr("OK"): self.setFocus} | undo)
        self.hide_notice_at_next_change()


def _pins_pane(document: Document) -> QWidget:
    from designer.gui.forms.pins_pane import PinsPane  # late, so that the window starts sooner

    return PinsPane(document)


def _d20_pane(document: Document) -> QWidget:
    return panes.HtmlPane(document, tr("d20 stat block"), panes.converted_to_d20)


# For each game: a creature's form, and the pane that shows the creature in the other game.
_CREATURE_VIEWS = {
    System.D20: (d20_forms.creature_form, _pins_pane),
    System.SAGE: (sage_forms.creature_form, _d20_pane),
}
