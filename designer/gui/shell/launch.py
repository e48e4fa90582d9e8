"""Starts the window, or says in a sentence why it cannot."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

from designer.i18n import mark, tr

PACKAGES = (
    "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_LOAD_AHEAD_DELAY = 1500  # milliseconds
NO_DISPLAY = mark(
    "There is no display to open the window on. The commands work without a window: see "
    "creature-designer --help."
)
NO_LIBRARIES = mark(
    "The window needs a working display and Qt's system libraries; on Debian or Ubuntu run: sudo "
    "apt install {packages}. The commands work without a window: see creature-designer --help."
)


def launch(paths: Sequence[str], library: Path | None, language: str = "") -> int:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        print(tr(NO_DISPLAY), file=sys.stderr)
        return 1
    # Starting makes many objects and no garbage. Later the mailbox collects, on this thread alone.
    gc.disable()
    try:
        from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError:
        print(tr(NO_LIBRARIES, packages=PACKAGES), file=sys.stderr)
        return 1

    def instead_of_aborting(kind: QtMsgType, _: Any, __: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(tr(NO_LIBRARIES, packages=PACKAGES), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(instead_of_aborting)
    app = QApplication(["Creature Designer"])
    qInstallMessageHandler(None)
    # Fights and cards are made on other threads. A short turn for each keeps typing smooth.
    sys.setswitchinterval(0.0005)

    from designer.gui.shell.language import use_language
    from designer.gui.shell.opening import open_window

    use_language(language)
    window = open_window(paths, library)
    gc.freeze()
    QTimer.singleShot(_LOAD_AHEAD_DELAY, Thread(target=_load_ahead, daemon=True).start)
    sys.excepthook = window.report_fault
    status = app.exec()
    del window
    return status


def _load_ahead() -> None:
    """Imports slow modules in the background, so that the first paste or card is quick."""
    for name in ("storage.importers.reading", "export.pdf.cards", "export.pdf.raster"):
        import_module(f"designer.{name}")
