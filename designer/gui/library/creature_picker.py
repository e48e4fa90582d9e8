"""The dialog behind “Add creature”: a search of the library's creatures."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from designer.gui.common import dialogs, widgets
from designer.gui.library.entry_list import EntryList, SearchBox
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.storage.index import Filter, creatures_in


def pick_creatures(
    parent: QWidget, watcher: LibraryWatcher, system: str, *extras: QWidget
) -> list[Path]:
    """The files that the user chooses. Their own come first, and then those of the game."""
    dialog, listing = QDialog(parent), EntryList(watcher)
    creatures = [
        entry
        for entry in creatures_in(watcher.entries)
        if entry.system == system or watcher.is_shown(entry)
    ]
    creatures.sort(key=lambda entry: (entry.is_shipped, entry.system != system, entry.words))
    search = SearchBox(listing, tr("Name, ability, habitat…"))
    search.setAccessibleName(tr("Search the creatures"))

    def show_matches() -> None:
        listing.show_rows(Filter(search.text()).apply(creatures), keep_place=False)
        listing.select_first()

    search.textChanged.connect(show_matches)
    listing.taken.connect(dialog.accept)
    buttons = dialogs.button_row(dialog, widgets.button(tr("Add"), dialog.accept))
    dialog.setLayout(widgets.column(search, listing, *extras, buttons, margin=12))
    dialog.setWindowTitle(tr("Add creature"))
    dialog.resize(380, 520)
    show_matches()
    return [entry.path for entry in listing.chosen()] if dialogs.run(dialog) else []
