"""The list of a SAGE party's heroes, with the book's budget for each hero that has a race."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from designer.games.sage import gear, gear_tables, lists, starters
from designer.games.sage.hero_budget import SPELLS_A_RANK, budget_of, too_fast_rises
from designer.games.sage.models import SageHero
from designer.games.sage.races import RACES, Race
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import LayoutItem
from designer.gui.forms import editors, parts, sage_forms
from designer.gui.forms.binder import Binder, object_name, side_by_side
from designer.i18n import mark, tr, tr_name
from designer.model.base import original, spec_at, with_values
from designer.model.errors import FieldPath
from designer.model.labels import as_sentence
from designer.storage.lookup import sage_templates


def hero_list(binder: Binder) -> parts.ItemList:
    heroes: parts.ItemList = parts.hero_list(
        binder,
        lambda binder, at: _HeroBuilder(binder, at).lines(),
        lambda: starters.blank_hero(tr("Hero")),
        lambda: (("", hero.name, hero) for hero in sage_templates()),
        widgets.button(tr("Roll a hero"), lambda: heroes.append(_rolled(binder)), "dice-multiple"),
    )
    return heroes


def _rolled(binder: Binder) -> SageHero:
    return starters.rolled_hero(Random(), tuple(hero.name for hero in binder.read(("heroes",))))


class _HeroBuilder:
    """A hero's form, with the controls that spend its points and gold."""

    def __init__(self, binder: Binder, at: FieldPath) -> None:
        self.binder, self.at = binder, at
        self._budget = parts.shown_if(binder, lambda: self.hero.race, self._budget_lines)

    @property
    def hero(self) -> SageHero:
        hero: SageHero = self.binder.read(self.at)
        return hero

    def lines(self) -> list[LayoutItem]:
        binder, at = self.binder, self.at
        races = [(tr("None: no budget"), None), *((race.label, race) for race in Race)]
        editor = editors.ChoiceEditor(spec_at(binder.model, (*at, "race")), races, self._set_race)
        race = binder.field(*at, "race", editor=lambda _: editor)
        roll = widgets.tool_button(
            "dice-multiple",
            tr("Roll another hero in place of hero {number}", number=int(at[-1]) + 1),
            lambda: binder.write(at, _rolled(binder), tr("roll of a hero")),
        )
        roll.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # the preview follows the focus
        top = side_by_side([(binder.field(*at, "name"), 2), (race, 1), (roll, 0)])
        return sage_forms.hero_form(binder, at, top, self._budget)

    def _change(self, undo_name: str, **values: Any) -> None:
        with dialogs.showing_errors(self._budget):
            self.binder.write(self.at, with_values(self.hero, **values), undo_name)

    def _set_race(self, race: Race | None) -> None:
        self.binder.write(self.at, starters.with_race(self.hero, race), tr("change of race"))

    def _budget_lines(self) -> Iterator[QWidget]:
        binder = self.binder
        left = binder.live_label("strong", lambda: str(budget_of(self.hero)))
        learn = widgets.menu_button(tr("Learn"), self._list_skills_and_spells)
        buy = widgets.menu_button(tr("Buy"), self._list_gear)
        learn.setObjectName(object_name(*self.at, "learn"))
        buy.setObjectName(object_name(*self.at, "buy"))
        yield side_by_side([(left, 1), (learn, 0), (buy, 0)])
        yield binder.warning_label(
            lambda: map(as_sentence, too_fast_rises(original(self.hero), self.hero))
        )
        label = tr("Stat points, gold and Improvement Points")
        hidden = [(*self.at, key) for key in ("points", "gold")]
        yield parts.collapsible(binder, label, self._points_and_gold, hides=hidden)

    def _points_and_gold(self) -> Iterator[QWidget]:
        def roll_points() -> None:
            dice = RACES[self.hero.race or Race.HUMAN].roll
            self._change(tr("roll of points"), points=starters.rolled(dice, Random()))

        def roll_gold() -> None:
            self._change(tr("roll of gold"), gold=starters.rolled(starters.STARTING_GOLD, Random()))

        field = partial(self.binder.field, *self.at)
        points = field("points")
        self.binder.watch(
            points, lambda: points.editor.hint(self.hero.race and RACES[self.hero.race].points)
        )
        cells = [
            (points, 1),
            (widgets.tool_button("dice-6", tr("Roll its stat points"), roll_points), 0),
            (field("gold"), 1),
            (widgets.tool_button("dice-6", tr("Roll its gold"), roll_gold), 0),
            (field("improvement_points"), 1),
        ]
        yield side_by_side(cells)

    def _list_skills_and_spells(self, menu: QMenu) -> None:
        hero = self.hero
        for skill, (_, spells) in SPELLS_A_RANK.items():
            unknown = [spell for spell in spells if spell not in lists.names(hero.spells)]
            if hero.ranks(skill) and unknown:
                submenu = menu.addMenu(tr("A spell of {skill}", skill=skill.label))
                for spell in unknown:
                    learn = partial(self._change, tr("new spell"), spells=[*hero.spells, spell])
                    widgets.menu_item(submenu, f"{spell.label}\t{spell.summary}", learn)
        menu.addSeparator()
        for skill in lists.Skill:
            classes = starters.WEAPON_CLASSES.get(skill, ())
            submenu = menu.addMenu(skill.label) if classes else menu
            entries = {name.title(): f"{skill} ({name})" for name in classes}
            for text, entry in (entries or {f"{skill.label}\t{skill.summary}": skill}).items():
                learn = partial(self._change, tr("new skill"), skills=[*hero.skills, entry])
                widgets.menu_item(submenu, text, learn)

    def _list_gear(self, menu: QMenu) -> None:
        def offer(
            submenu: QMenu, name: str, price: int, is_basic: bool = False, **new: Any
        ) -> None:
            message = mark("{price} gold, or one free") if is_basic else mark("{price} gold")
            buy = partial(self._change, tr("purchase"), **new)
            widgets.menu_item(submenu, f"{tr_name(name)}\t{tr(message, price=price)}", buy)

        hero = self.hero
        weapons, suits, equipment = map(
            menu.addMenu, (tr("Weapons"), tr("Armour"), tr("Equipment"))
        )
        for name, (price, *_) in gear_tables.WEAPONS.items():
            if name == "Unarmed":
                continue
            weapon, is_basic = (
                gear.weapon(name, hero.stats.strength),
                name in gear_tables.BASIC_WEAPONS,
            )
            text = f"{name}, {weapon.damage.sage()}"
            offer(weapons, text, price, is_basic, attacks=[*hero.attacks, weapon])
        for armour in gear.armours()[1:]:
            price = gear_tables.armour_price(armour.name)
            offer(suits, f"{armour.name}, {armour.points}", price, armour=armour)
        for name, price in gear_tables.EQUIPMENT.items():
            offer(equipment, lists.label(name), price, gear=[*hero.gear, name])
