"""Printing, exporting and copying, of the tab in front or of files in the library."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication, QImage

from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export import formats
from designer.export.options import remembered
from designer.export.selection import without_repeated_summons
from designer.export.subjects import Printable, printables_in, printables_of
from designer.export.synopses import Synopsis, synopses_of
from designer.gui.common import dialogs
from designer.gui.common.jobs import wait_for
from designer.gui.library.browser import Browser
from designer.gui.printing.scope import Scope
from designer.gui.shell.workspace import Workspace
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.progress import Progress, map_with_progress, sub_progress
from designer.model.record import PLAYED
from designer.storage import disk, records
from designer.storage.adventures import resolve_adventure, resolve_stored_adventure
from designer.storage.index import Entry
from designer.storage.lookup import Library


class Sharing:
    def __init__(self, browser: Browser, workspace: Workspace, game: Callable[[], str]) -> None:
        self.browser, self.workspace = browser, workspace
        self.game = game  # to export and copy in

    def scopes(self, selection_first: bool) -> dict[str, Scope]:
        watcher, tab, found = self.workspace.watcher, self.workspace.current, dict[str, Scope]()
        if tab:
            library, record, folder = tab.document.library, tab.document.record, tab.document.folder
            found[record.name] = Scope(
                lambda _: printables_of(library, record, folder, for_table=True),
                lambda: (
                    [library.resolve_encounter(record, folder)]
                    if isinstance(record, Encounter)
                    else []
                ),
                partial(synopses_of, library, record, folder),
                partial(resolve_adventure, library, record, folder)
                if isinstance(record, Adventure)
                else None,
            )
        for name, entries in (
            ("Chosen in the library", self.browser.list.chosen()),
            ("My library", [entry for entry in watcher.entries if not entry.is_shipped]),
            ("All that is listed", self.browser.list.entries),
        ):
            whole = [entry for entry in entries if not entry.error]
            fights = [entry for entry in whole if entry.type == "encounter"]
            # Unless they were chosen, encounters give no cards: their creatures would come twice.
            cards = (
                whole if name.startswith("Chosen") else [e for e in whole if e.type not in PLAYED]
            )
            if whole:
                found[f"{name} ({len(whole):,})"] = Scope(
                    partial(_subjects, watcher.library, cards or whole),
                    partial(_encounters, watcher.library, fights),
                    partial(_synopses, watcher.library, [e for e in whole if e.type in PLAYED]),
                    partial(_adventure, watcher.library, whole[0])
                    if [e.type for e in whole] == ["adventure"]
                    else None,
                )
        if not found:
            raise InputError("There is nothing here yet. Open or choose a creature first.")
        return dict(
            sorted(
                found.items(),
                key=lambda pair: not (selection_first and pair[0].startswith("Chosen")),
            )
        )

    def print(self, selection: bool = False) -> None:
        from designer.gui.printing.print_dialog import PrintDialog

        with dialogs.reporting(self.workspace):
            folder = self.workspace.watcher.library.folder
            dialog = PrintDialog(self.workspace.window(), folder, self.scopes(selection))
            dialog.exec()
            dialog.deleteLater()

    def export(self, name: str, selection: bool = False) -> None:
        title, suffix = formats.FORMATS[name]
        with dialogs.reporting(self.workspace):
            what, scope = next(iter(self.scopes(selection).items()))
            stem = "creatures" if selection else disk.file_stem(what)
            path = dialogs.file_to_write(self.workspace, f"Export as {title}", stem + suffix)
            if path and (made := self._made(name, scope)):
                disk.write_bytes(path, made.data)
                self._done(f"Exported {path}", made)

    def copy(self, name: str, selection: bool = False) -> None:
        with dialogs.reporting(self.workspace):
            if made := self._made(name, next(iter(self.scopes(selection).values()))):
                if name == "png":
                    QGuiApplication.clipboard().setImage(QImage.fromData(made.data))
                else:
                    QGuiApplication.clipboard().setText(made.data.decode("utf-8-sig"))
                self._done(f"Copied as {formats.FORMATS[name][0]}", made)

    def _made(self, name: str, scope: Scope) -> formats.Exported | None:
        options, folder = (
            with_values(remembered(), game=self.game(), backs="none"),
            self.workspace.watcher.library.folder,
        )
        return wait_for(
            self.workspace,
            "Exporting…",
            lambda progress: formats.export(
                name,
                scope.printables(sub_progress(progress, 0, 0.4)),
                options,
                folder,
                sub_progress(progress, 0.4, 1),
                scope.synopses,
            ),
        )

    def _done(self, message: str, made: formats.Exported) -> None:
        self.workspace.said.emit(message)
        if made.warnings:
            dialogs.tell(self.workspace, "\n".join([f"{message}, but:", *made.warnings]))


def _subjects(library: Library, entries: list[Entry], progress: Progress) -> list[Printable]:
    found = map_with_progress(
        lambda entry: printables_in(library, records.load(entry.path), True), entries, progress
    )
    return without_repeated_summons([*dict.fromkeys(one for own in found for one in own)])


def _synopses(library: Library, entries: list[Entry]) -> list[Synopsis]:
    loaded = (records.load(entry.path) for entry in entries)
    return [
        one
        for map_with_progress in loaded
        for one in synopses_of(library, map_with_progress.record, map_with_progress.path.parent)
    ]


def _encounters(library: Library, entries: list[Entry]) -> list[ResolvedEncounter]:
    return [library.resolve_stored_encounter(records.load(entry.path)) for entry in entries]


def _adventure(library: Library, entry: Entry) -> ResolvedAdventure:
    return resolve_stored_adventure(library, records.load(entry.path))
