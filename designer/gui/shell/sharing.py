"""Prints, exports and copies the current tab or files of the library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication, QImage

from designer.encounter.maps import Map
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export import formats
from designer.export.format_names import FORMATS
from designer.export.options import remembered
from designer.export.printables import Printable, printables_in, printables_of
from designer.export.selection import without_repeated_summons
from designer.export.synopses import Synopsis, synopses_of
from designer.gui.common import dialogs
from designer.gui.common.jobs import wait_for
from designer.gui.forms.document import Document
from designer.gui.library.browser import Browser
from designer.gui.printing.scope import Scope
from designer.gui.shell.workspace import Workspace
from designer.i18n import mark, number, tr
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.progress import Progress, map_with_progress, sub_progress
from designer.model.record import PLAYED_TYPES
from designer.storage import disk, packs, records
from designer.storage.adventures import resolve_adventure, resolve_stored_adventure
from designer.storage.index import Entry
from designer.storage.lookup import Library, with_whole_path


class Sharing:
    def __init__(self, browser: Browser, workspace: Workspace, game: Callable[[], str]) -> None:
        self.browser, self.workspace = browser, workspace
        self.game = game  # to export and copy in

    def scopes(self, selection_first: bool) -> dict[str, Scope]:
        """The sets of things that can be printed or exported, by label.

        The first is the default.
        """
        watcher, tab, scopes = self.workspace.watcher, self.workspace.current, dict[str, Scope]()
        if tab and tab.document.record.type != "fight":
            scopes[tab.document.record.name] = _scope_of(tab.document)
        selected = ""
        for label, entries, is_selection in (
            (mark("Chosen in the library ({count})"), self.browser.list.chosen(), True),
            (mark("My library ({count})"), [e for e in watcher.entries if not e.is_shipped], False),
            (mark("All that is listed ({count})"), self.browser.list.entries, False),
        ):
            usable = [entry for entry in entries if entry.type not in ("", "fight")]
            fights = [entry for entry in usable if entry.type == "encounter"]
            # Unless they were chosen, encounters give no cards: their creatures would come twice.
            cards = usable if is_selection else [e for e in usable if e.type not in PLAYED_TYPES]
            if usable:
                name = tr(label, count=number(len(usable)))
                selected = name if is_selection else selected
                scopes[name] = Scope(
                    partial(_printables, watcher.library, cards or usable),
                    partial(_encounters, watcher.library, fights),
                    partial(
                        _synopses, watcher.library, [e for e in usable if e.type in PLAYED_TYPES]
                    ),
                    partial(_adventure, watcher.library, usable[0])
                    if [e.type for e in usable] == ["adventure"]
                    else None,
                    partial(_map, usable[0]) if [e.type for e in usable] == ["map"] else None,
                )
        if not scopes:
            raise InputError(tr("There is nothing here yet. Open or choose a creature first."))
        return {selected: scopes[selected]} | scopes if selection_first and selected else scopes

    def print(self, selection: bool = False) -> None:
        from designer.gui.printing.print_dialog import PrintDialog

        with dialogs.showing_errors(self.workspace):
            folder = self.workspace.watcher.library.folder
            dialog = PrintDialog(self.workspace.window(), folder, self.scopes(selection))
            dialog.exec()
            dialog.deleteLater()

    def export(self, name: str, selection: bool = False) -> None:
        title, suffix = FORMATS[name]
        with dialogs.showing_errors(self.workspace):
            label, scope = next(iter(self.scopes(selection).items()))
            stem = "creatures" if selection else disk.file_stem(label)
            path = dialogs.file_to_write(
                self.workspace, mark("Export as {format}"), stem + suffix, format_name=title
            )
            if path and (exported := self._export(name, scope)):
                disk.write_bytes(path, exported.data)
                self._report(tr("Exported {path}", path=path), exported)

    def export_tokens(self, selection: bool = False) -> None:
        from designer.export.pdf.typesetter import Typesetter  # reportlab is slow to load
        from designer.export.round_tokens import round_tokens

        def write(scope: Scope, folder: Path, progress: Progress) -> formats.Exported:
            typesetter = Typesetter(remembered(), self.workspace.watcher.library.folder)
            printables = scope.printables(sub_progress(progress, 0, 0.2))
            for done, (name, png) in enumerate(round_tokens(typesetter, printables)):
                progress(0.2 + 0.8 * done / len(printables))
                disk.write_bytes(disk.free_path(folder, name, suffix=".png"), png)
            return formats.Exported(b"", typesetter.warnings())

        with dialogs.showing_errors(self.workspace):
            scope = next(iter(self.scopes(selection).values()))
            folder = dialogs.folder_to_write(self.workspace, mark("Choose a folder for the tokens"))
            if folder and (
                done := wait_for(self.workspace, tr("Exporting…"), partial(write, scope, folder))
            ):
                self._report(tr("Exported {path}", path=folder), done)

    def share(self) -> None:
        """Writes the tab in front as a pack, with all that it needs."""
        from designer.storage.packs.packing import pack
        from designer.text.packs import contents

        if not (tab := self.workspace.current):
            return
        document, name = tab.document, disk.file_stem(tab.document.record.name) + packs.SUFFIX
        stored, record = document.stored, document.record
        if stored and not document.edited:  # so that a shipped file goes as it was written
            record = (stored := records.load_as_written(stored.path)).record
        work = partial(pack, document.library, record, document.folder, stored)
        with dialogs.showing_errors(tab):
            path = dialogs.file_to_write(tab, mark("Share as one file"), name)
            if path and (packed := wait_for(tab, tr("Exporting…"), work)):
                disk.write_bytes(path, packed.data)
                held = contents(packed.records, packed.pictures)
                message = tr("Exported {path}, with {contents}", path=path, contents=held)
                self._report(message, formats.Exported(packed.data, packed.warnings))

    def copy(self, name: str, selection: bool = False) -> None:
        with dialogs.showing_errors(self.workspace):
            if exported := self._export(name, next(iter(self.scopes(selection).values()))):
                if name == "png":
                    QGuiApplication.clipboard().setImage(QImage.fromData(exported.data))
                else:
                    QGuiApplication.clipboard().setText(exported.data.decode("utf-8-sig"))
                self._report(tr("Copied as {format}", format=tr(FORMATS[name][0])), exported)

    def _export(self, name: str, scope: Scope) -> formats.Exported | None:
        options = with_values(remembered(), game=self.game(), backs="none")
        folder = self.workspace.watcher.library.folder

        def export(progress: Progress) -> formats.Exported:
            printables = scope.printables(sub_progress(progress, 0, 0.4))
            stage = sub_progress(progress, 0.4, 1)
            return formats.export(name, printables, options, folder, stage, scope.synopses)

        return wait_for(self.workspace, tr("Exporting…"), export)

    def _report(self, message: str, exported: formats.Exported) -> None:
        self.workspace.said.emit(message)
        if exported.warnings:
            dialogs.show_message(
                self.workspace,
                "\n".join([tr("{message}, but:", message=message), *exported.warnings]),
            )


def _scope_of(document: Document) -> Scope:
    library, folder, shown = document.library, document.folder, document.record
    stored = document.stored if not (document.path or document.edited) else None

    def record() -> Any:
        """A shipped file is read again, in the language of the printout."""
        return records.load(stored.path).record if stored else shown

    return Scope(
        lambda _: printables_of(library, record(), folder, for_table=True),
        lambda: [library.resolve_encounter(record(), folder)] if shown.type == "encounter" else [],
        lambda: synopses_of(library, record(), folder),
        (lambda: resolve_adventure(library, record(), folder))
        if shown.type == "adventure"
        else None,
        (lambda: with_whole_path(record(), folder)) if shown.type == "map" else None,
    )


def _printables(library: Library, entries: list[Entry], progress: Progress) -> list[Printable]:
    per_file = map_with_progress(
        lambda entry: printables_in(library, records.load(entry.path), True), entries, progress
    )
    return without_repeated_summons(
        [*dict.fromkeys(printable for own in per_file for printable in own)]
    )


def _synopses(library: Library, entries: list[Entry]) -> list[Synopsis]:
    loaded = (records.load(entry.path) for entry in entries)
    return [
        synopsis
        for stored in loaded
        for synopsis in synopses_of(library, stored.record, stored.path.parent)
    ]


def _encounters(library: Library, entries: list[Entry]) -> list[ResolvedEncounter]:
    return [library.resolve_stored_encounter(records.load(entry.path)) for entry in entries]


def _adventure(library: Library, entry: Entry) -> ResolvedAdventure:
    return resolve_stored_adventure(library, records.load(entry.path))


def _map(entry: Entry) -> Map:
    record = records.load(entry.path).record
    assert isinstance(record, Map)
    return with_whole_path(record, entry.path.parent)
