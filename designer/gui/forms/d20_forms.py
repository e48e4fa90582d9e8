"""The forms for d20 creatures and heroes."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from designer.games.d20 import tables
from designer.games.d20.models import CHARACTERISTIC, Characteristics
from designer.gui.common import widgets
from designer.gui.common.widgets import Label, LayoutItem
from designer.gui.forms import parts
from designer.gui.forms.ability_form import abilities
from designer.gui.forms.binder import Binder
from designer.gui.forms.editors import Slider
from designer.gui.forms.parts import ItemList
from designer.gui.forms.picture_form import picture_fields
from designer.i18n import tr
from designer.model.base import as_data, field_specs
from designer.model.errors import FieldPath


def creature_form(binder: Binder) -> list[LayoutItem]:
    return [
        binder.line((), "name*2 family"),
        binder.line((), "level size base_hp damage_curve"),
        widgets.Heading("Characteristics"),
        _characteristics(binder),
        widgets.Heading("Attacks"),
        ItemList(
            binder, ("attacks",), "attack", partial(_attack, binder), lambda: {"name": "Attack"}
        ),
        widgets.Heading("Abilities"),
        abilities(binder, ()),
        widgets.Heading("Defences"),
        binder.line((), "def_phy_bonus def_mag_bonus speed adversity"),
        binder.line((), "resistances weaknesses"),
    ]


def hero_form(binder: Binder, at: FieldPath) -> list[LayoutItem]:
    def attack(path: FieldPath) -> list[LayoutItem]:
        more = parts.collapsible(
            binder, "Range and combo", lambda: [binder.line(path, "range per_round combo")]
        )
        return [binder.line(path, "name*3 kind*2 test damage*2 damage_type*2"), more]

    def more() -> list[QWidget]:
        return [
            binder.line(at, "speed stance resistances*2 weaknesses*2"),
            abilities(binder, at),
            picture_fields(binder, at),
        ]

    return [
        binder.line(at, "name*3 level"),
        binder.line(at, "hp init def_phy def_mag cha"),
        ItemList(
            binder,
            (*at, "attacks"),
            "attack",
            attack,
            lambda: {"name": "Attack", "test": 4, "damage": "1d6"},
        ),
        parts.collapsible(
            binder,
            "Stance, resistances, abilities and portrait",
            more,
            bool(binder.read((*at, "abilities"))),
        ),
    ]


def _characteristics(binder: Binder) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    for number, (key, spec) in enumerate(field_specs(Characteristics).items()):
        field = binder.field("characteristics", key, label="")
        name, slider = Label(spec.label, "strong"), Slider(CHARACTERISTIC)
        word = Label(role="muted")
        slider.setAccessibleName(f"{spec.label} slider")
        word.setMinimumWidth(word.fontMetrics().horizontalAdvance("superhuman "))

        def follow(
            slider: Slider = slider,
            word: Label = word,
            path: FieldPath = field.path,
            name: Label = name,
        ) -> None:
            if binder.is_own:
                name.show_text(name.text(), "pinned" if binder.is_own(path) else "strong")
            slider.setValue(binder.read(path))
            word.setText(tr(tables.CHARACTERISTIC_WORDS[binder.read(path)]))

        binder.watch(slider, follow)
        slider.valueChanged.connect(
            lambda value, path=field.path, label=spec.label: binder.write(
                path, value, f"change of {label}", True
            )
        )
        place, left = number % 3 * 3, number // 3 * 4
        for step, widget in enumerate((name, slider, field, word)):
            grid.addWidget(widget, place, left + step)
        grid.addWidget(field.problem, place + 1 + number // 3, 0, 1, 8)
        grid.setColumnStretch(left + 1, 1)
    return grid


def _attack(binder: Binder, at: FieldPath) -> list[LayoutItem]:
    used = {"range", "combo", "text"} & set(as_data(binder.read(at)))
    return [
        binder.line(at, "name*2 kind damage_type"),
        binder.line(at, "test_bonus damage_bonus damage per_round"),
        parts.collapsible(
            binder,
            "Range, combo and note",
            lambda: [binder.line(at, "range combo*2"), binder.line(at, "text")],
            bool(used),
        ),
    ]
