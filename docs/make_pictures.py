"""Makes the pictures in the README and the guide: `uv run python docs/make_pictures.py`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QToolButton

from designer.__main__ import main
from designer.gui.encounter.suggest_dialog import SuggestDialog
from designer.gui.printing.print_dialog import PrintDialog
from designer.gui.shell.opening import open_window

IMAGES = Path(__file__).parent / "images"


def snap(widget, name, ready=lambda: True):
    widget.show()
    for _ in range(100):
        loop = QEventLoop()
        QTimer.singleShot(400, loop.quit)
        loop.exec()
        if ready():
            break
    widget.grab().save(str(IMAGES / f"{name}.png"))


def pictures():
    creatures = ["d20/chimney-drake", "d20/queen-gristle", "sage/troll", "sage/giant-spider"]
    main(["export", *creatures, "--format", "png", "-o", str(IMAGES / "cards.png")])

    app = QApplication([])
    window = open_window([], None)
    window.resize(1280, 760)
    window.statusBar().clearMessage()
    snap(window, "editor", lambda: window.watcher.complete)

    window.begin(["d20/three-goblins-in-a-coat"])
    tab = window.workspace.current
    tab.findChild(QToolButton, "abilities.1.open").click()
    snap(window, "ability", lambda: "a fight" in tab.binder.worth_of(("abilities", 1)))
    tab.form.ensureWidgetVisible(tab.findChild(QToolButton, "abilities.1.open"), 0, 330)
    snap(window, "ability")

    window.begin(["d20/encounters/the-court-of-queen-gristle"])
    window.set_look("dark")
    tab = window.workspace.current
    snap(window, "encounter", lambda: not tab.view.job.busy)

    window.set_look("light")
    window.begin(["sage/encounters/the-warlocks-bargain"])
    view = window.workspace.current.view
    view.setCurrentWidget(view.replay)
    snap(window, "replay", lambda: view.replay.replay and not view.job.busy)
    view.replay.slider.setValue(14)
    snap(window, "replay")

    offers = SuggestDialog(tab, tab.scene(), window.watcher, tab.document.folder, "Challenging")
    snap(offers, "suggest", lambda: not offers.job.busy)

    dialog = PrintDialog(window, window.watcher.library.folder, window.sharing.scopes(False))
    dialog.product.choose("sheet")
    snap(dialog, "print", lambda: dialog.pages.images)
    window.close()
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["CREATURE_DESIGNER_LIBRARY"] = os.environ["CREATURE_DESIGNER_STATE"] = home
        pictures()
