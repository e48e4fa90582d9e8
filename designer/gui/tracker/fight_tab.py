"""A fight's tab: the order of play, the card of whoever acts, and the odds above the log."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QCheckBox, QMenu, QSplitter

from designer.encounter.models import Row
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Choice, Label
from designer.gui.forms.document import Document
from designer.gui.forms.tabs import Tab
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.tracker.command_line import CommandLine
from designer.gui.tracker.fight_map import FightMap
from designer.gui.tracker.figure_card import KEYED_OPTIONS, FigureCard, prompt_box
from designer.gui.tracker.log_view import LogView
from designer.gui.tracker.odds_pane import OddsPane
from designer.gui.tracker.order_list import OrderList
from designer.gui.tracker.players_window import PlayersWindow
from designer.gui.tracker.summary_pane import SummaryPane
from designer.gui.tracker.table_actions import TableActions
from designer.i18n import mark, tr
from designer.model.errors import InputError
from designer.model.stat_block import joined
from designer.storage import settings
from designer.tracker import aftermath, commands, reminders
from designer.tracker.players_view import players_view
from designer.tracker.tracker import Tracker, WhoseDice


class _Step(QUndoCommand):
    """Stands for a step of the tracker's own history, so that the Edit menu can undo it."""

    def __init__(self, tab: "FightTab") -> None:
        super().__init__(tr("step"))
        self._tab = tab

    def undo(self) -> None:
        self._tab.follow_undo(self._tab.tracker.undo)

    def redo(self) -> None:
        self._tab.follow_undo(self._tab.tracker.redo)


