"""What the user is told when the engine could not be compiled."""

import sys

from designer.sim import IS_COMPILED

_TOOLS = {
    "win32": "Microsoft's C++ Build Tools",
    "darwin": "Apple's command line tools (xcode-select --install)",
}
_ELSEWHERE = "a C compiler and Python's headers (on Debian: sudo apt install gcc python3-dev)"
NOTICE = (
    ""
    if IS_COMPILED
    else "The fight engine is not compiled, so it is slow, and the window plays fewer fights. "
    f"To mend that, install {_TOOLS.get(sys.platform, _ELSEWHERE)}, and then install Creature "
    "Designer again."
)
