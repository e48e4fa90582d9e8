"""The party of an encounter or an adventure, and the state that each hero comes in."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter, HeroSetup, ReferenceParty
from designer.games.registry import GAMES, Hero
from designer.gui.common import widgets
from designer.gui.common.widgets import Choice, Label
from designer.gui.forms.binder import Binder, side_by_side
from designer.gui.forms.document import Document
from designer.gui.forms.new_party import ask_for_party
from designer.gui.forms.parts import DynamicSection
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.base import as_data, field_specs, spec_at, value_at, with_value
from designer.model.errors import FieldPath, InputError
from designer.storage import preferences
from designer.text.encounters import carried_text, labelled


class PartyPicker(QWidget):
    """Chooses a saved party or the reference party, and remembers it for the next new fight."""

    def __init__(self, document: Document, binder: Binder, watcher: LibraryWatcher) -> None:
        super().__init__()
        self.document, self.binder, self.watcher = document, binder, watcher
        self.choice = Choice(tr("Party"))
        self.choice.activated.connect(self._choose)
        numbers = DynamicSection(
            binder, lambda: isinstance(self._record.party, str), self._reference_fields
        )
        new = widgets.tool_button("account-multiple-plus", tr("New party…"), self._make_party)
        top = side_by_side([(self.choice, 2), (new, 0), (numbers, 3)])
        self.setLayout(widgets.column(top, binder.live_label("warning", self._carried)))
        self._party = self._record.party
        binder.watch(self, self._follow)

    @property
    def _record(self) -> Encounter | Adventure:
        assert isinstance(self.document.record, Encounter | Adventure)
        return self.document.record

    def _follow(self) -> None:
        record, library, folder = self._record, self.document.library, self.document.folder
        if record.party != self._party:
            self._party = record.party
            preferences.remember_party(library, record.system, record.party, folder)
        named = record.party if isinstance(record.party, str) else ""
        known = {
            library.reference_to(e.path, folder): e.name
            for e in sorted(self.watcher.parties(record.system), key=lambda e: e.is_shipped)
        }
        # A party whose file is missing is listed by its reference.
        options = {"": "", named: named} | known | {"": tr("The reference party")}
        self.choice.set_options((text, reference) for reference, text in options.items())
        self.choice.choose(named)

    def _choose(self) -> None:
        if self.choice.value or isinstance(self._record.party, str):
            self.document.edit(
                ("party",), self.choice.value or ReferenceParty(), tr("change of party")
            )

    def _carried(self) -> str:
        with suppress(InputError):  # the verdict says why
            return carried_text(self.document.library.heroes(self._record, self.document.folder))
        return ""

    def _make_party(self) -> None:
        if stored := ask_for_party(self, self.watcher, self._record.system):
            reference = self.document.library.reference_to(stored.path, self.document.folder)
            self.document.edit(("party",), reference, tr("change of party"))

    def _reference_fields(self) -> Iterator[QWidget]:
        if not isinstance(self._record.party, str):
            shares = {"level": 2, "size": 2, "play": 3}
            keys = [
                key for key in shares if key != "level" or GAMES[self._record.system].has_levels
            ]
            fields = (
                self.binder.field("party", key, spec=spec_at(ReferenceParty, (key,)))
                for key in keys
            )
            yield side_by_side(zip(fields, map(shares.__getitem__, keys), strict=True))


class HeroStates(QWidget):
    """A table of each hero's wounds, Luck and absence at the start of an encounter."""

    def __init__(self, document: Document, binder: Binder) -> None:
        super().__init__()
        self.document = document
        self.heroes: tuple[Hero, ...] = ()
        self._binder = Binder(HeroSetup, self._state, self._set_state)
        self._binder.game = self._game = GAMES[document.record.system]
        self.setLayout(
            widgets.column(DynamicSection(self._binder, lambda: self.heroes, self._table))
        )
        binder.watch(self, self._follow)

    @property
    def _encounter(self) -> Encounter:
        assert isinstance(self.document.record, Encounter)
        return self.document.record

    def _follow(self) -> None:
        try:
            self.heroes = self.document.library.heroes(self._encounter, self.document.folder)
        except InputError:  # the verdict says why
            self.heroes = ()
        self._binder.refresh()

    def _table(self) -> Iterator[QWidget]:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(0, 1)
        game, specs = self._game, field_specs(HeroSetup)
        keys = game.hero_state_keys
        for number, key in enumerate(keys[:-1], 1):
            grid.addWidget(Label(specs[key].label, "label"), 0, number)
        for index, hero in enumerate(self.heroes):
            line = 1 + 3 * index
            grid.addWidget(
                Label(f"{hero.name}, {game.full_hp(hero)} {game.hp_name}", wraps=True), line, 0
            )
            for number, key in enumerate(keys, 1):
                field = self._binder.field(index, key, label="")
                field.editor.focus.setAccessibleName(labelled(hero.name, specs[key].label.lower()))
                field.editor.hint(game.luck(hero) if key == "luck" else None)
                grid.addWidget(field, line, number)
                grid.addWidget(field.problem, line + min(number, 2), 0, 1, -1)
        if self.heroes:
            yield widgets.container(grid)

    def _states_by_name(self) -> dict[str, HeroSetup]:
        return {state.name.casefold(): state for state in self._encounter.heroes}

    def _state(self, path: FieldPath) -> Any:
        name = self.heroes[int(path[0])].name
        return value_at(
            self._states_by_name().get(name.casefold()) or HeroSetup(name=name), path[1:]
        )

    def _set_state(self, path: FieldPath, value: Any, label: str, typing: bool) -> None:
        hero, states = self.heroes[int(path[0])], self._states_by_name()
        state = with_value(self._state(path[:1]), path[1:], value)
        if state.wounds >= (full := self._game.full_hp(hero)):
            message = tr(
                "{name} has only {full} {hp}", name=hero.name, full=full, hp=self._game.hp_name
            )
            raise InputError(message)
        states[hero.name.casefold()] = state
        names = {known.name.casefold() for known in self.heroes}
        kept = [each for name, each in states.items() if name in names and len(as_data(each)) > 1]
        self.document.replace(
            with_value(self._encounter, ("heroes",), kept), label, ("heroes", *path) * typing
        )
