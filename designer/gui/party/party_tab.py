"""A party's tab, with its heroes' forms on the left and their stat blocks on the right."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from designer.analysis.rating_names import Rating
from designer.encounter.groups import rested
from designer.games.registry import Hero, Party, game_of
from designer.gui.common import block_html, style, widgets
from designer.gui.forms import panes
from designer.gui.forms.document import Document
from designer.gui.forms.parts import shown_if
from designer.gui.forms.tabs import Panes, Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.party import d20_heroes, sage_heroes
from designer.i18n import tr
from designer.model.record import System
from designer.text.encounters import carried_text


class PartyTab(Tab):
    hero_focused = Signal(int)  # the index of the hero whose form now has the focus

    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        self._heroes_before, self._focused = self._resolved_heroes(), 0
        self.heroes = {
            System.D20: lambda: d20_heroes.hero_list(self.binder, self._level_up),
            System.SAGE: lambda: sage_heroes.hero_list(self.binder),
        }[System(document.record.system)]()
        right = Panes(
            (tr("Heroes"), self._blocks_pane),
            (tr("Card"), self._card_pane),
            (tr("Its fights"), self._fights_pane),
        )
        heading = widgets.Heading(tr("Heroes"))
        carried = shown_if(self.binder, self._carried, self._carried_box)
        form = [self.binder.line((), "name*3 play"), carried, heading, self.heroes]
        self.lay_out([*form], right, (13, 9))
        style.application().focusChanged.connect(self._follow_focus)

    def _resolved_heroes(self) -> tuple[Hero, ...]:
        assert isinstance(self.document.resolved, Party)
        return self.document.resolved.heroes

    def _carried(self) -> str:
        return carried_text(self._resolved_heroes())

    def _carried_box(self) -> list[QWidget]:
        def heal() -> None:
            heroes = map(rested, self.binder.read(("heroes",)))
            self.document.edit(("heroes",), list(heroes), tr("full rest"))

        text, button = (
            self.binder.live_label("", self._carried),
            widgets.button(tr("Heal them all"), heal),
        )
        line = widgets.row(text, button, margin=6)
        line.setStretch(0, 1)
        return [widgets.container(line, "notice")]

    def _level_up(self, heroes: list[Hero]) -> None:
        """Replaces the heroes, and shows what that does to the party's fights."""
        self._heroes_before = self._resolved_heroes()
        self.document.edit(("heroes",), heroes, tr("level up"))
        self.panes.setCurrentIndex(self.panes.count() - 1)

    def _rebalance(self, path: Path, target: Rating) -> None:
        """Saves the party first, because an encounter reads its party from the file."""
        if self.document.dirty:
            self.saving.emit()
        if not self.document.dirty:
            self.rebalancing.emit(path, target)

    def _blocks_pane(self) -> QWidget:
        pane = panes.HtmlPane(self.document, tr("Heroes"), self._stat_blocks)
        self.hero_focused.connect(lambda: pane.page.verticalScrollBar().setValue(0))
        self.hero_focused.connect(lambda: pane.redraw())
        return pane

    def _card_pane(self) -> QWidget:
        pane = panes.CardPane(self.document, self.watcher, self.printing.emit)
        pane.start_from(self._focused)
        self.hero_focused.connect(pane.start_from)
        return pane

    def _fights_pane(self) -> QWidget:
        from designer.gui.party.fights_pane import FightsPane  # late, as it loads the simulator

        return FightsPane(self.document, self.watcher, lambda: self._heroes_before, self._rebalance)

    def _stat_blocks(self, party: Party) -> str:
        """Every hero's stat block, starting with the hero who is being edited."""
        heroes = (*party.heroes[self._focused :], *party.heroes[: self._focused])
        return "<br>".join(block_html.stat_block(game_of(h).stat_block(h)) for h in heroes)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        index = self.heroes.index_of(focused) if focused else None
        if index is not None and index != self._focused:
            self._focused = index
            self.hero_focused.emit(index)
