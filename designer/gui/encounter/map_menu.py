"""The menu that gives an encounter a map."""

from functools import partial

from PySide6.QtWidgets import QMenu

from designer.encounter.map_edits import new_map
from designer.encounter.maps import Map
from designer.encounter.models import Encounter
from designer.encounter.starting_cells import with_other_map
from designer.gui.common import dialogs, widgets
from designer.gui.forms.binder import change_of
from designer.gui.forms.tabs import Tab
from designer.i18n import tr
from designer.model.base import with_values
from designer.storage import file_actions


def fill_map_menu(tab: Tab, menu: QMenu) -> None:
    encounter, document = tab.document.record, tab.document
    assert isinstance(encounter, Encounter)

    def use(map_: str | Map | None) -> None:
        document.replace(with_other_map(encounter, map_), change_of(tr("Map")))

    def keep_in_library(own: Map) -> None:
        library = document.library
        with dialogs.showing_errors(tab):
            moved = file_actions.moved(library, own, document.folder, library.folder)
            path = file_actions.save_new(library, moved).path
            reference = library.reference_to(path, document.folder)
            document.replace(with_values(encounter, map=reference), change_of(tr("Map")))
            tab.opening.emit(path)

    widgets.menu_item(menu, tr("Draw a new map"), lambda: use(new_map(encounter.name)))
    maps = sorted((e for e in tab.watcher.entries if e.type == "map"), key=lambda e: e.words)
    for is_shipped in (False, True):
        menu.addSeparator()
        for entry in (entry for entry in maps if entry.is_shipped == is_shipped):
            reference = document.library.reference_to(entry.path, document.folder)
            is_used = reference == encounter.map
            widgets.menu_item(menu, entry.name, partial(use, reference), checked=is_used or None)
    menu.addSeparator()
    if isinstance(encounter.map, Map):
        hint = tr("There you can also resize it, lay a picture under it, and export it.")
        keep = partial(keep_in_library, encounter.map)
        widgets.menu_item(menu, tr("Put this map in my library"), keep, hint)
    if encounter.map:
        widgets.menu_item(menu, tr("No map"), partial(use, None))
