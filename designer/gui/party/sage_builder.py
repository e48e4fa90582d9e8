"""A SAGE hero's form, with the book's budget for one that has a race."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from designer.games.sage import gear, lists, prices, starters
from designer.games.sage.hero_budget import SPELLS_A_RANK, budget_of, too_fast_rises
from designer.games.sage.models import SageHero
from designer.games.sage.races import RACES, Race
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import Label, LayoutItem
from designer.gui.forms import editors, parts, sage_forms
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.parts import DynamicSection
from designer.model.base import original, spec_at, with_values
from designer.model.errors import FieldPath

_RACES = [("None: no budget", None), *((race.title(), race) for race in Race)]


def rolled_hero(binder: Binder) -> SageHero:
    return starters.rolled_hero(Random(), tuple(hero.name for hero in binder.read(("heroes",))))


def hero_form(binder: Binder, at: FieldPath) -> list[LayoutItem]:
    builder = _Builder(binder, at)
    return sage_forms.hero_form(binder, at, builder.first_line, builder.budget)


class _Builder:
    def __init__(self, binder: Binder, at: FieldPath) -> None:
        self.binder, self.at = binder, at
        spec = spec_at(binder.model, (*at, "race"))
        race = binder.field(*at, "race", editor=lambda _: editors.Options(spec, _RACES, self._race))
        roll = widgets.tool_button(
            "dice-multiple",
            f"Roll another hero in place of hero {int(at[-1]) + 1}",
            lambda: self._become(rolled_hero(binder), "roll of a hero"),
        )
        roll.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # the preview follows the focus
        self.first_line = side_by_side([(binder.field(*at, "name"), 2), (race, 1), (roll, 0)])
        self.budget = DynamicSection(binder, lambda: bool(self.hero.race), self._budget)

    @property
    def hero(self) -> SageHero:
        hero: SageHero = self.binder.read(self.at)
        return hero

    def _become(self, hero: SageHero, label: str) -> None:
        self.binder.write(self.at, hero, label, False)

    def _change(self, label: str, **values: Any) -> None:
        with dialogs.showing_errors(self.first_line):
            self._become(with_values(self.hero, **values), label)

    def _race(self, race: Race | None) -> None:
        self._become(starters.with_race(self.hero, race), "change of race")

    def _budget(self) -> Iterator[QWidget]:
        if not self.hero.race:
            return
        left, hasty = Label(role="strong", wraps=True), Label(role="warning", wraps=True)

        def follow() -> None:
            left.setText(str(budget_of(self.hero)))
            hasty.show_text(
                "\n".join(f"⚠ {w}." for w in too_fast_rises(original(self.hero), self.hero))
            )

        self.binder.watch(left, follow)
        buttons = (self._menu("Learn", self._lessons), self._menu("Buy", self._wares))
        yield side_by_side([(left, 1), *((button, 0) for button in buttons)])
        yield hasty
        hidden = [(*self.at, key) for key in ("points", "gold")]
        label = "Stat points, gold and Improvement Points"
        yield parts.collapsible(self.binder, label, self._means, hides=hidden)

    def _means(self) -> list[QWidget]:
        field = partial(self.binder.field, *self.at)
        points, gold = field("points"), field("gold")
        self.binder.watch(points, lambda: points.editor.hint(RACES[self._its_race].points))
        cells = [
            (points, 1),
            (widgets.tool_button("dice-6", "Roll its stat points", self._roll_points), 0),
            (gold, 1),
            (widgets.tool_button("dice-6", "Roll its gold", self._roll_gold), 0),
            (field("improvement_points"), 1),
        ]
        return [side_by_side(cells)]

    @property
    def _its_race(self) -> Race:
        assert self.hero.race
        return self.hero.race

    def _roll_points(self) -> None:
        self._change("roll of points", points=starters.rolled(RACES[self._its_race].roll, Random()))

    def _roll_gold(self) -> None:
        self._change("roll of gold", gold=starters.rolled(starters.STARTING_GOLD, Random()))

    def _menu(self, text: str, fill: Callable[[QMenu], None]) -> QPushButton:
        button = QPushButton(text)
        button.setObjectName(".".join(map(str, (*self.at, text.lower()))))
        widgets.attach_menu(button, fill)
        return button

    def _lessons(self, menu: QMenu) -> None:
        hero = self.hero
        for skill, (_, spells) in SPELLS_A_RANK.items():
            unknown = [spell for spell in spells if spell not in lists.names(hero.spells)]
            if hero.ranks(skill) and unknown:
                own = menu.addMenu(f"A spell of {skill}")
                for spell in unknown:
                    learn = partial(self._change, "new spell", spells=[*hero.spells, spell])
                    widgets.menu_item(own, f"{spell}\t{lists.SPELLS[spell]}", learn)
        menu.addSeparator()
        for name, summary in lists.SKILLS.items():
            sorts = starters.WEAPON_CLASSES.get(lists.Skill(name), ())
            own = menu.addMenu(name) if sorts else menu
            entries = {f"{name} ({sort})": sort.title() for sort in sorts} or {name: name}
            for entry, text in entries.items():
                learn = partial(self._change, "new skill", skills=[*hero.skills, entry])
                widgets.menu_item(own, text if sorts else f"{text}\t{summary}", learn)

    def _wares(self, menu: QMenu) -> None:
        hero, buy = self.hero, partial(self._change, "purchase")
        weapons, suits, things = map(menu.addMenu, ("Weapons", "Armour", "Equipment"))
        for name, price in prices.WEAPONS.items():
            weapon = gear.weapon(name, hero.stats.strength)
            free = ", or one free" if name in prices.BASIC_WEAPONS else ""
            text = f"{name}, {weapon.damage.sage()}\t{price} gold{free}"
            widgets.menu_item(weapons, text, partial(buy, attacks=[*hero.attacks, weapon]))
        for armour in gear.armours()[1:]:
            text = f"{armour.name}, {armour.points}\t{prices.armour_price(armour.name)} gold"
            widgets.menu_item(suits, text, partial(buy, armour=armour))
        for name, price in prices.EQUIPMENT.items():
            widgets.menu_item(
                things, f"{name}\t{price} gold", partial(buy, gear=[*hero.gear, name])
            )
