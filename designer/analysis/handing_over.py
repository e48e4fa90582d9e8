"""Whether all fights go to workers. It stands apart so that setting it loads nothing."""

from threading import Event

# The window sets it. Compiled code holds the GIL, so fights there would make typing stutter.
ALWAYS_TO_WORKERS = Event()
