"""Starts the window, or says in a sentence why it cannot."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

PACKAGES = (
    "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_SETTLED = 1500  # milliseconds
_INSTEAD = "The commands work without a window: see creature-designer --help."
NO_DISPLAY = f"There is no display to open the window on. {_INSTEAD}"
NO_LIBRARIES = (
    "The window needs a working display and Qt's system libraries; on Debian or Ubuntu run: "
    f"sudo apt install {PACKAGES}. {_INSTEAD}"
)


def launch(paths: Sequence[str], library: Path | None) -> int:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        print(NO_DISPLAY, file=sys.stderr)
        return 1
    # Starting makes many objects and no garbage. Later the mailbox collects, on this thread alone.
    gc.disable()
    try:
        from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError:
        print(NO_LIBRARIES, file=sys.stderr)
        return 1

    def instead_of_aborting(kind: QtMsgType, _: Any, __: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(NO_LIBRARIES, file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(instead_of_aborting)
    app = QApplication(["Creature Designer"])
    qInstallMessageHandler(None)
    # Fights and cards are made on other threads. A short turn for each keeps typing smooth.
    sys.setswitchinterval(0.0005)

    from designer.gui.shell.opening import open_window

    window = open_window(paths, library)
    gc.freeze()
    QTimer.singleShot(_SETTLED, Thread(target=_load_ahead, daemon=True).start)
    sys.excepthook = window.report_fault
    status = app.exec()
    del window
    return status


def _load_ahead() -> None:
    """So that the first paste and the first card need not wait for them."""
    for name in ("library.importers.reading", "export.pdf.cards", "export.pdf.raster"):
        import_module(f"designer.{name}")
