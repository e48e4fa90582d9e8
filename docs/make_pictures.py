"""Makes the pictures in the README and the guide: `uv run python docs/make_pictures.py`."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QToolButton

from designer.__main__ import main
from designer.analysis.rating_names import Rating
from designer.analysis.search.rebalance import rebalance
from designer.export.pdf import raster
from designer.games.roles import Role
from designer.gui.common.widgets import Choice
from designer.gui.design import design_dialog
from designer.gui.encounter.answers_dialog import AnswersDialog
from designer.gui.encounter.suggest_dialog import SuggestDialog
from designer.gui.library.import_dialog import ImportDialog
from designer.gui.printing.print_dialog import PrintDialog
from designer.gui.shell.language import use_language
from designer.gui.shell.opening import open_window
from designer.storage import settings
from designer.storage.importers import reading
from designer.storage.importers.saving import ImportPlan
from designer.tracker import commands
from designer.tracker.tracker import Tracker

IMAGES = Path(__file__).parent / "images"
PASTED = """Fen Spider
Large monstrosity, unaligned
Armor Class 14
Hit Points 39 (6d10 + 6)
Speed 30 ft., swim 30 ft.
STR DEX CON INT WIS CHA
15 (+2) 14 (+2) 12 (+1) 3 (−4) 11 (+0) 4 (−3)
Challenge 2 (450 XP)
Sodden. Its attacks put out any torch within 10 feet.
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 11 (2d8 + 2) piercing damage.
Silt Spray (Recharge 5–6). Each creature in a 15-foot cone must succeed on a DC 12 Dexterity
saving throw or be blinded until the end of its next turn."""


def snap(widget, name, ready=lambda: True):
    widget.show()
    for _ in range(100):
        loop = QEventLoop()
        QTimer.singleShot(400, loop.quit)
        loop.exec()
        if ready():
            break
    widget.grab().save(str(IMAGES / f"{name}.png"))


def kit(path):
    main(["sheet", "sage/adventures/the-abbots-cellar", "--kit", "-o", str(path)])
    pages = list(raster.pages(path.read_bytes(), 50))
    shown, (width, height) = [pages[n] for n in (0, 1, 11, 13)], pages[0].size
    strip = Image.new("RGB", (len(shown) * (width + 6) + 6, height + 12), "#d5d1c9")
    for number, page in enumerate(shown):
        strip.paste(page, (6 + number * (width + 6), 6))
    strip.save(IMAGES / "kit.png")


def pictures(home):
    creatures = ["d20/chimney-drake", "d20/queen-gristle", "sage/troll", "sage/giant-spider"]
    main(["export", *creatures, "--format", "png", "-o", str(IMAGES / "cards.png")])
    kit(home / "kit.pdf")
    settings.remember("window", {"welcomed": True, "game": "both"})

    app = QApplication([])
    window = open_window([], None)
    window.resize(1280, 760)
    window.begin(["d20/queen-gristle"])
    window.statusBar().clearMessage()
    snap(window, "editor", lambda: window.watcher.complete)

    design_dialog.first_seed = lambda: 3
    designing = design_dialog.DesignDialog(window, window.watcher, "d20", "Swamp hag")
    for name, value in (("Role", Role.CONTROLLER), ("Helpers", 3)):
        (choice,) = (c for c in designing.findChildren(Choice) if c.accessibleName() == name)
        choice.choose(value)
        choice.activated.emit(choice.currentIndex())
    snap(designing, "design", lambda: not designing.job.busy)
    designing.close()

    window.begin(["d20/three-goblins-in-a-coat"])
    tab = window.workspace.current
    tab.findChild(QToolButton, "abilities.1.open").click()
    snap(window, "ability", lambda: "a fight" in tab.binder.ability_worth(("abilities", 1)))
    tab.form.ensureWidgetVisible(tab.findChild(QToolButton, "abilities.1.open"), 0, 330)
    snap(window, "ability")

    window.begin(["d20/encounters/the-hedge-has-teeth"])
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

    window.begin(["sage/encounters/the-long-nave"])
    view = window.workspace.current.view
    view.setCurrentIndex(1)
    snap(window, "map", lambda: view.verdict and not view.job.busy)

    window.begin(["sage/encounters/siege-of-the-toll-house"])
    played = window.workspace.current.playable()
    tracker = Tracker.start(played, window.watcher.library, seed=4)
    fight = window.workspace.add(tracker.file.record, tracker=tracker)
    for command in [commands.TakeSuggestion(), commands.NextTurn()] * 9:
        fight.line.do(command)
        snap(window, "tracker", lambda: fight.odds.is_settled)

    window.begin(["sage/adventures/the-abbots-cellar"])
    adventure = window.workspace.current.view
    snap(window, "adventure", lambda: adventure.verdict and not adventure.job.busy)
    window.workspace.current.findChild(QToolButton, "steps.2").click()
    adventure.setCurrentWidget(adventure.rooms)
    snap(window, "room", lambda: adventure.rooms.replay.replay)
    adventure.rooms.replay.slider.setValue(5)
    snap(window, "room")
    window.workspace.setCurrentWidget(tab)

    plan = ImportPlan.make(window.watcher.library, reading.read_text(PASTED), home)
    pasted = ImportDialog(window, None, plan)
    pasted.resize(900, 520)
    snap(pasted, "paste", lambda: pasted.preview.pages.images)

    offers = SuggestDialog(
        tab, tab.resolved(), window.watcher, tab.document.folder, Rating.CHALLENGING
    )
    snap(offers, "suggest", lambda: not offers.job.busy)

    hedge = window.watcher.library.resolve_encounter(
        window.watcher.library.fetch("d20/encounters/the-hedge-has-teeth", None), None
    )
    helpers = {"d20/tithe-boar": window.watcher.library.creature("d20/tithe-boar")}
    snap(AnswersDialog(tab, rebalance(hedge, Rating.INTENSE, helpers=helpers)), "rebalance")

    dialog = PrintDialog(window, window.watcher.library.folder, window.sharing.scopes(False))
    snap(dialog, "print", lambda: dialog.pages.images)
    window.close()

    settings.remember("window", {"open": []})
    use_language("fr")
    window = open_window(["d20/encounters/goblin-kitchen"], None)
    window.resize(1280, 720)
    snap(window, "french", lambda: window.workspace.current and window.watcher.complete)
    window.statusBar().clearMessage()
    snap(window, "french", lambda: not window.workspace.current.view.job.busy)
    window.close()
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["CREATURE_DESIGNER_LIBRARY"] = os.environ["CREATURE_DESIGNER_STATE"] = home
        pictures(Path(home))
