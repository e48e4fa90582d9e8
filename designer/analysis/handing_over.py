"""Whether all fights go to worker processes. This flag has its own module so that the window can
set it without loading the simulator.
"""

from threading import Event

# The window sets it. Compiled code holds the GIL, so fights there would make typing stutter.
ALWAYS_TO_WORKERS = Event()
