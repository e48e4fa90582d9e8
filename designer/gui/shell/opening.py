"""Builds the window and its menus, and opens the files that were asked for."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from designer.gui.shell import menus
from designer.gui.shell.window import Window
from designer.storage import settings


def open_window(paths: Sequence[str], library: Path | None) -> Window:
    """Opens the window. A folder among the paths is the library, and the rest are files to open."""
    folders = [Path(path) for path in paths if os.path.isdir(path)]
    window = Window(settings.library_folder(folders[0] if folders else library))
    menus.build(window)
    files = [path for path in paths if not os.path.isdir(path)]
    if not files:
        window.reopen()
    if sys.platform == "darwin":
        FileOpenFilter(window)
    window.show()
    QTimer.singleShot(0, window, lambda: window.begin(files))
    return window


class FileOpenFilter(QObject):
    """Opens the files that macOS sends to a running app as events."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window
        if app := QApplication.instance():
            app.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        self.window.take_files([Path(event.file())])
        return True
