"""The library browser: search, filters, sorting and the list."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from designer.convert.either_game import block_in
from designer.games.catalogue import GRADES, Creature, rank_label
from designer.gui.common import block_html, widgets
from designer.gui.common.widgets import Choice, Label, TextBox
from designer.gui.library.entry_list import EntryList
from designer.gui.library.ratings import Ratings
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import mark, number, tr, tr_plural
from designer.model.errors import InputError
from designer.model.record import GAME_NAMES
from designer.storage import records
from designer.storage.index import Entry, Filter

_SHELVES = {
    mark("Everything"): "",
    mark("Mine"): "mine",
    mark("Shipped"): "shipped",
    mark("Creatures"): "creature",
    mark("Parties"): "party",
    mark("Encounters"): "encounter",
    mark("Adventures"): "adventure",
}
_ANY = {"level": mark("Any level"), "family": mark("Any family"), "tag": mark("Any tag")}
_RANKS = list(GRADES)
_ORDERS: dict[str, Callable[[Entry], Any]] = {
    mark("Mine first"): lambda entry: (
        entry.is_shipped,
        not entry.error,
        entry.folder.casefold(),
        entry.type,
    ),
    mark("By name"): lambda entry: 0,
    mark("By level"): lambda entry: entry.level or 99,
    mark("By rank"): lambda entry: _RANKS.index(entry.rank) if entry.rank in _RANKS else 99,
    mark("By family"): lambda entry: entry.family.casefold() or "\uffff",
    mark("Newest"): lambda entry: (entry.is_shipped, -entry.changed_at),
}


class Browser(QWidget):
    def __init__(self, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.watcher, self._sorted = watcher, list[Entry]()
        self.search = TextBox(placeholderText=tr("Search (Ctrl+F)"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the library"))
        self.filters = {
            "shelf": Choice(tr("Shelf"), _translated(_SHELVES)),
            "system": Choice(
                tr("Game"),
                [(tr("Either game"), ""), *((name, key) for key, name in GAME_NAMES.items())],
            ),
            "rank": Choice(
                tr("Tier or power"),
                [(tr("Any rank"), ""), *zip(map(rank_label, _RANKS), _RANKS, strict=True)],
            ),
            "level": Choice(tr("Level")),
            "family": Choice(tr("Family")),
            "tag": Choice(tr("Tag")),
        }
        self.order = Choice(tr("Sort"), _translated(_ORDERS))
        self.list, self.count = EntryList(self._stat_block), Label(role="muted")
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for index, choice in enumerate(self.filters.values()):
            grid.addWidget(choice, *divmod(index, 2))
            choice.activated.connect(self._filter)
        self._filter_panel = widgets.container(grid)
        self._filter_button = widgets.tool_button("filter-outline", tr("Filters"))
        self._filter_button.setCheckable(True)
        self._filter_button.toggled.connect(self._show_filters)
        top = widgets.row(self.search, self._filter_button, spacing=2)
        foot = widgets.row(self.count, self.order)
        self.setLayout(
            widgets.column(top, self._filter_panel, self.list, foot, margin=6, spacing=4)
        )
        self._filter_panel.hide()
        self.ratings = Ratings(watcher)
        self.ratings.changed.connect(lambda: self.list.show_ratings(self.ratings.by_file))
        self.search.textChanged.connect(self._filter)
        self.search.installEventFilter(self)
        self.order.activated.connect(self._sort)
        watcher.changed.connect(self._sort)
        self._sort()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """Handles the search box's keys: Down enters the list, and Enter takes the first match."""
        if not (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and self.list.entries
        ):
            return False
        if event.key() not in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        self.list.selectRow(0)
        if event.key() == Qt.Key.Key_Down:
            self.list.setFocus()
        else:
            self.search.selectAll()
            self.list.enter(event)
        return True

    def _show_filters(self, shown: bool) -> None:
        """Shows or hides the filters. Hiding clears them, so that no unseen filter hides files."""
        self._filter_panel.setVisible(shown)
        if not shown:
            for choice in self.filters.values():
                choice.setCurrentIndex(0)
            self._filter()

    def _stat_block(self, entry: Entry) -> str:
        with suppress(InputError):
            creature = self.watcher.library.whole(records.load(entry.path))
            if isinstance(creature, Creature):
                return block_html.stat_block(block_in(creature.system, creature))
        return ""

    def _sort(self) -> None:
        entries = self.watcher.entries
        self._sorted = sorted(sorted(entries, key=lambda entry: entry.words), key=self.order.value)
        options: dict[str, set[Any]] = {
            "level": {entry.level for entry in entries},
            "family": {entry.family.casefold() for entry in entries},
            "tag": {tag.casefold() for entry in entries for tag in entry.tags},
        }
        for key, values in options.items():
            named = (
                (tr("Level {level}", level=v) if key == "level" else v, v)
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
        shown = wanted.apply(self._sorted)
        self.list.show_entries(shown, keep_place)
        total = len(self._sorted)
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
        self.count.setText(text)


def _translated(options: dict[str, Any]) -> list[tuple[str, Any]]:
    return [(tr(label), value) for label, value in options.items()]