class FightTab(Tab):
    accepted_types = ("creature",)
    icon = "play"
    saves_itself = wants_the_whole_window = True

    def __init__(
        self, document: Document, watcher: LibraryWatcher, tracker: Tracker | None = None
    ) -> None:
        """Without a tracker, it opens the document's file."""
        if not tracker:
            assert document.stored
            tracker = Tracker.open(document.library, document.stored)
        super().__init__(document, watcher)
        self.tracker, self.undo_stack = tracker, QUndoStack(self)
        self._is_listing_steps = False
        self._looked_at: tuple[object, int] | None = None  # a turn, and whose card is shown in it
        self.order, self.log = OrderList(), LogView()
        self.line = CommandLine(tracker, self.order)
        self.card, self.odds = FigureCard(self.line), OddsPane(tracker, self.line.do)
        self.summary = SummaryPane(tracker, watcher, self.line.do)
        self.players, self.map = PlayersWindow(self), FightMap(self.line, self.order)
        self._actions = TableActions(self, self.line, self.order, watcher, self._look_at)
        self._prompts, self._shown_prompts = widgets.column(spacing=4), list[reminders.Prompt]()
        self._lay_out()
        self.line.keys = self._actions.keys() | {
            "Space": self._actions.next_turn,
            "S": partial(self.line.do, commands.TakeSuggestion()),
            "G": self.summary.go_on,
            "O": self._shows_odds.click,
            "P": self.show_players,
            **{f"Ctrl+{n + 1}": partial(self.card.aim, n) for n in range(KEYED_OPTIONS)},
        }
        self.line.stepped.connect(self._after_step)
        self.order.reordered.connect(lambda *to: self.line.do(commands.Reorder(*to)))
        self.order.doubleClicked.connect(lambda: self.line.keys["V"]())
        self.order.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.order.customContextMenuRequested.connect(self._show_menu)
        self.odds.measured.connect(self._take_odds)
        document.file_changed.connect(self._follow_file)
        self._list_steps()
        self._show()
        self.order.choose(sorted(figure.number for figure in tracker.table.fight.foes.standing)[:1])

    def _lay_out(self) -> None:
        self._round = Label(role="heading")
        self._next = widgets.quiet_button(
            tr("Next turn (Space)"), self._actions.next_turn, "skip-next"
        )
        more = widgets.menu_button(tr("More"), self._actions.fill_menu)
        dice = Choice(tr("Dice"), [(whose.label, whose) for whose in WhoseDice])
        dice.setMinimumContentsLength(15)
        dice.choose(settings.setting("window", "typed dice", WhoseDice) or WhoseDice.NONE)
        dice.activated.connect(lambda: self._set_dice(dice.value))
        self.tracker.typed_dice = dice.value
        self._shows_odds = QCheckBox(tr("Odds"))
        self._shows_odds.setChecked(settings.setting("window", "live odds", bool) is not False)
        self._shows_odds.clicked.connect(self._show_odds)
        for quiet in (more, self._shows_odds):
            quiet.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        players = widgets.quiet_button(tr("Players' view"), self.show_players, "television")
        tools = self._next, more, self._round, STRETCH, dice, self._shows_odds, players
        middle = widgets.column(self._prompts, self.card, self.summary, margin=4)
        self.middle = widgets.column(widgets.scroll_area(middle))
        self.right = widgets.column(self.map, self.odds)
        self.middle.setStretch(0, 3)
        self.right.setStretch(0, 1)
        self.columns = QSplitter(childrenCollapsible=False)
        self.columns.addWidget(widgets.container(widgets.column(self.order, self.line)))
        self.columns.addWidget(widgets.container(self.middle))
        self.columns.addWidget(widgets.container(self.right))
        whole = widgets.column(self.notice, widgets.row(*tools), self.columns, margin=8)
        whole.setStretch(2, 1)
        self.setLayout(whole)
        self.notice.hide()
        self.odds.setVisible(self._shows_odds.isChecked())

    def add(self, paths: Sequence[Path]) -> None:
        with dialogs.showing_errors(self):
            for reference in map(self.document.library.reference_to, paths):
                creature = self.document.library.creature(reference)
                self.line.do(commands.Join(Row(creature=reference), creature))

    def focus_name(self) -> None:
        self.line.box.setFocus()

    def next_pane(self) -> None:
        self._shows_odds.click()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.focus_name()

    def show_players(self) -> None:
        self.players.show_view(players_view(self.tracker.table))
        self.players.show()

    def save_to(self, path: Path | None) -> None:
        file = self.tracker.file
        file.save_as(path) if path else file.save()
        assert file.stored
        if file.stored != self.document.stored or self.document.dirty:
            self.notice.hide()
            self.document.adopt_file(file.stored)

    def follow_undo(self, go: Callable[[], None]) -> None:
        if not self._is_listing_steps:
            go()
            self._save_and_show()
            self.line.start_over()

    def _list_steps(self) -> None:
        """Makes the undo stack as long as the history, and puts it at the same step."""
        stack, history, self._is_listing_steps = self.undo_stack, self.tracker.history, True
        for _ in range(stack.index() + 1, len(history.steps)):
            stack.push(_Step(self))
        stack.setIndex(history.last)
        self._is_listing_steps = False

    def _after_step(self) -> None:
        self._list_steps()
        self._save_and_show()

    def _save_and_show(self) -> None:
        try:
            self.save_to(None)
        except InputError as error:
            self.document.mark_file_missing()
            message = mark(
                "This step is not saved yet, but the earlier ones are safe. You can play on, and "
                "each step tries again.\n{error}"
            )
            self.show_notice(tr(message, error=error), {tr("Save elsewhere…"): self.saving_as.emit})
        self._show()

    def _show(self) -> None:
        table = self.tracker.table
        room = table.encounter.record.name if table.cast.adventure else ""
        self._round.setText(joined(tr("Round {number}", number=table.fight.round), room, by=" · "))
        self._next.setEnabled(not table.is_over)
        self.order.show_table(table)
        self._show_map()
        self.log.follow(self.tracker.history)
        self.odds.follow()
        self._show_prompts(reminders.prompts(table))
        self.card.setVisible(not table.is_over)
        self.summary.setVisible(table.is_over)
        if table.is_over:
            self.summary.follow()
        else:
            self._show_card()
        if self.players.isVisible():
            self.players.show_view(players_view(table))

    def _show_map(self) -> None:
        """A map takes the log's place, and the log goes below the card."""
        has_map = bool(self.tracker.table.encounter.map)
        column = self.middle if has_map else self.right
        if column.indexOf(self.log) < 0:
            column.addWidget(self.log, 1)
            self.map.setVisible(has_map)
            self.columns.setSizes([2500, 3900, 5800] if has_map else [3000, 4600, 4600])
        self.map.follow()

    def _show_card(self) -> None:
        table = self.tracker.table
        active, turn = table.fight.active, (table.room.step, table.fight.round, table.fight.turn)
        if self._looked_at and (
            self._looked_at[0] != turn or self._looked_at[1] not in table.notes.order
        ):
            self._looked_at = None
        if figure := table.figure(self._looked_at[1]) if self._looked_at else active:
            self.card.show_figure(figure)

    def _look_at(self, number: int) -> None:
        """Shows another figure's card until the turn ends, so that it can act out of its turn."""
        table = self.tracker.table
        self._looked_at = (table.room.step, table.fight.round, table.fight.turn), number
        if not table.is_over:
            self._show_card()

    def _show_prompts(self, prompts: list[reminders.Prompt]) -> None:
        if prompts != self._shown_prompts:
            self._shown_prompts = prompts
            widgets.clear_layout(self._prompts)
            for prompt in prompts:
                self._prompts.addWidget(prompt_box(prompt, self.line.do))

    def _take_odds(self) -> None:
        odds, table = self.odds.odds, self.tracker.table
        if odds and odds.planned and odds.ways_out is None:
            aftermath.note_result(table, odds.planned)
            if table.is_over:
                self.summary.show_comparison(odds.planned)

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._actions.fill_menu(menu)
        menu.popup(self.order.viewport().mapToGlobal(at))

    def _set_dice(self, whose: WhoseDice) -> None:
        self.tracker.typed_dice = whose
        settings.remember("window", {"typed dice": whose})
        self.line.start_over()
        self.focus_name()

    def _show_odds(self, is_shown: bool) -> None:
        self.odds.setVisible(is_shown)
        settings.remember("window", {"live odds": is_shown})

    def _follow_file(self) -> None:
        """Follows a rename. A typed fight that has had no step yet also follows its text."""
        stored, file = self.document.stored, self.tracker.file
        if not stored or stored == file.stored:
            return
        if len(self.tracker.history.steps) > 1:
            file.follow(stored)
            return
        with dialogs.showing_errors(self):
            self.tracker.become(Tracker.open(self.document.library, stored))
            self._list_steps()
            self._show()
