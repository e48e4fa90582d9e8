"""The one bridge between other threads and the window's.

Qt crashes if an object is deleted while another thread emits its signal, or if a widget is freed
on another thread. So other threads touch only the mailbox, which is never deleted, and garbage is
collected only on the window's thread.
"""

import gc
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_COLLECT_EVERY = 500  # milliseconds


class Mailbox(QObject):
    _filled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._calls = SimpleQueue[Callable[[], object]]()
        self._filled.connect(self._empty, Qt.ConnectionType.QueuedConnection)
        gc.disable()
        collector = QTimer(self, interval=_COLLECT_EVERY)
        collector.timeout.connect(_collect_garbage)
        collector.start()

    def post(self, call: Callable[[], object]) -> None:
        """From any thread. The call is made, and then let go of, on the window's."""
        self._calls.put(call)
        del call
        self._filled.emit()

    def _empty(self) -> None:
        while not self._calls.empty():
            self._calls.get()()


@cache
def mailbox() -> Mailbox:
    """Ask for it on the window's thread, and hand it to others."""
    return Mailbox()


def _collect_garbage() -> None:
    """The oldest generation that Python itself would have collected by now."""
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [age for age, (count, threshold) in enumerate(counts) if count > threshold]:
        gc.collect(due[-1])
