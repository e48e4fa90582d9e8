"""The actions on the files that are selected in the library browser."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QInputDialog

from designer.gui.common import dialogs
from designer.gui.common.dialogs import Answer
from designer.gui.common.jobs import wait_for
from designer.gui.forms.tabs import Tab
from designer.gui.library.browser import Browser
from designer.gui.shell.workspace import Workspace
from designer.i18n import shortened_list, tr, tr_plural
from designer.model.errors import InputError
from designer.model.record import PLAYED_TYPES, System
from designer.storage import file_actions, packs, records, renaming
from designer.storage.index import Entry, creatures_in
from designer.storage.records import StoredRecord

if TYPE_CHECKING:
    from designer.storage.importers.saving import SaveResult

_MAX_NAMED = 8


class LibraryActions:
    def __init__(self, browser: Browser, workspace: Workspace) -> None:
        self.browser, self.workspace, self.watcher = browser, workspace, workspace.watcher

    def take(self) -> None:
        """Adds the selection to the current encounter or adventure, or else opens it."""
        chosen, tab = self.browser.list.chosen(), self.workspace.current
        if tab and tab.accepted_types and all(entry.type in tab.accepted_types for entry in chosen):
            tab.add([entry.path for entry in chosen])
        else:
            self.open()

    def open(self) -> None:
        chosen = self.browser.list.chosen()
        if len(chosen) <= _MAX_NAMED or dialogs.confirm(
            self.browser, tr("Open {count} tabs?", count=len(chosen)), "", Answer.OPEN
        ):
            for entry in chosen:
                self.workspace.open(entry.path)

    def import_file(self, path: Path | None = None) -> None:
        """Imports creatures, a pack or a map. A map joins the encounter in front, if any."""
        from designer.gui.library import import_dialog, pack_dialog  # the readers are slow to load
        from designer.gui.maps import map_files

        library = self.watcher.library
        if not (path := path or import_dialog.choose_file(self.browser)):
            return
        if path.suffix.lower() == packs.SUFFIX:
            if adventure := pack_dialog.open_pack(self.browser, self.watcher, path):
                self.watcher.look()
                self.workspace.open(adventure)
            return
        if not map_files.is_importable(path):
            self._after_import(import_dialog.import_file(self.browser, library, path))
            return
        with dialogs.showing_errors(self.browser):
            if imported := map_files.import_map(self.browser, path, library.folder):
                self._show_map(*imported)

    def _show_map(self, stored: StoredRecord, notes: list[str]) -> None:
        self.watcher.look()
        self.workspace.said.emit(tr("Saved {path}", path=stored.path))
        if (tab := self.workspace.current) and "map" in tab.accepted_types:
            tab.add([stored.path])
        else:
            self.workspace.open(stored.path)
        if notes and (tab := self.workspace.current):
            tab.show_notice("\n".join(notes), {tr("OK"): tab.setFocus})

    def paste(self) -> None:
        """Imports the clipboard.

        The creature joins the current encounter or adventure, in its game.
        """
        from designer.gui.library.import_dialog import import_pasted

        tab = self.workspace.current
        into = tab if tab and "creature" in tab.accepted_types else None
        as_sage = bool(into and into.document.record.system == System.SAGE)
        self._after_import(import_pasted(self.browser, self.watcher.library, as_sage), into)

    def _after_import(self, result: "SaveResult | None", into: Tab | None = None) -> None:
        self.watcher.look()
        if not result:
            return
        message = tr_plural(
            "Imported {count} creature", "Imported {count} creatures", len(result.written)
        )
        if kept := len(result.skipped) + len(result.unchanged):
            message = tr("{message}; {kept} already there", message=message, kept=kept)
        self.workspace.said.emit(message)
        if into and len(paths := [*result.written, *result.skipped, *result.unchanged]) == 1:
            into.add(paths)
        elif len(result.written) == 1:
            self.workspace.open(result.written[0])

    def duplicate(self) -> None:
        library, chosen = self.watcher.library, self.browser.list.chosen()
        work = partial(file_actions.duplicate, library, [entry.path for entry in chosen])
        if copies := wait_for(self.browser, tr("Duplicating…"), work):
            self.workspace.said.emit(
                tr("Made {names}.", names=_quoted_names([stored.record.name for stored in copies]))
            )
            for stored in copies[:_MAX_NAMED]:
                self.workspace.add(stored.record, stored).focus_name()
        self.watcher.look()

    def make_variant(self) -> None:
        with dialogs.showing_errors(self.browser):
            if not (chosen := creatures_in(self.browser.list.chosen())):
                raise InputError(tr("Choose a creature in the library first."))
            self._open_variant(chosen[0].path, chosen[0].name, chosen[0].system)

    def make_variant_of(self, tab: Tab) -> None:
        with dialogs.showing_errors(tab):
            if not (stored := tab.document.stored):
                raise InputError(tr("Save this creature first: a variant follows its file."))
            self._open_variant(stored.path, stored.record.name, stored.record.system)

    def _open_variant(self, base: Path, name: str, system: str) -> None:
        values = {"name": tr("{name} variant", name=name[:190]), "system": system}
        variant = records.from_data(values | {"based_on": self.watcher.library.reference_to(base)})
        self.workspace.add(variant).focus_name()

    def rename(self) -> None:
        with dialogs.showing_errors(self.browser):
            entry = self._own_selection(
                tr("What ships with the app cannot be renamed. Duplicate it to get your own.")
            )[0]
            name, agreed = QInputDialog.getText(
                self.browser, tr("Rename"), tr("New name"), text=entry.name
            )
            if agreed and name != entry.name:
                work = partial(renaming.rename, self.watcher.library, entry.path, name)
                if renamed := wait_for(self.browser, tr("Renaming…"), work):
                    self.workspace.follow(renamed)
        self.watcher.look()

    def delete(self) -> None:
        with dialogs.showing_errors(self.browser):
            chosen = self._own_selection(
                tr("What ships with the app cannot be deleted. Duplicate it to get your own.")
            )
            others = [e for e in self.watcher.entries if e.uses and e not in chosen]
            users, lost = dict[str, str](), list(chosen)
            for entry in lost:  # the list grows: a broken variant breaks its own users too
                for user in renaming.users_of(self.watcher.library, entry.path, others):
                    lost += [] if user.file in users or user.type in PLAYED_TYPES else [user]
                    users[user.file] = user.name
            are_fights = all(e.type == "encounter" for e in others if e.file in users)
            warning = _broken_files_warning(list(users.values()), are_fights)
            question = tr(
                "Move {names} to the trash?", names=_quoted_names([entry.name for entry in chosen])
            )
            detail = warning if users else ""
            if dialogs.confirm(self.browser, question, detail, Answer.TRASH, risky=bool(users)):
                paths = [entry.path for entry in chosen]
                tabs = [
                    tab
                    for path in paths
                    for tab in self.workspace.tabs_on(path)
                    if not tab.document.dirty
                ]
                if wait_for(
                    self.browser, tr("Moving to the trash…"), partial(file_actions.trash, paths)
                ):
                    for tab in tabs:
                        tab.document.saved_record = tab.document.record
                        self.workspace.close_tab(tab)
        self.watcher.look()

    def _own_selection(self, if_shipped: str) -> list[Entry]:
        """The selected files that are the user's own. `if_shipped` is the error if none is."""
        chosen = self.browser.list.chosen()
        if not chosen:
            raise InputError(tr("Choose something in the library first."))
        if not (own := [entry for entry in chosen if not entry.is_shipped]):
            raise InputError(if_shipped)
        return own


def _quoted_names(names: list[str]) -> str:
    return shortened_list([tr("“{name}”", name=name) for name in names], _MAX_NAMED)


def _broken_files_warning(names: list[str], are_encounters: bool) -> str:
    if are_encounters:
        return tr_plural(
            "{count} encounter will stop working without it: {names}.",
            "{count} encounters will stop working without it: {names}.",
            len(names),
            names=_quoted_names(names),
        )
    return tr_plural(
        "{count} file will stop working without it: {names}.",
        "{count} files will stop working without it: {names}.",
        len(names),
        names=_quoted_names(names),
    )
