"""Where the built app starts. Its two programs differ only in their names and their consoles."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, started again
    from designer.__main__ import main, window

    sys.exit(main() if Path(sys.executable).stem == "creature-designer" else window())
