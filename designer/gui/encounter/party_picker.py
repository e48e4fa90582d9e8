"""An encounter's party, and the state that each hero comes in."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from designer.core.model import slim, spec_at, value_at, with_value
from designer.core.problems import FieldPath, Problem, Refusal
from designer.encounter.models import Condition, Encounter, ReferenceParty
from designer.encounter.parties import Hero
from designer.fight.lineup import full_hp
from designer.games.sage import models as sage
from designer.gui.common import widgets
from designer.gui.common.widgets import Choice, Label
from designer.gui.forms.binder import Binder, beside
from designer.gui.forms.document import Document
from designer.gui.forms.parts import Rebuilt
from designer.gui.library.watcher import Shelf
from designer.library import places


class PartyPicker(QWidget):
    def __init__(self, document: Document, binder: Binder, shelf: Shelf) -> None:
        super().__init__()
        self.document, self.binder, self.shelf = document, binder, shelf
        self.heroes: tuple[Hero, ...] = ()
        self.choice = Choice("Party")
        self.choice.activated.connect(self._choose)
        self._conditions = Binder(Condition, self._condition, self._set_condition)
        numbers = Rebuilt(binder, lambda: isinstance(self._encounter.party, str), self._numbers)
        states = Rebuilt(self._conditions, lambda: self.heroes, self._states)
        self.setLayout(widgets.column(beside([(self.choice, 1), (numbers, 1)]), states))
        self._party = self._encounter.party
        binder.watch(self, self.follow)

    @property
    def _encounter(self) -> Encounter:
        assert isinstance(self.document.record, Encounter)
        return self.document.record

    def follow(self) -> None:
        encounter, library, folder = self._encounter, self.document.library, self.document.folder
        if encounter.party != self._party:
            self._party = party = encounter.party
            places.remember(
                "window",
                {f"{encounter.system} party": party if isinstance(party, str) else slim(party)},
            )
        named = encounter.party if isinstance(encounter.party, str) else ""
        known = {
            library.reference_to(e.path, folder): e.name
            for e in self.shelf.parties(encounter.system)
        }
        options = {"": "The reference party", named: named} | known | {"": "The reference party"}
        self.choice.set_options((text, reference) for reference, text in options.items())
        self.choice.choose(named)
        try:
            self.heroes = library.heroes(encounter, folder)
        except Refusal:  # the verdict says why
            self.heroes = ()
        self._conditions.refresh()

    def _choose(self) -> None:
        if self.choice.value or isinstance(self._encounter.party, str):
            self.document.edit(("party",), self.choice.value or ReferenceParty(), "change of party")

    def _numbers(self) -> Iterator[QWidget]:
        if not isinstance(self._encounter.party, str):
            keys = ("level", "size") if self._encounter.system == "d20" else ("size",)
            fields = (
                self.binder.field("party", key, spec=spec_at(ReferenceParty, (key,)))
                for key in keys
            )
            yield beside((field, 1) for field in fields)

    def _states(self) -> Iterator[QWidget]:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(0, 1)
        keys = (
            ("wounds", "luck", "absent")
            if self._encounter.system == "sage"
            else ("wounds", "absent")
        )
        for number, key in enumerate(keys[:-1], 1):
            grid.addWidget(Label(key.title(), "label"), 0, number)
        for index, hero in enumerate(self.heroes):
            line = 1 + 3 * index
            grid.addWidget(Label(f"{hero.name}, {full_hp(hero)} HP", wraps=True), line, 0)
            for number, key in enumerate(keys, 1):
                field = self._conditions.field(index, key, label="")
                field.editor.focus.setAccessibleName(f"{hero.name}: {key}")
                field.editor.hint(
                    hero.stats.luck if isinstance(hero, sage.Hero) and key == "luck" else None
                )
                grid.addWidget(field, line, number)
                grid.addWidget(field.problem, line + min(number, 2), 0, 1, -1)
        if self.heroes:
            yield widgets.holding(grid)

    def _conditions_by_name(self) -> dict[str, Condition]:
        return {condition.name.casefold(): condition for condition in self._encounter.heroes}

    def _condition(self, path: FieldPath) -> Any:
        name = self.heroes[int(path[0])].name
        return value_at(
            self._conditions_by_name().get(name.casefold()) or Condition(name=name), path[1:]
        )

    def _set_condition(self, path: FieldPath, value: Any, label: str, typing: bool) -> None:
        hero, held = self.heroes[int(path[0])], self._conditions_by_name()
        condition = with_value(self._condition(path[:1]), path[1:], value)
        if condition.wounds >= full_hp(hero):
            raise Refusal(Problem(f"{hero.name} has only {full_hp(hero)} HP"))
        held[hero.name.casefold()] = condition
        names = {known.name.casefold() for known in self.heroes}
        kept = [c for name, c in held.items() if name in names and len(slim(c)) > 1]
        self.document.replace(
            with_value(self._encounter, ("heroes",), kept), label, ("heroes", *path) * typing
        )
