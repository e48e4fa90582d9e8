"""The notice that a user gets when the simulator could not be compiled."""

import sys

from designer.i18n import mark
from designer.sim import IS_COMPILED

_ON_WINDOWS = mark(
    "The fight engine is not compiled, so it is slow, and the window plays fewer fights. To mend "
    "that, install Microsoft's C++ Build Tools, and then install Creature Designer again."
)
_ON_MACOS = mark(
    "The fight engine is not compiled, so it is slow, and the window plays fewer fights. To mend "
    "that, install Apple's command line tools (xcode-select --install), and then install Creature "
    "Designer again."
)
_ELSEWHERE = mark(
    "The fight engine is not compiled, so it is slow, and the window plays fewer fights. To mend "
    "that, install a C compiler and Python's headers (on Debian: sudo apt install gcc "
    "python3-dev), and then install Creature Designer again."
)
_NOTICES = {"win32": _ON_WINDOWS, "darwin": _ON_MACOS}
NOTICE = "" if IS_COMPILED else _NOTICES.get(sys.platform, _ELSEWHERE)  # pass it to `tr`
