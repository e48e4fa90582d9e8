"""How quickly the window starts and answers. Runs off screen unless QT_QPA_PLATFORM is set."""

import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.bench.measuring import HOME, library_of, peak_mb, resident_mb, spread, timed

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

READY = "QTimer.singleShot(0, lambda: (app.processEvents(), print(flush=True), os._exit(0)))"
BARE = f"""
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.show()
{READY}; app.exec()
"""
OURS = f"""
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
run = QApplication.exec
def ready(app):
    {READY}; run()
QApplication.exec = ready
from designer.__main__ import main
main([])
"""


def start_time(script, **environment):
    command = [sys.executable, "-c", script]
    env = os.environ | environment
    return timed(lambda: subprocess.run(command, env=env, capture_output=True, check=True))[0]


def start_times(**environment):
    """Times our window and a bare one in turns, so that both meet the same load."""
    pairs = [(start_time(BARE), start_time(OURS, **environment)) for _ in range(11)]
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    return f"{ours:.2f} s, {ours / bare:.1f}× a bare window's {bare:.2f} s"


def opened(paths, library):
    from PySide6.QtWidgets import QApplication

    from designer.gui.library import ratings
    from designer.gui.shell.opening import open_window

    ratings.PAUSE = 10**7  # as on any start but the first, which has them all to work out
    app = QApplication.instance() or QApplication([])
    sys.setswitchinterval(0.0005)
    return app, open_window(paths, library)


def until(app, condition):
    from PySide6.QtCore import QEventLoop

    while not condition():
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    app.processEvents()


def keystrokes(app, widget, keys, done=lambda: True, before=lambda: None):
    """Times each key, from its press until the window is repainted."""
    from PySide6.QtTest import QTest

    times = []
    for key in keys:
        before()
        times.append(timed(lambda key=key: (QTest.keyClick(widget, key), until(app, done)))[0])
    return spread(times)


def editing():
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QWidget

    from designer.model.base import with_values
    from tests.bench.fights import encounter

    app, window = opened(["d20/queen-gristle"], HOME)
    until(app, lambda: window.watcher.complete)
    tab, keys = window.workspace.current, [Qt.Key.Key_Up, Qt.Key.Key_Down] * 20
    level = tab.findChild(QWidget, "level")
    print(f"edit to d20 block: {keystrokes(app, level, keys)}")
    tab.next_pane()
    app.processEvents()
    print(f"edit to SAGE block: {keystrokes(app, level, keys)}")
    tab.next_pane()
    card = tab.panes.made[tab.panes.currentIndex()]
    until(app, lambda: card.pages.images)
    print(f"edit to card: {keystrokes(app, level, keys, lambda: not card.job.busy)}")
    for system, distance in (("d20", 0), ("sage", 0), ("d20", 14), ("sage", 14)):
        name = f"{system} from {distance}"
        window.workspace.add(with_values(encounter(system, 4, 6).record, distance=distance))
        tab = window.workspace.current
        view, count = tab.view, tab.findChild(QWidget, "creatures.0.count")
        until(app, lambda view=view: view.verdict and not view.job.busy)
        judged = lambda t=tab: t.view.verdict.encounter.record == t.encounter  # noqa: E731
        print(f"edit to first verdict, {name}: {keystrokes(app, count, keys[1:21], judged)}")
    typing_delays(app, window)
    window.workspace.drafts.close()
    (HOME / "state" / "window.json").unlink(missing_ok=True)
    workers = [resident_mb(child.pid) for child in multiprocessing.active_children()]
    print(f"memory: {peak_mb():.0f} MB, and {sum(workers):.0f} MB in {len(workers)} workers")


def typing_delays(app, window):
    """Times typing in the notes while a large fight is being played."""
    from PySide6.QtWidgets import QWidget

    from tests.bench.fights import encounter

    tab = window.workspace.add(encounter("sage", 20, 60).record)
    until(app, lambda: tab.view.verdict)
    typed = keystrokes(app, tab.findChild(QWidget, "notes"), "an ambush at the ford " * 3)
    assert tab.view.job.busy
    print(f"a key while 20 against 60 is played: {typed}")


def listing(folder):
    from PySide6.QtCore import Qt

    start = time.perf_counter()
    app, window = opened([], folder)
    until(app, lambda: window.watcher.complete)
    listed = time.perf_counter() - start
    keys = [*"gob", *[Qt.Key.Key_Backspace] * 3] * 8
    typed = keystrokes(app, window.browser.search, keys)
    print(f"listed in {listed:.2f} s; a search key: {typed}; {peak_mb():.0f} MB")


def part(*arguments):
    command = [sys.executable, "-m", "tests.bench.window", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, check=True, timeout=120
    ).stdout.strip()


if __name__ == "__main__":
    if sys.argv[1:]:
        editing() if sys.argv[1] == "editing" else listing(Path(sys.argv[2]))
        sys.stdout.flush()
        os._exit(0)
    print(f"start: {start_times()}")
    print(part("editing"))
    for count in (500, 5000):
        folder = library_of(count)
        for turn in ("first", "second"):
            print(f"{count} creatures, {turn} start: {part('listing', folder)}")
        print(f"  takes input in {start_times(CREATURE_DESIGNER_LIBRARY=str(folder))}")
