"""Puts the window and its menus together, and opens what was asked for."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer

from designer.gui.shell import menus
from designer.gui.shell.window import Window
from designer.library import places


def open_window(paths: Sequence[str], library: Path | None) -> Window:
    """A folder among the paths is the library; the rest are files or references to open."""
    folders = [Path(path) for path in paths if os.path.isdir(path)]
    window = Window(places.library_folder(folders[0] if folders else library))
    menus.build(window)
    files = [path for path in paths if not os.path.isdir(path)]
    if not files:
        window.reopen()
    window.show()
    QTimer.singleShot(0, window, lambda: window.begin(files))
    return window
