"""2,000 quick opens and closes of tabs whose jobs are still running, and the memory they leave."""

import os
import random

from tests.bench.measuring import resident_mb
from tests.bench.window import opened, until

TURNS, SETTLED = 2000, 200
OPENED = [
    ("sage/encounters/orc-patrol", ""),
    ("d20/encounters/the-court-of-queen-gristle", ""),
    ("d20/goblin", "Card"),
    ("sage/troll", "Threat"),
]


if __name__ == "__main__":
    from PySide6.QtCore import QEventLoop, QTimer

    app, window = opened([], None)
    until(app, lambda: window.watcher.complete)
    workspace, rng, loop, memory = window.workspace, random.Random(1), QEventLoop(), {}
    for turn in range(1, TURNS + 1):
        reference, pane = rng.choice(OPENED)
        workspace.open(window.watcher.library.find(reference))
        panes = workspace.current.panes
        if pane:
            panes.setCurrentIndex([panes.tabText(n) for n in range(panes.count())].index(pane))
        QTimer.singleShot(rng.randrange(40), lambda: workspace.close_tab(workspace.current))
        QTimer.singleShot(41, loop.quit)
        loop.exec()
        if turn % SETTLED == 0:
            memory[turn] = resident_mb(os.getpid())
            print(f"after {turn}: {memory[turn]:.0f} MB", flush=True)
    print(f"{memory[TURNS] / memory[SETTLED] - 1:+.1%} since the first {SETTLED}")
    window.close()
