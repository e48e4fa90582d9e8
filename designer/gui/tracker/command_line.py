"""The box that a fight is run from: damage, targets and dice are typed here, and keys are heard."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from designer.gui.common import widgets
from designer.gui.common.widgets import Label, TextBox
from designer.gui.tracker.order_list import OrderList
from designer.i18n import shortened_list, tr
from designer.model.errors import InputError
from designer.sim.events import DiceWanted
from designer.tracker import keyboard_input, options
from designer.tracker.commands import Command
from designer.tracker.options import Option
from designer.tracker.tracker import Tracker

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_MAX_NAMED = 3


@dataclass
class _Waiting:
    """A command that has stopped for dice."""

    command: Command
    wanted: DiceWanted
    answers: list[list[int]] = field(default_factory=list)


class _Box(TextBox):
    def __init__(self, takes_key: Callable[[QKeyEvent], bool]) -> None:
        super().__init__()
        self._takes_key = takes_key

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._takes_key(event):
            super().keyPressEvent(event)


class CommandLine(QWidget):
    """It waits for an amount, or for the targets of an attack, or for dice."""

    stepped = Signal()

    def __init__(self, tracker: Tracker, order: OrderList) -> None:
        super().__init__()
        self.tracker, self._order = tracker, order
        self.keys: Mapping[str, Callable[[], object]] = {}  # heard while the box is empty
        self._aiming: Option | None = None
        self._waiting: _Waiting | None = None
        self._question, self._hint = (
            Label(role="strong", wraps=True),
            Label(role="muted", wraps=True),
        )
        self.box = _Box(self._takes_key)
        self.box.setAccessibleName(tr("Damage, healing or dice"))
        self.box.setMinimumHeight(32)
        self._go = widgets.quiet_button(tr("OK"), self._enter)
        self._cancel = widgets.tool_button("close", tr("Cancel"), self.start_over)
        line = widgets.row(self.box, self._go, self._cancel)
        line.setStretch(0, 1)
        self._hint.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(widgets.column(self._question, line, self._hint, spacing=3))
        self.box.returnPressed.connect(self._enter)
        order.itemSelectionChanged.connect(self._ask)
        order.picked.connect(self.take_click)

    def do(self, command: Command, answers: list[list[int]] | None = None) -> None:
        """Gives a command, and asks for any dice that it needs."""
        answers = answers or []
        try:
            has_stepped = self.tracker.do(command, answers)
        except DiceWanted as wanted:
            self._aiming, self._waiting = None, _Waiting(command, wanted, answers)
            self.box.clear()
            self._ask()
        except InputError as error:
            self._hint.show_text(str(error), "error")
        else:
            if has_stepped:
                self.stepped.emit()
            self.start_over()
        self.box.setFocus()

    def aim(self, option: Option) -> None:
        """Asks for an option's targets. Those selected are kept, if they could be meant."""
        if not option.targets:
            self.do(option.aimed_at(()))
            return
        table, chosen = self.tracker.table, self._order.chosen()
        side = table.figure(option.figure).side
        wanted = side.foes if option.is_for_foes else side
        is_meant = all(table.figure(number) in wanted.standing for number in chosen)
        if not (chosen and is_meant and (len(chosen) > 1) == (option.targets > 1)):
            self._order.choose(options.likely_targets(table, option))
        self._aiming, self._waiting = option, None
        self.box.clear()
        self.box.setFocus()
        self._ask()

    def take_click(self) -> None:
        """A click on a figure is enough to aim what has one target."""
        if self._aiming and self._aiming.targets == 1:
            self._enter()
        self.box.setFocus()

    def start_over(self) -> None:
        self._aiming = self._waiting = None
        self.box.clear()
        self._ask()

    def _ask(self) -> None:
        table = self.tracker.table
        chosen = (n for n in self._order.chosen() if n < len(table.fight.by_number))
        names = shortened_list([table.name(table.figure(n)) for n in chosen], _MAX_NAMED)
        if self._waiting:
            question = keyboard_input.question(table, self._waiting.wanted)
            hint = tr("Type the faces or their sum. Enter alone lets the app roll.")
        elif self._aiming:
            question = tr("{attack} at {names}", attack=self._aiming.name, names=names or "…")
            hint = tr("Click the target, or choose it with ↑ ↓ and press Enter.")
            if self._aiming.targets > 1:
                hint = tr(
                    "Select up to {count} with Ctrl or Shift, and press Enter.",
                    count=self._aiming.targets,
                )
        else:
            question = names or tr("Select someone")
            hint = tr("7 is damage, and +7 heals. ↑ ↓ select, and Shift selects several.")
        self._question.setText(question)
        self._hint.show_text(hint, "muted")
        self._cancel.setVisible(bool(self._waiting or self._aiming))

    def _enter(self) -> None:
        text, chosen = self.box.text(), self._order.chosen()
        try:
            if waiting := self._waiting:
                self.do(
                    waiting.command, [*waiting.answers, keyboard_input.answer(text, waiting.wanted)]
                )
            elif text.strip():
                self.do(keyboard_input.damage_or_healing(text, chosen))
            elif self._aiming and chosen:
                self.do(self._aiming.aimed_at(chosen))
        except InputError as error:
            self._hint.show_text(str(error), "error")
            self.box.selectAll()

    def _takes_key(self, event: QKeyEvent) -> bool:
        name = QKeySequence(event.keyCombination()).toString()
        if name == "Esc":
            self.start_over()
        elif name in self.keys and not (self.box.text() or self._waiting):
            self.keys[name]()
        elif event.key() in _LIST_KEYS or name == "Ctrl+Space":
            self._order.keyPressEvent(event)
        else:
            return False
        return True
