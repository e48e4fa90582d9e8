"""The main window: the library beside the open tabs."""

import os
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QCloseEvent, QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QMainWindow,
    QMessageBox,
    QSplitter,
    QStackedWidget,
)

from designer import __version__
from designer.analysis.handing_over import ALWAYS_TO_WORKERS
from designer.games.registry import GAMES, Creature
from designer.games.sage.models import SageCreature
from designer.gui.common import dialogs, focus, style, widgets
from designer.gui.common.dialogs import Answer
from designer.gui.common.jobs import Job
from designer.gui.forms.tabs import Tab
from designer.gui.library.browser import Browser
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.shell import association, welcome
from designer.gui.shell.creating import Creating
from designer.gui.shell.library_actions import LibraryActions
from designer.gui.shell.workspace import Workspace
from designer.i18n import and_list, in_language, language_named, mark, tr
from designer.model import shipped
from designer.model.errors import InputError
from designer.model.record import PLAYED_TYPES, Record
from designer.storage import disk, drafts, file_actions, preferences, records, settings
from designer.text.credits import ABOUT

if TYPE_CHECKING:
    from designer.gui.shell.sharing import Sharing


class Window(QMainWindow):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.look = settings.setting("window", "look", str) or "system"
        style.apply(self.look)
        self.setWindowTitle(settings.APP)
        self.setAcceptDrops(True)
        self.setWindowIcon(style.icon("dice-d20", style.GRADES["boss"]))
        self.watcher = LibraryWatcher(folder, self)
        self.browser, self.workspace = Browser(self.watcher), Workspace(self.watcher)
        self.library_actions = LibraryActions(self.browser, self.workspace)
        self.export_game = "own"
        self.creating = Creating(self.workspace)
        steps, others = self._main_jobs()
        self.start_here = welcome.StartHere(steps, others)
        self._question = welcome.game_question(self.watcher.show_games)
        self._empty = welcome.empty_workspace([*steps.values(), *others])
        self._stack = QStackedWidget()
        for page in (self._question, self._empty, self.workspace):
            self._stack.addWidget(page)
        self.splitter = QSplitter(childrenCollapsible=False)
        self.splitter.addWidget(self.browser)
        self.splitter.addWidget(
            widgets.container(widgets.column(self.start_here, self._stack, spacing=0))
        )
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setSizes([240, 1040])
        self.setCentralWidget(self.splitter)
        self._show_page()
        self.workspace.currentChanged.connect(self._show_page)
        self.watcher.games_changed.connect(self._take_games)
        self.workspace.made.connect(self.start_here.mark_done)
        self.workspace.running.connect(self.creating.fight)
        self.workspace.fitting.connect(self.creating.fit)
        self.workspace.building.connect(self.creating.encounter_with_creature)
        self.workspace.setting_a_fight.connect(self.creating.encounter_on_map)
        self.browser.designing.connect(self.creating.design)
        self.workspace.said.connect(lambda text: self.statusBar().showMessage(text, 12_000))
        self.workspace.printing.connect(lambda: self.sharing.print())
        self.workspace.converting.connect(self.convert)
        self.watcher.looked.connect(
            self._warn_if_not_compiled, Qt.ConnectionType.SingleShotConnection
        )
        self.watcher.looked.connect(self._show_notices)
        self.browser.list.taken.connect(self.library_actions.take)
        self.browser.list.opened.connect(self.library_actions.open)
        self.statusBar().showMessage(tr("Library: {folder}", folder=folder), 12_000)
        self.resize((self.screen().availableSize() - QSize(2, 30)).boundedTo(QSize(1360, 860)))
        self.restoreGeometry(self._saved_bytes("geometry"))
        self.splitter.restoreState(self._saved_bytes("splitter"))

    @cached_property
    def sharing(self) -> "Sharing":
        from designer.gui.shell.sharing import Sharing  # late: it loads the simulator

        return Sharing(self.browser, self.workspace, lambda: self.export_game)

    def _main_jobs(self) -> tuple[dict[str, welcome.MainJob], list[welcome.MainJob]]:
        """The steps from a creature to a print, and the other ways to start."""

        def open_sample() -> None:
            sample = GAMES[self.creating.usual_game].sample_adventure
            self.workspace.open(shipped.BESTIARY / f"{sample}.yaml")

        def print_something() -> None:
            if not self.workspace.current:
                open_sample()
            self.sharing.print()
            self.start_here.mark_done("print")

        job = welcome.MainJob
        steps = {
            "creature": job(tr("Design a creature"), "auto-fix", self.creating.design),
            "encounter": job(tr("Build an encounter"), "sword-cross", self.creating.encounter),
            "print": job(tr("Print it"), "printer", print_something),
        }
        return steps, [
            job(tr("Make a party"), "account-group", self.creating.party),
            job(tr("Open a sample adventure"), "map-legend", open_sample),
        ]

    def _show_page(self) -> None:
        """Shows the tabs. With none open, it asks for the game once, and then offers the jobs."""
        is_asking = not self.workspace.count() and not preferences.games_played()
        page = self._question if is_asking else self._empty
        self._stack.setCurrentWidget(self.workspace if self.workspace.count() else page)
        is_alone = bool((tab := self.workspace.current) and tab.wants_the_whole_window)
        self.browser.setHidden(is_asking or is_alone)
        self.start_here.show_unless_dismissed(bool(tab) and not is_alone)

    def _take_games(self) -> None:
        if self._stack.currentWidget() is self._question:
            sample = GAMES[self.watcher.games[0]].sample_creature
            self.workspace.open(shipped.BESTIARY / f"{sample}.yaml")

    def reopen(self) -> None:
        """Reopens the tabs that were open when the window last closed."""
        for path in map(Path, settings.setting("window", "open", list[str]) or []):
            with suppress(InputError):
                stored = records.load(path)
                self.workspace.add(stored.record, stored)

    def begin(self, given: Sequence[str]) -> None:
        ALWAYS_TO_WORKERS.set()
        for name in given:
            with dialogs.showing_errors(self):
                is_file = os.path.isfile(name)
                self.take_files([Path(name)] if is_file else self.watcher.library.expand(name)[:1])
        self._recover()

    def convert(self) -> None:
        """Opens a converted copy of the current record in a new tab."""
        from designer.convert.either_game import combatant_in
        from designer.convert.to_d20 import to_d20

        tab = self.workspace.current
        if tab and tab.document.record.type in PLAYED_TYPES:
            self._convert_fights(tab)
        elif tab and isinstance(source := tab.document.resolved, Creature):
            with dialogs.showing_errors(self):
                converted = (
                    to_d20(source)[0]
                    if isinstance(source, SageCreature)
                    else combatant_in("sage", source)
                )
                assert isinstance(converted, Creature)
                self._add_unsaved(converted, tab)

    def _convert_fights(self, tab: Tab) -> None:
        from designer.gui.encounter.builder_tab import BuilderTab

        if isinstance(tab, BuilderTab) and (proposal := tab.in_other_game()):
            new = self._add_unsaved(proposal.after.record, tab)
            assert isinstance(new, BuilderTab)
            new.show_conversion(proposal)

    def _add_unsaved(self, converted: Record, source: Tab) -> Tab:
        library = self.watcher.library
        tab = self.workspace.add(
            file_actions.moved(library, converted, source.document.folder, library.folder)
        )
        tab.document.mark_file_missing()
        return tab

    def list_miniatures(self) -> None:
        from designer.gui.encounter.limits_bar import list_miniatures

        list_miniatures(self, self.watcher)

    def on_tab(self, act: Callable[[Tab], object]) -> None:
        if self.workspace.current:
            act(self.workspace.current)

    def on_encounter(self, method: str) -> None:
        self.on_tab(lambda tab: getattr(tab, method)())

    def add_fight(self) -> None:
        """Adds a fight to the adventure, and moves to the search to choose its creatures."""
        self.on_encounter("add_fight")
        self.search()

    def next_tab(self, step: int) -> None:
        self.workspace.setCurrentIndex(
            (self.workspace.currentIndex() + step) % max(1, self.workspace.count())
        )

    def search(self) -> None:
        self.browser.show()
        self.browser.search.setFocus()
        self.browser.search.selectAll()

    def choose_files(self) -> None:
        for path in dialogs.files_to_open(
            self, mark("Open"), "YAML (*.yaml *.yml)", self.watcher.library.folder
        ):
            self.workspace.open(path)

    def associate_packs(self) -> None:
        with dialogs.showing_errors(self):
            association.associate_packs()
            self.statusBar().showMessage(tr("A double click on a pack now opens it here."), 12_000)

    def choose_library(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self, tr("Choose a library folder"), str(self.watcher.library.folder)
        ):
            settings.remember("window", {"library": name})
            self.watcher.use(Path(name))
            for tab in self.workspace.tabs():
                tab.document.library = self.watcher.library

    def show_library(self) -> None:
        with dialogs.showing_errors(self):
            disk.make_folder(folder := self.watcher.library.folder)
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
                raise InputError(
                    tr("No file manager would open it. The library is {folder}", folder=folder)
                )

    def take_files(self, paths: Sequence[Path]) -> None:
        """Opens YAML files, and imports any others."""
        for path in paths:
            if path.suffix.lower() in disk.YAML_SUFFIXES:
                self.workspace.open(path.absolute())
            else:
                self.library_actions.import_file(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, since a dialog inside a drop would hang the program that it came from.
        QTimer.singleShot(0, self, lambda: self.take_files(paths))

    def set_look(self, look: str) -> None:
        self.look = look
        style.apply(look)
        settings.remember("window", {"look": look})

    def set_language(self, code: str) -> None:
        settings.remember("window", {"language": code})
        with in_language(language_named(code or QLocale.system().name())):
            message = tr("The language will change the next time that the app starts.")
        dialogs.show_message(self, message, QMessageBox.Icon.Information)

    def help(self, page: str) -> None:
        from designer.gui.shell.guide import Guide

        guide = Guide(self, page)
        guide.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        guide.show()

    def about(self) -> None:
        dialogs.show_message(
            self, f"{settings.APP} {__version__}\n\n{tr(ABOUT)}", QMessageBox.Icon.Information
        )

    def report_fault(self, _: object, fault: BaseException, __: object) -> None:
        """Shows an unexpected exception, so that a click does not seem to have done nothing."""
        traceback.print_exception(fault)
        self.statusBar().showMessage(
            tr("Something went wrong; your edits are kept. {fault}", fault=repr(fault))
        )

    def focusNextPrevChild(self, forward: bool) -> bool:
        focus.move(self.splitter, forward)
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        tabs = self.workspace.tabs()
        if not all(map(self.workspace.may_close, tabs)):
            event.ignore()
            return
        shapes = {"geometry": self.saveGeometry(), "splitter": self.splitter.saveState()}
        state = {key: bytes(value.data()).hex() for key, value in shapes.items()}
        settings.remember("window", state)
        self.workspace.remember_tabs()
        self.workspace.drafts.close()
        self.watcher.stop()
        for job in self.findChildren(Job):
            job.cancel()

    def _warn_if_not_compiled(self) -> None:
        from designer.analysis import slowness  # late, because it checks the simulator's build

        settings.notify_once("engine", tr(slowness.NOTICE))

    def _show_notices(self) -> None:
        if not QApplication.activeModalWidget() and (notices := settings.take_notices()):
            dialogs.show_message(self, "\n\n".join(notices))

    def _saved_bytes(self, key: str) -> QByteArray:
        return QByteArray.fromHex((settings.setting("window", key, str) or "").encode())

    def _recover(self) -> None:
        abandoned = list(self.workspace.drafts.abandoned())
        if not abandoned:
            return
        names = and_list(tr("“{name}”", name=draft.record.name) for draft in abandoned)
        answer = dialogs.ask(
            self,
            tr("The app stopped with unsaved edits to {names}.", names=names),
            "",
            Answer.RESTORE,
            Answer.DISCARD,
            Answer.LATER,
        )
        if answer is Answer.RESTORE:
            for draft in abandoned:
                for stale in (
                    list(self.workspace.tabs_on(draft.stored.path)) if draft.stored else ()
                ):
                    if not stale.document.dirty:
                        self.workspace.close_tab(stale)
                try:
                    first = draft.stored.record if draft.stored else draft.record
                    document = self.workspace.add(first, draft.stored).document
                except InputError as error:  # its base is gone. It is offered again next time
                    dialogs.show_message(self, error)
                    abandoned = [other for other in abandoned if other is not draft]
                    continue
                document.replace(draft.record, tr("restored edits"))
                if not document.dirty:
                    document.mark_file_missing()
        if answer is Answer.DISCARD or (answer is Answer.RESTORE and self.workspace.drafts.write()):
            for draft in abandoned:
                drafts.discard(draft.file)
