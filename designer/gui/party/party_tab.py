"""A party's heroes on the left; on the right, the one being edited."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from designer.analysis.rating import Rating
from designer.games.catalogue import GAMES, Hero, Party, game_of
from designer.games.d20.abilities import LEVEL
from designer.games.d20.reference_party import d20_reference
from designer.games.sage.starters import blank_hero
from designer.gui.common import block_html, dialogs, widgets
from designer.gui.forms import d20_forms, panes, parts
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Panes, Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.party import sage_builder
from designer.gui.party.level_up import ask_to_level_up
from designer.model.base import with_values
from designer.storage.lookup import sage_templates

_FIGHTS = "Its fights"


class PartyTab(Tab):
    def __init__(self, document: Document, watcher: LibraryWatcher) -> None:
        super().__init__(document, watcher)
        self._before, self._edited = self._finished_heroes(), 0
        make = self._d20_heroes if GAMES[document.record.system].has_levels else self._sage_heroes
        self.heroes = make()
        self.views = Panes(
            {
                "Heroes": partial(panes.PagePane, document, "Heroes", self._blocks),
                "Card": self._cards,
                _FIGHTS: self._fights,
            }
        )
        form = [self.binder.line((), "name"), widgets.Heading("Heroes"), self.heroes]
        self.lay_out([*form], self.views, (13, 9))
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def _finished_heroes(self) -> tuple[Hero, ...]:
        assert isinstance(self.document.resolved, Party)
        return self.document.resolved.heroes

    def _next_name(self) -> str:
        return f"Hero {len(self._finished_heroes()) + 1}"

    def _items(
        self, form: Any, blank: Any, offers: parts.Offers, button: QWidget
    ) -> parts.ItemList:
        make, menu = partial(form, self.binder), ("From a template", offers)
        return parts.ItemList(self.binder, ("heroes",), "hero", make, blank, menu, [button])

    def _sage_heroes(self) -> parts.ItemList:
        return self._items(
            sage_builder.hero_form,
            lambda: blank_hero(self._next_name()),
            lambda: ((hero.name, hero) for hero in sage_templates()),
            widgets.button(
                "Roll a hero",
                lambda: self.heroes.append(sage_builder.rolled_hero(self.binder)),
                "dice-multiple",
            ),
        )

    def _d20_heroes(self) -> parts.ItemList:
        def like_the_first() -> tuple[Hero, ...]:
            return d20_reference(self.binder.read(("heroes", 0, "level")) or 1)

        def templates() -> Iterator[tuple[str, Hero]]:
            yield from ((hero.name, hero) for hero in like_the_first())
            for level in range(LEVEL.low, LEVEL.high + 1):
                yield from ((f"Level {level}/{hero.name}", hero) for hero in d20_reference(level))

        return self._items(
            d20_forms.hero_form,
            lambda: with_values(like_the_first()[0], name=self._next_name()),
            templates,
            widgets.button("Level up…", self._level_up, "arrow-up-bold"),
        )

    def _level_up(self) -> None:
        with dialogs.showing_errors(self):
            if raised := ask_to_level_up(self, self.binder.read(("heroes",))):
                self._before = self._finished_heroes()
                self.document.edit(("heroes",), raised, "level up")
                self.views.setCurrentIndex(self.views.count() - 1)

    def _fights(self) -> QWidget:
        from designer.gui.party.fights_pane import FightsPane  # only now, with the simulator

        return FightsPane(self.document, self.watcher, lambda: self._before, self._rebalance)

    def _rebalance(self, path: Path, target: Rating) -> None:
        """An encounter reads its party from the file."""
        if self.document.dirty:
            self.saving.emit()
        if not self.document.dirty:
            self.rebalancing.emit(path, target)

    def _cards(self) -> QWidget:
        pane = panes.CardPane(self.document, self.printing.emit)
        pane.first = self._edited
        return pane

    def _blocks(self, party: Party) -> str:
        """From the one being edited, and round again."""
        heroes = (*party.heroes[self._edited :], *party.heroes[: self._edited])
        return "<br>".join(block_html.stat_block(game_of(h).stat_block(h)) for h in heroes)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        at = self.heroes.index_of(focused) if focused else None
        if at is None or at == self._edited:
            return
        self._edited = at
        if blocks := self.views.made.get("Heroes"):
            blocks.page.verticalScrollBar().setValue(0)
            blocks.draw()
        if cards := self.views.made.get("Card"):
            cards.first = at
            cards.draw()
