"""Drives the window as a person would: by clicks and keys."""

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QProgressDialog,
    QWidget,
)

from designer.games.ground import centre_of
from designer.gui.common.jobs import Job
from designer.gui.shell.opening import open_window
from designer.model import shipped
from designer.storage import settings

FIGHTS = 2000  # for a verdict, in place of the window's own number
LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


class Referee:
    def __init__(self, qtbot, library):
        self.bot, self.library, self.window = qtbot, library, None
        self.messages, self._plans, self._seen = [], [], []
        library.mkdir()
        # Two, since a timer does not fire while its own slot is inside a dialog.
        self._timers = [QTimer(interval=5 + n) for n in range(2)]
        for timer in self._timers:
            timer.timeout.connect(self._attend)
            timer.start()

    def start(self, *paths):
        """As someone who plays both games, and left a shipped boss open."""
        if not (settings.state_folder() / "window.json").exists():
            boss = shipped.BESTIARY / "d20/queen-gristle.yaml"
            settings.remember("window", {"game": "both", "open": [str(boss)]})
        return self.start_as_is(*paths)

    def start_as_is(self, *paths):
        self.window = open_window([str(path) for path in paths], self.library)
        self.until(lambda: self.window.watcher.complete)
        self._activate()
        return self

    def new(self, game, kind):
        """File > New. A party is made as its dialog suggests."""
        if kind == "party":
            self.will("Create")
        items = {"creature": "Blank creature", "party": "Party…"}
        self.menu("File", "New", f"In {game}", items.get(kind, kind.title()))
        return self

    def crash(self):
        """Gone with no chance to ask or to tidy up."""
        for job in self.window.findChildren(Job):
            job.cancel()
        self.window.workspace.drafts._lock.unlock()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.window = None

    def leave(self):
        if self.window:
            self.crash()
        for timer in self._timers:
            timer.stop()
        assert not self._plans, "a dialog that was expected never came"

    @property
    def tab(self):
        return self.window.workspace.current

    @property
    def record(self):
        return self.tab.document.record

    def until(self, condition):
        self.bot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def will(self, *plans):
        """What to do in each dialog to come: a button to press, a path to give, or a function."""
        self._plans += plans

    def _attend(self):
        dialog = QApplication.activeModalWidget()
        if (
            not isinstance(dialog, QDialog)
            or isinstance(dialog, QProgressDialog)
            or dialog in self._seen
        ):
            return
        self._seen.append(dialog)
        if isinstance(dialog, QMessageBox):
            self.messages.append(dialog.text())
        try:
            plan = self._plans.pop(0)
            if isinstance(dialog, QFileDialog):
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(plan))
                dialog.accept()
            elif isinstance(plan, str):
                self.press(plan, dialog)
            else:
                plan(dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()

    def find(self, name, within=None):
        widgets = (within or self.tab).findChildren(QWidget)
        return next(
            w for w in widgets if name in (w.objectName(), w.accessibleName()) and w.isVisible()
        )

    def button(self, text, within=None):
        buttons = (within or self.tab).findChildren(QAbstractButton)
        named = (
            b
            for b in buttons
            if text in (b.text().replace("&", ""), b.accessibleName(), b.objectName())
        )
        return next(button for button in named if button.isVisible())

    def press(self, text, within=None):
        button = self.button(text, within)
        self.until(button.height)  # it has none until it is laid out
        self.bot.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def _activate(self):
        """Off screen, nothing hands the keys back when a dialog closes."""
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def keys(self, sequence, widget=None):
        self._activate()
        self.bot.keySequence(
            widget or QApplication.focusWidget() or self.window, QKeySequence(sequence)
        )

    def type(self, name, text, within=None):
        editor = self.find(name, within)
        editor.setFocus()
        self.bot.keyClick(editor, Qt.Key.Key_A, CTRL)
        self.bot.keyClicks(editor, text) if text else self.bot.keyClick(editor, Qt.Key.Key_Delete)
        return editor.lineEdit() if isinstance(editor, QAbstractSpinBox) else editor

    def pick(self, name, text, within=None):
        choice = self.find(name, within)
        steps = choice.findText(text, Qt.MatchFlag.MatchStartsWith) - choice.currentIndex()
        for _ in range(abs(steps)):
            self.bot.keyClick(choice, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)

    def menu(self, *path, start=None):
        menu = start or self.window.menuBar()
        for text in path:
            if hasattr(menu, "aboutToShow"):
                menu.aboutToShow.emit()
            action = next(
                a for a in menu.actions() if a.text().replace("&", "").split("\t")[0] == text
            )
            # Not action.menu(): PySide 6.9 then takes the menu for deleted once `action` is.
            menu = QMenu.menuInAction(action) or menu
        assert action.isEnabled()
        action.trigger()

    def pane(self, name):
        bar = self.tab.panes.tabBar()
        index = [bar.tabText(n) for n in range(bar.count())].index(name)
        self.bot.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        return getattr(self.tab.panes, "made", {}).get(index)

    def drag(self, view, *cells):
        """Drags across a map, through the middles of some cells or any other points. One clicks."""
        points = (cell if isinstance(cell[0], float) else centre_of(cell, False) for cell in cells)
        first, *rest = (view.pixel_of(point).toPoint() for point in points)
        self.bot.mousePress(view, LEFT, pos=first)
        for pixel in rest:
            self.bot.mouseMove(view, pixel)
        self.bot.mouseRelease(view, LEFT, pos=[first, *rest][-1])

    def read(self, name):
        return " ".join(self.find(name).toPlainText().split())

    def search(self, text):
        self.type("Search the library", text, self.window)
        return [entry.name for entry in self.window.browser.list.entries]

    def choose(self, text):
        self.until(lambda: self.search(text))
        self.keys("Down")

    def shown(self):
        """All the words in the tab's labels."""
        return " ".join(
            w.text()
            for w in self.tab.findChildren(QWidget)
            if w.inherits("QLabel") and w.isVisible()
        )
