"""How work is handed to worker processes. The window sets this without loading the simulator."""

import sys
from threading import Event, active_count

# The window sets it. Compiled code holds the GIL, so fights there would make typing stutter.
ALWAYS_TO_WORKERS = Event()


def can_fork() -> bool:
    """A forked worker starts at once, with every module loaded. It is safe only without threads."""
    return sys.platform == "linux" and active_count() == 1 and "PySide6" not in sys.modules
