"""The library browser: search, filters, sorting and the list."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from designer.convert.either_game import block_in
from designer.games.catalogue import GRADES, Creature
from designer.gui.common import block_html, widgets
from designer.gui.common.widgets import Choice, Label, TextBox
from designer.gui.library.entry_list import EntryList
from designer.gui.library.ratings import Ratings
from designer.gui.library.watcher import LibraryWatcher
from designer.model.errors import InputError, counted
from designer.model.record import GAME_NAMES
from designer.storage import records
from designer.storage.index import Entry, Filter

_SHELVES = {
    "Everything": "",
    "Mine": "mine",
    "Shipped": "shipped",
    "Creatures": "creature",
    "Parties": "party",
    "Encounters": "encounter",
    "Adventures": "adventure",
}
_RANKS = list(GRADES)
_ORDERS: dict[str, Callable[[Entry], Any]] = {
    "Mine first": lambda entry: (
        entry.is_shipped,
        not entry.error,
        entry.folder.casefold(),
        entry.type,
    ),
    "By name": lambda entry: 0,
    "By level": lambda entry: entry.level or 99,
    "By rank": lambda entry: _RANKS.index(entry.rank) if entry.rank in _RANKS else 99,
    "By family": lambda entry: entry.family.casefold() or "\uffff",
    "Newest": lambda entry: (entry.is_shipped, -entry.changed_at),
}


class Browser(QWidget):
    def __init__(self, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.watcher, self._sorted = watcher, list[Entry]()
        self.search = TextBox(placeholderText="Search (Ctrl+F)", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the library")
        self.filters = {
            "shelf": Choice("Shelf", _SHELVES.items()),
            "system": Choice(
                "Game", [("Either game", ""), *((name, key) for key, name in GAME_NAMES.items())]
            ),
            "rank": Choice("Tier or power", [("Any rank", ""), *zip(_RANKS, _RANKS, strict=True)]),
            "level": Choice("Level"),
            "family": Choice("Family"),
            "tag": Choice("Tag"),
        }
        self.order = Choice("Sort", _ORDERS.items())
        self.list, self.count = EntryList(self._stat_block), Label(role="muted")
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for number, choice in enumerate(self.filters.values()):
            grid.addWidget(choice, *divmod(number, 2))
            choice.activated.connect(self._narrow)
        self._folded, self._unfold = (
            widgets.holding(grid),
            widgets.tool("filter-outline", "Filters"),
        )
        self._unfold.setCheckable(True)
        self._unfold.toggled.connect(self._show_filters)
        top, foot = (
            widgets.row(self.search, self._unfold, spacing=2),
            widgets.row(self.count, self.order),
        )
        self.setLayout(widgets.column(top, self._folded, self.list, foot, margin=6, spacing=4))
        self._folded.hide()
        self.ratings = Ratings(watcher)
        self.ratings.changed.connect(lambda: self.list.show_ratings(self.ratings.by_file))
        self.search.textChanged.connect(self._narrow)
        self.search.installEventFilter(self)
        self.order.activated.connect(self._sort)
        watcher.changed.connect(self._sort)
        self._sort()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """From the search box, Down goes into the list and Enter takes the first match."""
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
        """Folding them clears them, so that none hides files unseen."""
        self._folded.setVisible(shown)
        if not shown:
            for choice in self.filters.values():
                choice.setCurrentIndex(0)
            self._narrow()

    def _stat_block(self, entry: Entry) -> str:
        with suppress(InputError):
            creature = self.watcher.library.whole(records.load(entry.path))
            if isinstance(creature, Creature):
                return block_html.stat_block(block_in(creature.system, creature))
        return ""

    def _sort(self) -> None:
        entries = self.watcher.entries
        self._sorted = sorted(sorted(entries, key=lambda entry: entry.words), key=self.order.value)
        found: dict[str, set[Any]] = {
            "level": {entry.level for entry in entries},
            "family": {entry.family.casefold() for entry in entries},
            "tag": {tag.casefold() for entry in entries for tag in entry.tags},
        }
        for key, values in found.items():
            named = (
                (f"Level {v}" if key == "level" else v, v) for v in sorted(filter(None, values))
            )
            self.filters[key].set_options([(f"Any {key}", ""), *named])
        folders = sorted({entry.folder for entry in entries} - {""}, key=str.casefold)
        self.filters["shelf"].set_options(
            [*_SHELVES.items(), *((f"{f}/", f"{f}/") for f in folders)]
        )
        self._show(keep_place=True)

    def _narrow(self) -> None:
        self._show(keep_place=False)

    def _show(self, keep_place: bool) -> None:
        wanted = Filter(self.search.text(), **{key: c.value for key, c in self.filters.items()})
        shown = wanted.apply(self._sorted)
        self.list.show_entries(shown, keep_place)
        whole = counted(len(self._sorted), "file")
        text = whole if len(shown) == len(self._sorted) else f"{len(shown):,} of {whole}"
        self.count.setText(text if self.watcher.complete else f"Reading… {len(self._sorted):,}")
