"""The library browser: search, filters, sorting and the list."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from designer.games.registry import GRADES, other_game, rank_label
from designer.games.roles import Role
from designer.gui.common import style, widgets
from designer.gui.common.widgets import Choice, Label
from designer.gui.library.entry_list import EntryList, Heading, SearchBox
from designer.gui.library.groups import Groups
from designer.gui.library.ratings import Ratings
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import mark, number, tr, tr_name, tr_plural
from designer.model.record import System
from designer.storage.index import Entry, Filter, creatures_in
from designer.storage.preferences import BOTH_GAMES

_SHELVES = {
    mark("Everything"): "",
    mark("Mine"): "mine",
    mark("Shipped"): "shipped",
    mark("Creatures"): "creature",
    mark("Parties"): "party",
    mark("Encounters"): "encounter",
    mark("Adventures"): "adventure",
    mark("Maps"): "map",
}
_ANY = {"level": mark("Any level"), "family": mark("Any family"), "tag": mark("Any tag")}
_RANKS = list(GRADES)
_ORDERS: dict[str, Callable[[Entry], Any]] = {
    mark("By kind"): lambda entry: (entry.is_shipped, entry.folder.casefold(), entry.type),
    mark("By name"): lambda entry: 0,
    mark("By level"): lambda entry: entry.level or 99,
    mark("By rank"): lambda entry: _RANKS.index(entry.rank) if entry.rank in _RANKS else 99,
    mark("By family"): lambda entry: entry.family.casefold() or "\uffff",
    mark("Newest"): lambda entry: (entry.is_shipped, -entry.changed_at),
}


class Browser(QWidget):
    designing = Signal(str)  # the words of a search that found no creature

    def __init__(self, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.watcher, self._sorted, self._groups = watcher, list[Entry](), Groups()
        self.list, self.count = EntryList(watcher), Label(role="muted", wraps=True)
        self.search = SearchBox(self.list, tr("Name, ability, habitat… (Ctrl+F)"))
        self.search.setAccessibleName(tr("Search the library"))
        self.game = Choice(tr("Game"), game_options())
        self.filters = {
            "shelf": Choice(tr("Shelf"), _translated(_SHELVES)),
            "role": Choice(tr("Role"), [(tr("Any role"), ""), *((r.label, r) for r in Role)]),
            "rank": Choice(tr("Tier or power")),
            "level": Choice(tr("Level")),
            "family": Choice(tr("Family")),
            "tag": Choice(tr("Tag")),
        }
        self.order = Choice(tr("Sort"), _translated(_ORDERS))
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for index, choice in enumerate(self.filters.values()):
            grid.addWidget(choice, *divmod(index, 2))
            choice.activated.connect(self._filter)
        self._filter_panel = widgets.container(grid)
        filters = QPushButton(style.icon("filter-outline"), tr("Filters"))
        filters.setCheckable(True)
        filters.toggled.connect(self._show_filters)
        self._design = widgets.button(
            tr("Design one"), lambda: self.designing.emit(self.search.text()), "auto-fix"
        )
        top, foot = widgets.row(self.game, filters, spacing=4), widgets.row(self.count, self.order)
        parts = self.search, top, self._filter_panel, self._design, self.list, foot
        self.setLayout(widgets.column(*parts, margin=6, spacing=4))
        self._filter_panel.hide()
        self.ratings = Ratings(watcher)
        self.ratings.changed.connect(lambda: self.list.show_ratings(self.ratings.by_file))
        self.search.textChanged.connect(self._filter)
        self.order.activated.connect(self._sort)
        self.game.activated.connect(lambda: watcher.show_games(self.game.value))
        self.list.folded.connect(self._fold)
        watcher.changed.connect(self._sort)
        watcher.games_changed.connect(self._sort)
        self._sort()

    def _show_filters(self, shown: bool) -> None:
        """Shows or hides the filters. Hiding clears them, so that no unseen filter hides files."""
        self._filter_panel.setVisible(shown)
        if not shown:
            for choice in self.filters.values():
                choice.setCurrentIndex(0)
            self._filter()

    def _fold(self, heading: Heading) -> None:
        self._groups.toggle(heading)
        self._show(keep_place=True)

    def _sort(self) -> None:
        by_name = sorted(self.watcher.entries, key=lambda entry: entry.words)
        self._sorted = sorted(by_name, key=self.order.value)
        entries = list(filter(self.watcher.is_shown, self._sorted))
        self.game.choose(self.watcher.games)
        ranks = {entry.rank for entry in entries}
        ranked = ((rank_label(rank), rank) for rank in _RANKS if rank in ranks)
        self.filters["rank"].set_options([(tr("Any rank"), ""), *ranked])
        self.filters["level"].setVisible(any(entry.level for entry in entries))
        options: dict[str, set[Any]] = {
            "level": {entry.level for entry in entries},
            "family": {entry.family.casefold() for entry in entries},
            "tag": {tag.casefold() for entry in entries for tag in entry.tags},
        }
        for key, values in options.items():
            named = (
                (tr("Level {level}", level=v) if key == "level" else tr_name(v), v)
                for v in sorted(filter(None, values))
            )
            self.filters[key].set_options([(tr(_ANY[key]), ""), *named])
        folders = sorted({entry.folder for entry in entries} - {""}, key=str.casefold)
        self.filters["shelf"].set_options(
            [*_translated(_SHELVES), *((f"{f}/", f"{f}/") for f in folders)]
        )
        self._show(keep_place=True)

    def _filter(self) -> None:
        self._show(keep_place=False)

    def _show(self, keep_place: bool) -> None:
        wanted = Filter(self.search.text(), **{key: c.value for key, c in self.filters.items()})
        matches = wanted.apply(self._sorted)
        shown = list(filter(self.watcher.is_shown, matches))
        is_all = not any(asdict(wanted).values())
        is_grouped = is_all and not self.order.currentIndex()
        self.list.show_rows(self._groups.rows(shown) if is_grouped else shown, keep_place)
        self._design.setVisible(bool(wanted.words.strip()) and not creatures_in(shown))
        total = sum(map(self.watcher.is_shown, self._sorted))
        if not self.watcher.complete:
            text = tr("Reading… {count}", count=number(total))
        elif len(shown) == total:
            text = tr_plural("{count} file", "{count} files", total)
        else:
            text = tr_plural(
                "{shown} of {count} file",
                "{shown} of {count} files",
                total,
                shown=number(len(shown)),
            )
        if not is_all and (hidden := len(matches) - len(shown)):
            other = other_game(self.watcher.games[0]).name
            text = tr("{files}, and {count} in {game}", files=text, count=hidden, game=other)
        self.count.setText(text)


def game_options() -> list[tuple[str, tuple[System, ...]]]:
    """The answers to “Which game do you play?”"""
    return [*((system.label, (system,)) for system in System), (tr("Both games"), BOTH_GAMES)]


def _translated(options: dict[str, Any]) -> list[tuple[str, Any]]:
    return [(tr(label), value) for label, value in options.items()]
