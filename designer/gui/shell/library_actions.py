"""What can be done to the files chosen in the browser."""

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
from designer.model.errors import InputError, abridged, counted
from designer.model.record import PLAYED, System
from designer.storage import file_actions, records, renaming
from designer.storage.index import Entry, creatures_in

if TYPE_CHECKING:
    from designer.storage.importers.saving import Saved

_MAX_NAMED = 8


class LibraryActions:
    def __init__(self, browser: Browser, workspace: Workspace) -> None:
        self.browser, self.workspace, self.watcher = browser, workspace, workspace.watcher

    def take(self) -> None:
        """They join the encounter or adventure in front, if it takes them. Otherwise they open."""
        chosen, tab = self.browser.list.chosen(), self.workspace.current
        if tab and tab.takes and all(entry.type in tab.takes for entry in chosen):
            tab.add([entry.path for entry in chosen])
        else:
            self.open()

    def open(self) -> None:
        chosen = self.browser.list.chosen()
        if len(chosen) <= _MAX_NAMED or dialogs.confirm(
            self.browser, f"Open {len(chosen)} tabs?", "", Answer.OPEN
        ):
            for entry in chosen:
                self.workspace.open(entry.path)

    def import_file(self, path: Path | None = None) -> None:
        from designer.gui.library.import_dialog import import_file  # its readers are slow to load

        self._after_import(import_file(self.browser, self.watcher.library, path))

    def paste(self) -> None:
        """A block pasted into an encounter or an adventure joins it. In SAGE it is converted."""
        from designer.gui.library.import_dialog import import_pasted

        tab = self.workspace.current
        into = tab if tab and "creature" in tab.takes else None
        as_sage = bool(into and into.document.record.system == System.SAGE)
        self._after_import(import_pasted(self.browser, self.watcher.library, as_sage), into)

    def _after_import(self, done: "Saved | None", into: Tab | None = None) -> None:
        self.watcher.look()
        if not done:
            return
        kept = len(done.skipped) + len(done.unchanged)
        there = f"; {kept} already there" if kept else ""
        self.workspace.said.emit(f"Imported {counted(len(done.written), 'creature')}{there}")
        if into and len(paths := [*done.written, *done.skipped, *done.unchanged]) == 1:
            into.add(paths)
        elif len(done.written) == 1:
            self.workspace.open(done.written[0])

    def duplicate(self) -> None:
        library, chosen = self.watcher.library, self.browser.list.chosen()
        work = partial(file_actions.duplicate, library, [entry.path for entry in chosen])
        if made := wait_for(self.browser, "Duplicating…", work):
            self.workspace.said.emit(f"Made {_named([stored.record.name for stored in made])}.")
            for stored in made[:_MAX_NAMED]:
                self.workspace.add(stored.record, stored).focus_name()
        self.watcher.look()

    def make_variant(self) -> None:
        with dialogs.reporting(self.browser):
            if not (chosen := creatures_in(self.browser.list.chosen())):
                raise InputError("Choose a creature in the library first.")
            self._open_variant(chosen[0].path, chosen[0].name, chosen[0].system)

    def make_variant_of(self, tab: Tab) -> None:
        with dialogs.reporting(tab):
            if not (stored := tab.document.stored):
                raise InputError("Save this creature first: a variant follows its file.")
            self._open_variant(stored.path, stored.record.name, stored.record.system)

    def _open_variant(self, base: Path, name: str, system: str) -> None:
        values = {"name": f"{name[:190]} variant", "system": system}
        variant = records.from_data(values | {"based_on": self.watcher.library.reference_to(base)})
        self.workspace.add(variant).focus_name()

    def rename(self) -> None:
        with dialogs.reporting(self.browser):
            entry = self._own("renamed")[0]
            name, agreed = QInputDialog.getText(self.browser, "Rename", "New name", text=entry.name)
            if agreed and name != entry.name:
                work = partial(renaming.rename, self.watcher.library, entry.path, name)
                if renamed := wait_for(self.browser, "Renaming…", work):
                    self.workspace.follow(renamed)
        self.watcher.look()

    def delete(self) -> None:
        with dialogs.reporting(self.browser):
            chosen = self._own("deleted")
            others = [e for e in self.watcher.entries if e.uses and e not in chosen]
            users, lost = dict[str, str](), list(chosen)
            for entry in lost:  # which grows, since what needs a variant or a summoner is lost too
                for user in renaming.users_of(self.watcher.library, entry.path, others):
                    lost += [] if user.file in users or user.type in PLAYED else [user]
                    users[user.file] = user.name
            are_fights = all(e.type == "encounter" for e in others if e.file in users)
            noun = "encounter" if are_fights else "file"
            warning = f"{counted(len(users), noun)} will stop working without it: "
            warning += f"{_named(list(users.values()))}."
            question = f"Move {_named([entry.name for entry in chosen])} to the trash?"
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
                    self.browser, "Moving to the trash…", partial(file_actions.trash, paths)
                ):
                    for tab in tabs:
                        tab.document.safe = tab.document.record
                        self.workspace.close_tab(tab)
        self.watcher.look()

    def _own(self, done: str) -> list[Entry]:
        chosen = self.browser.list.chosen()
        if not chosen:
            raise InputError("Choose something in the library first.")
        if not (own := [entry for entry in chosen if not entry.is_shipped]):
            raise InputError(
                f"What ships with the app cannot be {done}. Duplicate it to get your own."
            )
        return own


def _named(names: list[str]) -> str:
    return abridged([f"“{name}”" for name in names], _MAX_NAMED)
