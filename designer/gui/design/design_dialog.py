"""The dialog of New creature: an idea on the left, and its card and verdict on the right."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import randrange

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from designer.design.catalogue import Body, CatalogueAbility
from designer.design.concept import TEAM_ROLES, Idea, theme_of
from designer.design.designing import Design, Workshop, design, rerolled
from designer.design.ranks import RANKS, USUAL_COUNTS
from designer.export.options import remembered
from designer.export.printables import printables_of
from designer.games.d20.abilities import LEVEL
from designer.games.registry import GAMES
from designer.games.roles import Role
from designer.gui.common import dialogs, widgets
from designer.gui.common.jobs import Job
from designer.gui.common.pages import PagePreview, card_faces
from designer.gui.common.widgets import STRETCH, Choice, Heading, TextBox, captioned
from designer.gui.design.answer import Answer
from designer.gui.design.fight_form import FightForm, WantedFight
from designer.gui.forms.binder import side_by_side
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr, tr_name
from designer.model.base import with_values
from designer.model.labels import capitalised
from designer.model.progress import Progress, sub_progress
from designer.model.record import System
from designer.storage import catalogues
from designer.storage.lookup import Library

_TYPING_PAUSE = 400  # milliseconds
_CARD_DPI = 170
_TEAM_HELPERS = 2
_Stage = Workshop | Idea | Design | list[QImage]


class DesignDialog(QDialog):
    """Once accepted, it has a `design`, unless the referee has asked for a blank form."""

    def __init__(self, parent: QWidget, watcher: LibraryWatcher, system: str, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New creature"))
        self._library, self._seed = watcher.library, first_seed()
        self.design: Design | None = None
        self.wants_encounter = self._has_chosen_numbers = False
        self._locks: dict[Body | CatalogueAbility, QCheckBox] = {}
        self._name = TextBox(capitalised(name.strip()), placeholderText=tr("Such as Swamp hag"))
        self._name.setAccessibleName(tr("Name (optional)"))
        games = dict.fromkeys([System(system), *watcher.games])
        self.game = Choice(tr("Game"), [(game.label, game) for game in games])
        self._role = Choice(tr("Role"), [(tr("Any"), None), *((r.label, r) for r in Role)])
        self._theme = Choice(tr("Theme"), [(tr("To suit its name"), "")])
        self._rank = Choice(tr("Rank"))
        levels = ((str(level), level) for level in range(LEVEL.low, LEVEL.high + 1))
        self._level = Choice(tr("Level"), [(tr("To suit the fight"), None), *levels])
        self.fight, self.job = FightForm(watcher, lambda: self.game.value), Job(self)
        self._answer, self.card = Answer(self.fight, self.job), PagePreview(tr("Card preview"))
        self._lock_column = widgets.column(spacing=2)
        self._creating = [
            widgets.button(tr("Create"), self.accept),
            widgets.button(tr("Create, and build the encounter"), self._accept_with_encounter),
        ]
        self._lay_out(len(games) > 1)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._start)
        self._name.textEdited.connect(self._wait_for_typing)
        self.game.activated.connect(self._change_game)
        for choice in (self._role, self._rank):
            choice.activated.connect(self._suggest_numbers)
        for choice in (self._role, self._theme, self._rank, self._level):
            choice.activated.connect(self._start)
        for choice in (self.fight.count, self.fight.helpers):
            choice.activated.connect(self._note_chosen_numbers)
        self.fight.changed.connect(self._start)
        self.job.result.connect(self._show)
        self.finished.connect(self.job.cancel)
        self._change_game()

    def _lay_out(self, asks_game: bool) -> None:
        self._level_cell = captioned(self._level)
        game = [(captioned(self.game), 0)] if asks_game else []
        reroll = widgets.button(tr("&Reroll the rest"), self._reroll, "dice-multiple")
        left = widgets.column(
            side_by_side([(captioned(self._name), 1), *game]),
            side_by_side([(captioned(self._role), 1), (captioned(self._theme), 1)]),
            side_by_side([(captioned(self._rank), 1), (self._level_cell, 1)]),
            Heading(tr("Who it will fight")),
            self.fight,
            Heading(tr("Lock what you like")),
            self._lock_column,
            widgets.row(reroll, STRETCH),
            STRETCH,
        )
        body = widgets.row(left, widgets.column(self._answer, self.card), spacing=16)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        blank = widgets.button(tr("Start from a blank form"), self._accept_blank)
        foot = widgets.row(blank, dialogs.button_row(self, *self._creating))
        self.setLayout(widgets.column(body, foot, margin=12))
        self.resize(960, 650)
        self._name.setFocus()

    def _change_game(self) -> None:
        ranks = ((rank.label, rank) for rank in RANKS[self.game.value])
        self._rank.set_options([(tr("To suit the fight"), None), *ranks])
        self._level_cell.setVisible(GAMES[self.game.value].has_levels)
        self.fight.start_afresh()
        self._start()

    def _note_chosen_numbers(self) -> None:
        self._has_chosen_numbers = True

    def _suggest_numbers(self) -> None:
        """Sets the usual numbers for the rank and role, until the referee sets their own."""
        if not self._has_chosen_numbers:
            count = USUAL_COUNTS.get(self._rank.value, 1)
            self.fight.count.choose(count)
            self.fight.helpers.choose(
                _TEAM_HELPERS * (count == 1 and self._role.value in TEAM_ROLES)
            )
            self.fight.show_what_applies()

    def _idea(self) -> Idea:
        locked = [part for part, box in self._locks.items() if box.isChecked()]
        system = self.game.value
        idea = Idea(
            system,
            self._name.text().strip(),
            self._role.value,
            self._theme.value,
            self._rank.value,
            self._level.value if GAMES[system].has_levels else None,
            self._seed,
            next((part for part in locked if isinstance(part, Body)), None),
            tuple(part for part in locked if isinstance(part, CatalogueAbility)),
        )
        if not (locked and self.design):
            return idea
        concept = self.design.concept  # what is locked belongs to this theme and role
        return replace(idea, theme=idea.theme or concept.theme.name, role=idea.role or concept.role)

    def _wait_for_typing(self) -> None:
        self.job.cancel()
        self._allow_creating(False)
        self._pause.start()

    def _reroll(self) -> None:
        self._design_other_than(self.design)

    def _start(self) -> None:
        self._design_other_than(None)

    def _design_other_than(self, before: Design | None) -> None:
        self._allow_creating(False)
        dpi, wanted = _CARD_DPI * self.devicePixelRatioF(), self.fight.wanted()
        self.job.start(partial(_work, self._library, self._idea(), before, wanted, dpi))

    def _allow_creating(self, is_allowed: bool) -> None:
        for button in self._creating:
            button.setEnabled(is_allowed)

    def _show(self, result: _Stage) -> None:
        if isinstance(result, Idea):
            self._seed = result.seed
        elif isinstance(result, Workshop):
            themes = (
                (capitalised(tr_name(t.name)), t.name) for t in result.catalogue.themes.values()
            )
            self._theme.set_options([(tr("To suit its name"), ""), *themes])
        elif isinstance(result, Design):
            self.design = result
            self._answer.show_result(result.fitted)
            self._list_locks(result)
            self._allow_creating(True)
        else:
            self.card.show_images(result)

    def _list_locks(self, result: Design) -> None:
        locked = {part for part, box in self._locks.items() if box.isChecked()}
        concept, self._locks = result.concept, {}
        widgets.clear_layout(self._lock_column)
        body = tr("Its body and attacks: {name}", name=tr_name(concept.body.name_at(concept.rank)))
        texts: dict[Body | CatalogueAbility, str] = {concept.body: body}
        for part, text in (
            texts | {each: tr_name(each.name) for each in concept.abilities}
        ).items():
            self._locks[part] = box = QCheckBox(widgets.escape_ampersands(text))
            box.setChecked(part in locked)
            self._lock_column.addWidget(box)

    def _accept_with_encounter(self) -> None:
        self.wants_encounter = True
        self.accept()

    def _accept_blank(self) -> None:
        self.design = None
        self.accept()


def first_seed() -> int:
    """A seed of its own for each dialog, so that the same request can give something new."""
    return randrange(10**6)


def _work(
    library: Library,
    idea: Idea,
    before: Design | None,
    wanted: WantedFight,
    dpi: float,
    progress: Progress,
) -> Iterator[_Stage]:
    """Yields the workshop for its themes, any rerolled idea, the design, and its card."""
    yield (workshop := catalogues.workshop(library))
    if before:
        yield (idea := rerolled(idea, workshop, before))
    fight = wanted.resolved(workshop, theme_of(idea, workshop.catalogue))
    yield (result := design(idea, workshop, fight, wanted.target, sub_progress(progress, 0, 0.9)))
    own = printables_of(library, result.fitted.creature.with_references(str), None)
    options = with_values(remembered(), game=idea.system, backs="none")
    yield card_faces(own, options, library.folder, dpi, sub_progress(progress, 0.9, 1))[0]
