"""The tracker's actions on the selected figures, with their keys and their menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from designer.encounter.groups import can_fight
from designer.gui.common import dialogs, widgets
from designer.gui.library.watcher import LibraryWatcher
from designer.gui.tracker import figure_dialogs
from designer.gui.tracker.command_line import CommandLine
from designer.gui.tracker.order_list import OrderList
from designer.i18n import tr
from designer.tracker import commands
from designer.tracker.table import Table

Action = tuple[str, str, Callable[[], object]]  # its text, its key, and what it does


class TableActions:
    def __init__(
        self,
        tab: QWidget,
        line: CommandLine,
        order: OrderList,
        watcher: LibraryWatcher,
        show_card: Callable[[int], object],
    ) -> None:
        self._tab, self._line, self._order, self._watcher = tab, line, order, watcher
        on_chosen, do = partial(partial, self._on_chosen), line.do
        self.on_figures: list[Action] = [
            (tr("Give a condition…"), "C", on_chosen(self._give_condition)),
            (tr("Correct its numbers…"), "E", on_chosen(self._correct)),
            (tr("Show its card"), "V", on_chosen(lambda chosen: show_card(chosen[0]))),
            (tr("Give it the turn"), "T", on_chosen(self._give_turn)),
            (tr("Move it up"), "Alt+Up", on_chosen(partial(self._move, -1))),
            (tr("Move it down"), "Alt+Down", on_chosen(partial(self._move, 1))),
            (tr("Hide it from the players, or show it"), "H", on_chosen(self._hide)),
            (tr("It flees"), "F", on_chosen(lambda chosen: do(commands.Flee(chosen)))),
            (
                tr("Take it out of the fight"),
                "Del",
                on_chosen(lambda chosen: do(commands.Remove(chosen))),
            ),
        ]
        self._others: list[Action] = [
            (tr("End the turns of all like it"), "Shift+Space", partial(self.next_turn, True)),
            (tr("Add a creature…"), "A", self._add_creatures),
            (
                tr("Add someone with only a name and {hp}…", hp=self._table.game.hp_name),
                "N",
                self._add_stranger,
            ),
            (
                tr("Copy the log"),
                "L",
                lambda: QGuiApplication.clipboard().setText(line.tracker.log()),
            ),
        ]

    @property
    def _table(self) -> Table:
        return self._line.tracker.table

    def keys(self) -> dict[str, Callable[[], object]]:
        return {key: act for _, key, act in (*self.on_figures, *self._others)}

    def next_turn(self, ends_group_turns: bool = False) -> None:
        if not self._table.is_over:
            self._line.do(commands.NextTurn(ends_group_turns=ends_group_turns))

    def fill_menu(self, menu: QMenu) -> None:
        table, do = self._table, self._line.do
        for actions in (self.on_figures, self._others):
            for text, key, act in actions:
                widgets.menu_item(menu, f"{text}\t{key}", act)
            menu.addSeparator()
        present = {hero.combatant.name for hero in table.encounter.heroes}
        for hero in filter(can_fight, table.encounter.party):
            if hero.name not in present:
                join = partial(do, commands.HeroJoins(hero.name))
                widgets.menu_item(menu, tr("{hero} joins the fight", hero=hero.name), join)
        toggle = partial(do, commands.ActTogether(not table.notes.together))
        widgets.menu_item(
            menu, tr("Like creatures act together"), toggle, checked=table.notes.together
        )

    def _on_chosen(self, act: Callable[[tuple[int, ...]], object]) -> None:
        if chosen := tuple(self._order.chosen()):
            with dialogs.showing_errors(self._tab):
                act(chosen)

    def _give_condition(self, chosen: tuple[int, ...]) -> None:
        if command := figure_dialogs.ask_for_condition(self._tab, self._table, chosen):
            self._line.do(command)

    def _correct(self, chosen: tuple[int, ...]) -> None:
        figure = self._table.figure(chosen[0])
        if command := figure_dialogs.ask_for_correction(self._tab, self._table, figure):
            self._line.do(command)

    def _give_turn(self, chosen: tuple[int, ...]) -> None:
        figure = self._table.figure(chosen[0])
        if figure.is_up and figure is not self._table.fight.active and not self._table.is_over:
            self._line.do(commands.NextTurn(to=figure.number))

    def _move(self, by: int, chosen: tuple[int, ...]) -> None:
        if 0 <= (place := self._order.row_of(chosen[0]) + by) < self._order.count():
            self._line.do(commands.Reorder(chosen[0], place))

    def _hide(self, chosen: tuple[int, ...]) -> None:
        self._line.do(commands.Hide(chosen, chosen[0] not in self._table.notes.hidden))

    def _add_creatures(self) -> None:
        with dialogs.showing_errors(self._tab):
            for command in figure_dialogs.ask_for_creatures(self._tab, self._table, self._watcher):
                self._line.do(command)

    def _add_stranger(self) -> None:
        if command := figure_dialogs.ask_for_stranger(self._tab, self._table):
            self._line.do(command)
