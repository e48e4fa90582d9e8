"""The forms for d20 creatures and heroes."""

from PySide6.QtWidgets import QGridLayout, QWidget

from designer.games.d20.models import CHARACTERISTIC, Characteristics
from designer.games.d20.tables import CHARACTERISTIC_WORDS
from designer.gui.common.widgets import Heading, Label, LayoutItem
from designer.gui.forms.ability_form import ability_list
from designer.gui.forms.binder import Binder, Field, change_of
from designer.gui.forms.editors import Slider
from designer.gui.forms.parts import attack_list, collapsible
from designer.gui.forms.picture_form import picture_fields
from designer.i18n import tr
from designer.model.base import field_specs
from designer.model.errors import FieldPath


def creature_form(binder: Binder) -> list[LayoutItem]:
    return [
        binder.line((), "name*2 role"),
        binder.line((), "level size base_hp damage_curve"),
        Heading(tr("Characteristics")),
        _characteristics(binder),
        Heading(tr("Attacks")),
        attack_list(binder, (), _creature_attack, {}),
        Heading(tr("Abilities")),
        ability_list(binder, ()),
        Heading(tr("Defences")),
        binder.line((), "def_phy_bonus def_mag_bonus speed adversity"),
        binder.line((), "resistances weaknesses"),
    ]


def hero_form(binder: Binder, at: FieldPath) -> list[LayoutItem]:
    def extras() -> list[QWidget]:
        line = binder.line(at, "speed stance resistances*2 weaknesses*2")
        return [line, ability_list(binder, at), picture_fields(binder, at)]

    has_abilities = bool(binder.read((*at, "abilities")))
    return [
        binder.line(at, "name*3 level hp init def_phy def_mag"),
        binder.line(at, " ".join(field_specs(Characteristics))),
        attack_list(binder, at, _hero_attack, {"test": 4, "damage": "1d6"}),
        collapsible(
            binder, tr("Stance, resistances, abilities and portrait"), extras, has_abilities
        ),
    ]


def _creature_attack(binder: Binder, at: FieldPath) -> list[LayoutItem]:
    def extras() -> list[QWidget]:
        return [binder.line(at, "range combo*2"), binder.line(at, "text")]

    attack = binder.read(at)
    has_extras = bool(attack.range or attack.combo or attack.text)
    return [
        binder.line(at, "name*5 kind*3 damage_type*4"),
        binder.line(at, "test_bonus damage_bonus damage per_round"),
        collapsible(binder, tr("Range, combo and note"), extras, has_extras),
    ]


def _hero_attack(binder: Binder, at: FieldPath) -> list[LayoutItem]:
    extras = "range per_round combo"
    return [
        binder.line(at, "name*3 kind*2 test damage*2 damage_type*2"),
        collapsible(binder, tr("Range and combo"), lambda: [binder.line(at, extras)]),
    ]


def _characteristics(binder: Binder) -> QGridLayout:
    """The six characteristics in two columns, with two rows for errors under each line."""
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    for index, key in enumerate(field_specs(Characteristics)):
        field = binder.field("characteristics", key, label="")
        row, left = index % 3 * 3, index // 3 * 4
        for offset, widget in enumerate(_characteristic(binder, field)):
            grid.addWidget(widget, row, left + offset)
        grid.addWidget(field.problem, row + 1 + index // 3, 0, 1, 8)
        grid.setColumnStretch(left + 1, 1)
    return grid


def _characteristic(binder: Binder, field: Field) -> list[QWidget]:
    """A characteristic's name, slider and number, and the book's word for that number."""
    path, label = field.path, field.spec.label
    name, slider, word = Label(label, "strong"), Slider(CHARACTERISTIC), Label(role="muted")
    slider.setAccessibleName(tr("{characteristic} slider", characteristic=label))
    words = (f"{tr(message)} " for message in CHARACTERISTIC_WORDS.values())
    word.setMinimumWidth(max(map(word.fontMetrics().horizontalAdvance, words)))

    def update() -> None:
        name.set_role("pinned" if binder.is_own and binder.is_own(path) else "strong")
        slider.setValue(binder.read(path))
        word.setText(tr(CHARACTERISTIC_WORDS[binder.read(path)]))

    binder.watch(slider, update)
    slider.valueChanged.connect(lambda value: binder.write(path, value, change_of(label), True))
    return [name, slider, field, word]
