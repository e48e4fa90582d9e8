"""The dialog that makes a party from a number of heroes, a level and a calling for each."""

from collections import Counter

from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from designer.games.d20.abilities import LEVEL
from designer.games.game import DEFAULT_PARTY_SIZE
from designer.games.registry import GAMES, Hero
from designer.games.sage import lists
from designer.games.terms import Play
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Choice, Label, TextBox, captioned
from designer.gui.forms.binder import side_by_side
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.stat_block import joined
from designer.storage import file_actions, preferences, records
from designer.storage.lookup import sage_templates
from designer.storage.records import StoredRecord

_MAX_HEROES = 8  # more can be added in the party's own form


def ask_for_party(parent: QWidget, watcher: LibraryWatcher, system: str) -> StoredRecord | None:
    """Makes a party and saves it, so that encounters can name it. None if the user cancels."""
    dialog = _NewPartyDialog(parent, watcher, system)
    return dialog.stored if dialogs.run(dialog) else None


class _HeroLine:
    def __init__(self, number: int) -> None:
        self.calling = Choice(tr("Calling of hero {number}", number=number))
        self.calling.setMinimumContentsLength(9)
        self.name, self.summary = TextBox(), Label(role="muted", wraps=True)
        self.name.setAccessibleName(tr("Name of hero {number}", number=number))
        self.widgets = self.calling, self.name, self.summary


class _NewPartyDialog(QDialog):
    stored: StoredRecord

    def __init__(self, parent: QWidget, watcher: LibraryWatcher, system: str) -> None:
        super().__init__(parent)
        self._watcher, self._game = watcher, GAMES[system]
        self.setWindowTitle(tr("New {game} party", game=self._game.name))
        self._name = TextBox(tr("My party"))
        self._name.setAccessibleName(tr("Name"))
        self._size = widgets.number_choice(tr("Heroes"), range(1, _MAX_HEROES + 1))
        self._size.choose(DEFAULT_PARTY_SIZE)
        self._level = widgets.number_choice(tr("Level"), range(LEVEL.low, LEVEL.high + 1))
        self._play = Choice(tr("Players"), [(play.label, play) for play in Play])
        self._play.choose(Play.TYPICAL)
        levels = [(self._level, 1)] if self._game.has_levels else []
        cells = [(self._name, 4), (self._size, 1), *levels, (self._play, 2)]
        top = side_by_side((captioned(widget), share) for widget, share in cells)
        self._lines, grid = [_HeroLine(n + 1) for n in range(_MAX_HEROES)], QGridLayout()
        for column, (title, share) in enumerate([(tr("Calling"), 0), (tr("Name"), 2), ("", 5)]):
            grid.addWidget(Label(title, "label"), 0, column)
            grid.setColumnStretch(column, share)
        callings = [hero.name for hero in self._callings()]
        for index, line in enumerate(self._lines):
            line.calling.set_options((name, at) for at, name in enumerate(callings))
            line.calling.choose(index % len(callings))
            for column, widget in enumerate(line.widgets):
                grid.addWidget(widget, index + 1, column)
        hint = Label(tr("These heroes are a start. Change any number afterwards."), "muted", True)
        buttons = dialogs.button_row(self, widgets.button(tr("Create"), self._create))
        self.setLayout(widgets.column(top, grid, STRETCH, hint, buttons, margin=12))
        self.resize(680, 440)
        for choice in (self._size, self._level, *(line.calling for line in self._lines)):
            choice.activated.connect(self._describe)
        self._describe()
        self._name.selectAll()

    def _callings(self) -> tuple[Hero, ...]:
        return self._game.callings(self._level.value, sage_templates)

    def _heroes(self) -> list[Hero]:
        """The heroes as they are set. Those who share a name are numbered."""
        callings, heroes, seen = self._callings(), [], Counter[str]()
        for line in self._lines[: self._size.value]:
            name = line.name.text().strip() or line.calling.currentText()
            seen[name.casefold()] += 1
            name = name if (copy := seen[name.casefold()]) == 1 else f"{name} {copy}"
            heroes.append(with_values(callings[line.calling.value], name=name))
        return heroes

    def _describe(self) -> None:
        game, callings = self._game, self._callings()
        for index, line in enumerate(self._lines):
            for widget in line.widgets:
                widget.setVisible(index < self._size.value)
            hero = callings[line.calling.value]
            powers = (*hero.attacks[:1], *hero.abilities)
            names = [
                *(each.name for each in powers),
                *map(lists.label, getattr(hero, "spells", ())),
            ]
            line.name.setPlaceholderText(line.calling.currentText())
            line.summary.setText(joined(f"{game.full_hp(hero)} {game.hp_name}", *names))

    def _create(self) -> None:
        library, system = self._watcher.library, self._game.system
        with dialogs.showing_errors(self):
            values = {"name": self._name.text(), "play": self._play.value, "heroes": self._heroes()}
            party = records.from_data({"type": "party", "system": system} | values)
            self.stored = file_actions.save_new(library, party)
            preferences.remember_party(library, system, library.reference_to(self.stored.path))
            self._watcher.look()
            self.accept()
