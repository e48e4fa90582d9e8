"""The open tabs, which are kept in step with their files."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QApplication, QTabBar, QTabWidget

from designer.analysis.rating_names import Rating
from designer.gui.common import dialogs, style, widgets
from designer.gui.common.dialogs import Answer
from designer.gui.common.jobs import wait_for
from designer.gui.forms.creature_tab import CreatureTab
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.shell.recovery import Drafts
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.record import Record
from designer.storage import disk, preferences, records, renaming, settings
from designer.storage.changes import FileConflict
from designer.storage.records import StoredRecord

_MAX_TITLE_LENGTH = 28


def _tab_for(kind: str) -> type[Tab]:
    """The tab class for a type of record. Each is imported when first needed, for a quick start."""
    if kind == "creature":
        return CreatureTab
    if kind == "party":
        from designer.gui.party.party_tab import PartyTab

        return PartyTab
    if kind == "map":
        from designer.gui.maps.map_tab import MapTab

        return MapTab
    if kind == "fight":
        from designer.gui.tracker.fight_tab import FightTab

        return FightTab
    from designer.gui.adventure.adventure_tab import AdventureTab
    from designer.gui.encounter.encounter_tab import EncounterTab

    return EncounterTab if kind == "encounter" else AdventureTab


class Workspace(QTabWidget):
    said = Signal(str)
    printing = Signal()
    converting = Signal()
    running = Signal()
    fitting = Signal()
    setting_a_fight = Signal()
    building = Signal(object)
    made = Signal(str)  # the type of a record of the user's own, when its tab opens

    def __init__(self, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.watcher, self.history, self.drafts = watcher, QUndoGroup(self), Drafts(self)
        self._noticed: dict[Tab, str] = {}
        self._remembered: list[str] | None = None
        self.setAccessibleName(tr("Open files"))
        self.setDocumentMode(True)
        self.setMovable(True)
        self.currentChanged.connect(self._update_titles)
        watcher.looked.connect(self.check_files)
        watcher.looked.connect(self.remember_tabs)

    @property
    def current(self) -> Tab | None:
        widget = self.currentWidget()
        return widget if isinstance(widget, Tab) else None

    def tabs(self) -> list[Tab]:
        return [tab for index in range(self.count()) if isinstance(tab := self.widget(index), Tab)]

    def tabs_on(self, path: Path) -> Iterator[Tab]:
        return (
            t
            for t in self.tabs()
            if t.document.stored and t.document.stored.path.resolve() == path.resolve()
        )

    def open(self, path: Path) -> None:
        if tab := next(self.tabs_on(path), None):
            self.setCurrentWidget(tab)
            return
        with dialogs.showing_errors(self):
            stored = records.load(path.absolute())
            self.add(stored.record, stored)

    def add(self, record: Record, stored: StoredRecord | None = None, **for_tab: Any) -> Tab:
        document = Document(self.watcher.library, record, stored)
        tab = _tab_for(record.type)(document, self.watcher, **for_tab)
        self.history.addStack(tab.undo_stack)
        if not tab.saves_itself:
            self.drafts.guard(document)
        document.file_changed.connect(self.remember_tabs)
        document.changed.connect(self._update_titles)
        document.file_changed.connect(self._update_titles)
        tab.printing.connect(self.printing)
        tab.opening.connect(self.open)
        tab.saving.connect(partial(self.save, tab))
        tab.saving_as.connect(partial(self.save_as, tab))
        tab.running.connect(self.running)
        tab.rebalancing.connect(self._rebalance)
        tab.converting.connect(self.converting)
        tab.fitting.connect(self.fitting)
        tab.building.connect(self.building)
        tab.setting_a_fight.connect(self.setting_a_fight)
        self.setCurrentIndex(self.addTab(tab, ""))
        if tab.icon:
            self.setTabIcon(self.indexOf(tab), style.icon(tab.icon))
        closer = widgets.tool_button("close", tr("Close this tab"), partial(self.close_tab, tab))
        closer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabBar().setTabButton(self.indexOf(tab), QTabBar.ButtonPosition.RightSide, closer)
        self._update_titles()
        if document.path or not stored:
            self.made.emit(record.type)
        if stored and stored.warnings:
            tab.show_notice("\n".join(map(str, stored.warnings[:3])), {tr("OK"): tab.setFocus})
        return tab

    def save(self, tab: Tab) -> bool:
        document = tab.document
        with dialogs.showing_errors(self):
            if tab.saves_itself:
                tab.save_to(None)
                return self._saved(tab)
            try:
                saved = self._write(document, force=False)
            except FileConflict:
                answer = dialogs.ask(
                    self,
                    tr(
                        "“{name}” has changed on disk since you opened it.",
                        name=document.record.name,
                    ),
                    tr("Save your version as another file, or replace the one on disk?"),
                    *(Answer.SAVE_AS, Answer.REPLACE, Answer.CANCEL),
                )
                if answer is not Answer.REPLACE:
                    return answer is not Answer.CANCEL and self.save_as(tab)
                saved = self._write(document, force=True)
            return saved and self._saved(tab)
        return False

    def follow(self, renamed: renaming.Renamed) -> None:
        for tab in self.tabs():
            tab.document.follow_rename(renamed)

    def _rebalance(self, path: Path, target: Rating) -> None:
        self.open(path)
        if tab := next(self.tabs_on(path), None):
            tab.rebalance_to(target)

    def _write(self, document: Document, force: bool) -> bool:
        stored = document.stored
        if not (
            document.path and stored and renaming.changed_heroes(stored.record, document.record)
        ):
            document.save(force)
            return True
        if not force:
            records.bytes_of(stored)  # raises any conflict here, where the user can be asked
        work = partial(renaming.save_party, document.library, document.record, stored, force)
        if renamed := wait_for(self, tr("Saving…"), work):
            document.adopt_file(renamed.stored)
            self.follow(renamed)
        return bool(renamed)

    def save_as(self, tab: Tab) -> bool:
        document = tab.document
        with dialogs.showing_errors(self):
            disk.make_folder(document.folder)
            name = disk.free_path(document.folder, document.record.name).name
            if path := dialogs.file_to_write(self, mark("Save as"), name, document.folder):
                (tab.save_to if tab.saves_itself else document.save_as)(path)
                return self._saved(tab)
        return False

    def may_close(self, tab: Tab) -> bool:
        if not tab.document.dirty:
            return True
        self.setCurrentWidget(tab)
        question = tr("Save your changes to “{name}”?", name=tab.document.record.name)
        answer = dialogs.ask(self, question, "", Answer.SAVE, Answer.DONT_SAVE, Answer.CANCEL)
        return self.save(tab) if answer is Answer.SAVE else answer is not Answer.CANCEL

    def close_tab(self, tab: Tab) -> None:
        if self.may_close(tab):
            self.drafts.release(tab.document)
            self._noticed.pop(tab, None)
            self.removeTab(self.indexOf(tab))
            tab.deleteLater()

    def remember_tabs(self) -> None:
        paths = [str(tab.document.stored.path) for tab in self.tabs() if tab.document.stored]
        if paths != self._remembered:
            self._remembered = paths
            settings.remember("window", {"open": paths})

    def check_files(self) -> None:
        """Reloads files that changed on disk, or warns if reloading would lose edits."""
        if QApplication.activeModalWidget():
            return  # a rename may be half way between its files and these tabs
        for tab in self.tabs():
            document = tab.document
            if not (document.path and document.stored):
                continue
            try:
                if records.read_text(document.path) == document.stored.text:
                    if self._noticed.pop(tab, None):
                        tab.notice.hide()
                        document.adopt_file(document.stored, document.record)
                    continue
                on_disk = records.load(document.path)
                if type(on_disk.record) is not type(document.record):
                    raise disk.refuse(document.path, tr("it now holds another kind of record"))
            except InputError as error:
                if self._is_new_notice(tab, str(error)):
                    document.mark_file_missing()
                    tab.show_notice(
                        tr(
                            "{error}\nWhat you see here is kept until you save or close it.",
                            error=error,
                        ),
                        {tr("OK"): tab.setFocus},
                    )
                continue
            if not document.edited or on_disk.record == document.record:
                self._reload(tab, on_disk)
            elif self._is_new_notice(tab, on_disk.text):
                tab.show_notice(
                    tr("This file has changed on disk, and you have unsaved edits."),
                    {
                        tr("Load theirs"): partial(self._reload, tab, on_disk),
                        tr("Save mine as…"): partial(self.save_as, tab),
                        tr("Keep editing"): tab.setFocus,
                    },
                )

    def _is_new_notice(self, tab: Tab, notice: str) -> bool:
        known, self._noticed[tab] = self._noticed.get(tab), notice
        return known != notice

    def _reload(self, tab: Tab, on_disk: StoredRecord) -> None:
        tab.document.adopt_file(on_disk)
        self._clear_notice(
            tab,
            tr(
                "Loaded {name}, which changed on disk. Undo brings back what was here.",
                name=on_disk.path.name,
            ),
        )

    def _saved(self, tab: Tab) -> bool:
        self._clear_notice(tab, tr("Saved {path}", path=tab.document.path))
        self.watcher.look()
        document, library = tab.document, self.watcher.library
        if document.record.type == "party" and document.path:
            preferences.remember_party(
                library, document.record.system, library.reference_to(document.path)
            )
        if errors := tab.errors():
            self.said.emit(tr("Saved, but not this. {error}", error=errors[0]))
        return True

    def _clear_notice(self, tab: Tab, message: str) -> None:
        self._noticed.pop(tab, None)
        tab.notice.hide()
        self.said.emit(message)

    def _update_titles(self) -> None:
        for index, tab in enumerate(self.tabs()):
            name, stored = tab.document.record.name, tab.document.stored
            short = name if len(name) <= _MAX_TITLE_LENGTH else name[: _MAX_TITLE_LENGTH - 1] + "…"
            if self.tabText(index) != (
                title := widgets.escape_ampersands(short) + (" •" if tab.document.dirty else "")
            ):
                self.setTabText(index, title)
            self.setTabToolTip(
                index, widgets.tooltip(str(stored.path) if stored else tr("Not saved yet"))
            )
        if self.current:
            self.history.setActiveStack(self.current.undo_stack)
