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

_COLLECTION_INTERVAL = 500  # milliseconds


class Mailbox(QObject):
    """A queue of calls that other threads want made on the window's thread."""

    _posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._calls = SimpleQueue[Callable[[], object]]()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        gc.disable()
        collector = QTimer(self, interval=_COLLECTION_INTERVAL)
        collector.timeout.connect(_collect_garbage)
        collector.start()

    def post(self, call: Callable[[], object]) -> None:
        """Queues a call from any thread. The window's thread makes the call, and frees it."""
        self._calls.put(call)
        del call
        self._posted.emit()

    def _deliver(self) -> None:
        while not self._calls.empty():
            self._calls.get()()


@cache
def mailbox() -> Mailbox:
    """The one mailbox. Call this on the window's thread, and pass the result to other threads."""
    return Mailbox()


def _collect_garbage() -> None:
    """Collects the oldest generation that Python itself would have collected by now."""
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [age for age, (count, threshold) in enumerate(counts) if count > threshold]:
        gc.collect(due[-1])
