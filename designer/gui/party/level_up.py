"""Asking for each d20 hero's HP at its next level."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QGridLayout, QSpinBox, QWidget

from designer.games.catalogue import GAMES
from designer.games.d20.models import D20Hero
from designer.games.d20.rules.hero_levels import levelled_up, likely_hp
from designer.gui.common import widgets
from designer.gui.common.widgets import STRETCH, Label

_TOLD = (
    "Both defences and every attack test go up by 1, as the book has it. "
    "The HP are a guess: enter what the players have."
)


def ask_to_level_up(parent: QWidget, heroes: Sequence[D20Hero]) -> list[D20Hero] | None:
    raised = [levelled_up(hero, hero.hp) for hero in heroes]
    dialog, grid, boxes = QDialog(parent), QGridLayout(), list[QSpinBox]()
    dialog.setWindowTitle("Level up")
    for line, (hero, after) in enumerate(zip(heroes, raised, strict=True)):
        box = QSpinBox(minimum=1, maximum=GAMES["d20"].max_hp, value=likely_hp(hero))
        box.setAccessibleName(f"{hero.name}: HP")
        boxes.append(box)
        told = Label(f"level {hero.level} → {after.level}, HP {hero.hp} →", "muted")
        for column, widget in enumerate((Label(hero.name, "strong"), told, box)):
            grid.addWidget(widget, line, column)
    agree = widgets.button("Level up", dialog.accept)
    agree.setDefault(True)
    buttons = widgets.row(STRETCH, agree, widgets.button("Cancel", dialog.reject))
    listed = widgets.scroll_area(widgets.column(grid, STRETCH))
    dialog.setLayout(widgets.column(Label(_TOLD, wraps=True), listed, buttons, margin=12))
    dialog.resize(420, 280)
    for box in boxes[:1]:
        box.selectAll()  # so that typing replaces the guess
    is_agreed = dialog.exec()
    dialog.deleteLater()
    pairs = zip(heroes, boxes, strict=True)
    return [levelled_up(hero, box.value()) for hero, box in pairs] if is_agreed else None
