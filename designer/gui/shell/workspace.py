"""The open tabs, and keeping each one true to its file."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QApplication, QTabBar, QTabWidget

from designer.analysis.rating_names import Rating
from designer.gui.common import dialogs, widgets
from designer.gui.common.dialogs import Answer
from designer.gui.common.jobs import wait_for
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import CreatureTab, Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.shell.recovery import Drafts
from designer.model.errors import InputError
from designer.model.record import Record
from designer.storage import disk, records, renaming, settings
from designer.storage.changes import FileConflict
from designer.storage.records import StoredRecord

_LONGEST_TITLE = 28


def _tab_for(kind: str) -> type[Tab]:
    """Each is loaded only when first needed, to keep the start quick."""
    if kind == "creature":
        return CreatureTab
    if kind == "party":
        from designer.gui.party.party_tab import PartyTab

        return PartyTab
    from designer.gui.adventure.adventure_tab import AdventureTab
    from designer.gui.encounter.encounter_tab import EncounterTab

    return EncounterTab if kind == "encounter" else AdventureTab


class Workspace(QTabWidget):
    said = Signal(str)
    printing = Signal()
    converting = Signal()

    def __init__(self, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.watcher, self.history, self.drafts = watcher, QUndoGroup(self), Drafts(self)
        self._noticed: dict[Tab, str] = {}
        self._remembered: list[str] | None = None
        self.setAccessibleName("Open files")
        self.setDocumentMode(True)
        self.setMovable(True)
        self.currentChanged.connect(self._retitle)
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
        with dialogs.reporting(self):
            stored = records.load(path.absolute())
            self.add(stored.record, stored)

    def add(self, record: Record, stored: StoredRecord | None = None) -> Tab:
        document = Document(self.watcher.library, record, stored)
        tab = _tab_for(record.type)(document, self.watcher)
        self.history.addStack(document.history)
        self.drafts.guard(document)
        document.changed.connect(self._retitle)
        document.filed.connect(self._retitle)
        tab.printing.connect(self.printing)
        tab.opening.connect(self.open)
        tab.saving.connect(partial(self.save, tab))
        tab.rebalancing.connect(self._rebalance)
        tab.converting.connect(self.converting)
        self.setCurrentIndex(self.addTab(tab, ""))
        closer = widgets.tool("close", "Close this tab", partial(self.close_tab, tab))
        closer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabBar().setTabButton(self.indexOf(tab), QTabBar.ButtonPosition.RightSide, closer)
        self._retitle()
        if stored and stored.doubts:
            tab.announce("\n".join(map(str, stored.doubts[:3])), {"OK": tab.setFocus})
        return tab

    def save(self, tab: Tab) -> bool:
        document = tab.document
        with dialogs.reporting(self):
            try:
                saved = self._write(document, force=False)
            except FileConflict:
                answer = dialogs.ask(
                    self,
                    f"“{document.record.name}” has changed on disk since you opened it.",
                    "Save your version as another file, or replace the one on disk?",
                    *(Answer.SAVE_AS, Answer.REPLACE, Answer.CANCEL),
                )
                if answer is not Answer.REPLACE:
                    return answer is not Answer.CANCEL and self.save_as(tab)
                saved = self._write(document, force=True)
            return saved and self._saved(tab)
        return False

    def follow(self, renamed: renaming.Renamed) -> None:
        for tab in self.tabs():
            tab.document.follow(renamed)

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
            records.bytes_of(stored)  # here, so that a clash gets its question
        work = partial(renaming.save_party, document.library, document.record, stored, force)
        if renamed := wait_for(self, "Saving…", work):
            document.adopt(renamed.stored)
            self.follow(renamed)
        return bool(renamed)

    def save_as(self, tab: Tab) -> bool:
        document = tab.document
        with dialogs.reporting(self):
            disk.make_folder(document.folder)
            name = disk.free_path(document.folder, document.record.name).name
            if path := dialogs.file_to_write(self, "Save as", name, document.folder):
                document.save_as(path)
                return self._saved(tab)
        return False

    def may_close(self, tab: Tab) -> bool:
        if not tab.document.dirty:
            return True
        self.setCurrentWidget(tab)
        question = f"Save your changes to “{tab.document.record.name}”?"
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
        """A file changed outside is taken up, unless that would lose edits."""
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
                        document.adopt(document.stored, document.record)
                    continue
                theirs = records.load(document.path)
                if type(theirs.record) is not type(document.record):
                    raise disk.refuse(document.path, "it now holds another kind of record")
            except InputError as refusal:
                if self._is_news(tab, str(refusal)):
                    document.orphan()
                    tab.announce(
                        f"{refusal}\nWhat you see here is kept until you save or close it.",
                        {"OK": tab.setFocus},
                    )
                continue
            if not document.edited or theirs.record == document.record:
                self._take(tab, theirs)
            elif self._is_news(tab, theirs.text):
                tab.announce(
                    "This file has changed on disk, and you have unsaved edits.",
                    {
                        "Load theirs": partial(self._take, tab, theirs),
                        "Save mine as…": partial(self.save_as, tab),
                        "Keep editing": tab.setFocus,
                    },
                )

    def _is_news(self, tab: Tab, news: str) -> bool:
        known, self._noticed[tab] = self._noticed.get(tab), news
        return known != news

    def _take(self, tab: Tab, theirs: StoredRecord) -> None:
        tab.document.adopt(theirs)
        self._settled(
            tab,
            f"Loaded {theirs.path.name}, which changed on disk. Undo brings back what was here.",
        )

    def _saved(self, tab: Tab) -> bool:
        self._settled(tab, f"Saved {tab.document.path}")
        self.watcher.look()
        if errors := tab.errors():
            self.said.emit(f"Saved, but not this. {errors[0]}")
        return True

    def _settled(self, tab: Tab, message: str) -> None:
        self._noticed.pop(tab, None)
        tab.notice.hide()
        self.said.emit(message)

    def _retitle(self) -> None:
        for index, tab in enumerate(self.tabs()):
            name, stored = tab.document.record.name, tab.document.stored
            short = name if len(name) <= _LONGEST_TITLE else name[: _LONGEST_TITLE - 1] + "…"
            if self.tabText(index) != (
                title := widgets.unmnemonic(short) + (" •" if tab.document.dirty else "")
            ):
                self.setTabText(index, title)
            self.setTabToolTip(index, widgets.tip(str(stored.path) if stored else "Not saved yet"))
        if self.current:
            self.history.setActiveStack(self.current.document.history)
