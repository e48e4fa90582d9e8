"""The list of a d20 party's heroes, and the dialog that raises them all a level."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtWidgets import QDialog, QGridLayout, QSpinBox, QWidget

from designer.games.d20.abilities import LEVEL
from designer.games.d20.callings import d20_reference
from designer.games.d20.models import D20Hero
from designer.games.d20.rules.hero_levels import levelled_up, likely_hp
from designer.games.registry import Hero, game_of
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Label
from designer.gui.forms import d20_forms, parts
from designer.gui.forms.binder import Binder
from designer.i18n import tr


def hero_list(binder: Binder, on_level_up: Callable[[list[Hero]], None]) -> parts.ItemList:
    def at_party_level() -> tuple[D20Hero, ...]:
        return d20_reference(binder.read(("heroes", 0, "level")) or 1)

    def templates() -> Iterator[tuple[str, str, D20Hero]]:
        yield from (("", hero.name, hero) for hero in at_party_level())
        for level in range(LEVEL.low, LEVEL.high + 1):
            group = tr("Level {level}", level=level)
            yield from ((group, hero.name, hero) for hero in d20_reference(level))

    def level_up() -> None:
        with dialogs.showing_errors(button):
            if raised := _ask_to_level_up(button, binder.read(("heroes",))):
                on_level_up(raised)

    button = widgets.button(tr("Level up…"), level_up, "arrow-up-bold")
    return parts.hero_list(
        binder, d20_forms.hero_form, lambda: at_party_level()[0], templates, button
    )


def _ask_to_level_up(parent: QWidget, heroes: Sequence[D20Hero]) -> list[Hero]:
    """Asks for each hero's new HP. Returns the raised heroes, or none if the user cancels."""
    raised = [levelled_up(hero, hero.hp) for hero in heroes]
    dialog, grid, boxes = QDialog(parent), QGridLayout(), list[QSpinBox]()
    dialog.setWindowTitle(tr("Level up"))
    for row, (hero, after) in enumerate(zip(heroes, raised, strict=True)):
        box = QSpinBox(minimum=1, maximum=game_of(hero).max_hp, value=likely_hp(hero))
        box.setAccessibleName(tr("{hero}: HP", hero=hero.name))
        boxes.append(box)
        change = tr("level {old} → {new}, HP {hp} →", old=hero.level, new=after.level, hp=hero.hp)
        for column, widget in enumerate((Label(hero.name, "strong"), Label(change, "muted"), box)):
            grid.addWidget(widget, row, column)
    explanation = tr(
        "Both defences and every attack test go up by 1, as the book has it. "
        "The HP are a guess: enter what the players have."
    )
    accept = widgets.button(tr("Level up"), dialog.accept)
    accept.setDefault(True)
    buttons = widgets.row(STRETCH, accept, widgets.button(tr("Cancel"), dialog.reject))
    table = widgets.scroll_area(widgets.column(grid, STRETCH))
    dialog.setLayout(widgets.column(Label(explanation, wraps=True), table, buttons, margin=12))
    dialog.resize(420, 280)
    for box in boxes[:1]:
        box.selectAll()  # so that typing replaces the guess
    is_accepted = dialog.exec()
    dialog.deleteLater()
    pairs = zip(heroes, boxes, strict=True)
    return [levelled_up(hero, box.value()) for hero, box in pairs] if is_accepted else []
