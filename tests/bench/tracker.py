"""Times a step of the tracker with 40 figures, at the start and after 2,000 steps."""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.gui.shell.opening import open_window
from designer.storage import records, settings
from designer.tracker.tracker import Tracker

STEPS, SAMPLE = 2000, 100


def encounter(system):
    creature = {"d20": "d20/goblin", "sage": "sage/goblin"}[system]
    rows = f"[{{creature: {creature}, count: 32}}]"
    return (
        f"type: encounter\nsystem: {system}\nname: Horde\nparty: {{size: 8}}\ncreatures: {rows}\n"
    )


def step(app, tab, number):
    """Wounds, heals and ends turns, in rotation. It is timed until the window has been painted."""
    began = time.perf_counter()
    QTest.keyClicks(tab.line.box, ("1\r", "+1\r", " ")[number % 3])
    app.processEvents()
    return 1000 * (time.perf_counter() - began)


def until_odds(app, tab):
    began, shown = time.perf_counter(), []
    tab.odds.measured.connect(note := lambda: shown.append(time.perf_counter()))
    while not shown:
        app.processEvents()
        time.sleep(0.001)
    tab.odds.measured.disconnect(note)
    return 1000 * (shown[0] - began)


def main(home):
    app = QApplication([])
    settings.remember("window", {"game": "both"})
    for system in ("d20", "sage"):
        (path := home / f"{system}.yaml").write_text(encounter(system))
        window = open_window([str(path)], home)
        QTest.qWait(500)
        window.creating.fight()
        window.workspace.close_tab(window.workspace.tabs()[0])
        tab = window.workspace.current
        QTest.qWait(3000)
        for label, skipped in (("at the start", 0), (f"after {STEPS} steps", STEPS)):
            for number in range(3 * (skipped // 3)):
                step(app, tab, number)
            pairs = [(step(app, tab, n), until_odds(app, tab)) for n in range(SAMPLE - 1)]
            steps, odds = zip(*pairs, strict=True)
            print(
                f"{system} {label}: a step {median(steps):.0f} ms, {max(steps):.0f} ms; "
                f"then its odds {median(odds):.0f} ms, {max(odds):.0f} ms"
            )
        began, saved = time.perf_counter(), tab.document.path
        Tracker.open(window.watcher.library, records.load(saved))
        print(
            f"  reopened in {time.perf_counter() - began:.2f} s; {saved.stat().st_size // 1024} KB"
        )
        window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["CREATURE_DESIGNER_STATE"] = f"{folder}/.state"
        main(Path(folder))
