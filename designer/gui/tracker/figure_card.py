"""The card of the figure whose turn it is: its conditions, its buttons and its stat block."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from designer.gui.common import block_html, widgets
from designer.gui.common.widgets import STRETCH, HtmlView, Label
from designer.gui.tracker.command_line import CommandLine
from designer.i18n import tr
from designer.model.stat_block import joined
from designer.sim.figure import Figure
from designer.text.figure_labels import explanation
from designer.tracker import commands, options
from designer.tracker.options import Option
from designer.tracker.reminders import Prompt

KEYED_OPTIONS = 9


def prompt_box(prompt: Prompt, do: Callable[[commands.Command], object]) -> QWidget:
    buttons = (widgets.quiet_button(text, partial(do, command)) for text, command in prompt.answers)
    line = widgets.row(Label(prompt.text, wraps=True), *buttons, margin=6)
    line.setStretch(0, 1)
    return widgets.container(line, "notice")


class FigureCard(QWidget):
    def __init__(self, line: CommandLine) -> None:
        super().__init__()
        self._line, self._combatant = line, object()
        self.options: list[Option] = []
        self._title, self._limits = Label(role="heading"), Label(role="muted", wraps=True)
        self._conditions, self._buttons = widgets.column(spacing=2), QGridLayout()
        self._buttons.setSpacing(4)
        self._suggestion = Label(wraps=True)
        take = widgets.quiet_button(tr("Do it (S)"), partial(line.do, commands.TakeSuggestion()))
        suggesting = widgets.row(self._suggestion, take, margin=6)
        suggesting.setStretch(0, 1)
        self._suggesting = widgets.container(suggesting, "item")
        self._block = HtmlView(tr("Stat block"), fitted=True)
        parts = self._title, self._conditions, self._buttons, self._limits, self._suggesting
        self.setLayout(widgets.column(*parts, self._block, STRETCH))

    def show_figure(self, figure: Figure) -> None:
        tracker, table = self._line.tracker, self._line.tracker.table
        is_active, name = figure is table.fight.active, table.name(figure)
        self._title.setText(name if is_active else tr("{name}, out of its turn", name=name))
        self._show_conditions(figure)
        self._show_options(options.options(table, figure))
        self._limits.show_text(" · ".join(options.reaction_notes(figure)))
        suggestion = tracker.suggestion() if is_active else ""
        self._suggestion.setText(tr("Suggested: {action}", action=suggestion))
        self._suggesting.setVisible(bool(suggestion))
        if (combatant := table.combatant(figure)) is not self._combatant:
            self._combatant = combatant
            self._block.draw(partial(block_html.stat_block, table.game.stat_block(combatant)))

    def aim(self, index: int) -> None:
        for option in self.options[index : index + 1]:
            self._line.aim(option)

    def _show_conditions(self, figure: Figure) -> None:
        widgets.clear_layout(self._conditions)
        for index, condition in enumerate(figure.conditions):
            text = explanation(condition, self._line.tracker.table.game)
            end = partial(self._line.do, commands.EndCondition(figure.number, index))
            line = widgets.row(
                Label(text, "warning", True), widgets.tool_button("close", tr("End it"), end)
            )
            line.setStretch(0, 1)
            self._conditions.addWidget(widgets.container(line))

    def _show_options(self, offered: list[Option]) -> None:
        if offered == self.options:
            return
        self.options = offered
        widgets.clear_layout(self._buttons)
        for index, option in enumerate(offered):
            key = f"Ctrl+{index + 1}" if index < KEYED_OPTIONS else ""
            text = f"{option.name}\n{joined(option.note, key, by=' · ')}"
            icon = "" if option.is_ready else "timer-sand"
            button = widgets.quiet_button(text, partial(self.aim, index), icon)
            button.setAccessibleName(option.name)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._buttons.addWidget(button, *divmod(index, 2))
