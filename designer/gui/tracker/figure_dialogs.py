"""The tracker's small dialogs: give a condition, correct a figure, and add someone."""

from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QSpinBox, QWidget

from designer.encounter.fights import STUNNED
from designer.encounter.models import Row, RowSide
from designer.games.conditions import CONDITIONS, condition_label, hurts_each_turn
from designer.games.terms import MAX_ROUNDS
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import Choice, Label, TextBox, captioned
from designer.gui.forms import own_conditions
from designer.gui.forms.binder import side_by_side
from designer.gui.library.creature_picker import pick_creatures
from designer.gui.library.watcher import LibraryWatcher
from designer.i18n import tr
from designer.model.dice import Dice
from designer.model.errors import InputError
from designer.model.labels import as_sentence, capitalised
from designer.sim.figure import Figure
from designer.sim.state import Status
from designer.text.figure_labels import label_with_time, status_label
from designer.tracker import commands
from designer.tracker.table import Table

_NOTE = ""  # in place of a condition
_MAX_NAME_LENGTH = 60


class _FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(380)
        self.form = QFormLayout()
        buttons = dialogs.button_row(self, widgets.button(tr("OK"), self.accept))
        self.setLayout(widgets.column(self.form, widgets.STRETCH, buttons, margin=12))

    def add(self, name: str, widget: QWidget) -> None:
        widget.setAccessibleName(name)
        self.form.addRow(Label(name), widget)

    def number(self, name: str, value: int, low: int, high: int) -> QSpinBox:
        self.add(name, box := QSpinBox(minimum=low, maximum=max(high, value), value=value))
        return box

    def text(self, name: str, value: str = "") -> TextBox:
        self.add(name, box := TextBox(value, maxLength=_MAX_NAME_LENGTH))
        return box

    def ask(self, first: QWidget) -> bool:
        first.setFocus()
        if isinstance(first, QSpinBox | TextBox):
            first.selectAll()
        return dialogs.run(self)


def ask_for_condition(
    parent: QWidget, table: Table, figures: tuple[int, ...]
) -> commands.GiveCondition | None:
    dialog = _FormDialog(parent, tr("Give a condition"))
    in_the_fight = (name for figure in table.fight.cast for name in figure.profile.inflicts)
    names = dict.fromkeys([*map(str, CONDITIONS), *in_the_fight, *own_conditions.remembered()])
    options = sorted([(tr("stunned"), STUNNED), *((condition_label(name), name) for name in names)])
    dialog.add(tr("Condition"), choice := Choice("", [*options, (tr("just a note…"), _NOTE)]))
    dialog.form.addRow(rule := Label(role="muted", wraps=True))
    word, amount = dialog.text(tr("Note")), dialog.text(tr("Damage each turn"))
    turns = dialog.number(tr("Turns"), 1, 0, 99)
    turns.setSpecialValueText(tr("Until I end it"))

    def follow() -> None:
        is_ruled = choice.value not in (_NOTE, STUNNED)
        rule.setText(as_sentence(table.game.condition_text(choice.value)) if is_ruled else "")
        dialog.form.setRowVisible(word, choice.value == _NOTE)
        dialog.form.setRowVisible(amount, is_ruled and hurts_each_turn(choice.value))

    choice.currentIndexChanged.connect(follow)
    follow()
    if not dialog.ask(choice):
        return None
    if choice.value == _NOTE:
        note = word.text().strip() or tr("marked")
        return commands.GiveCondition(figures, note, turns.value(), is_note=True)
    try:
        dice = Dice.parse(amount.text()) if amount.text().strip() else None
    except ValueError as error:
        raise InputError(as_sentence(str(error))) from None
    return commands.GiveCondition(figures, choice.value, turns.value(), dice)


def ask_for_correction(parent: QWidget, table: Table, figure: Figure) -> commands.Correct | None:
    dialog = _FormDialog(parent, tr("Correct {name}", name=table.name(figure)))
    name = dialog.text(tr("Name"), table.name(figure))
    hp = dialog.number(table.game.hp_name, figure.hp, 0, figure.profile.hp)
    luck = dialog.number(tr("Luck"), figure.luck, 0, 99) if figure.profile.luck else None
    statuses = (Status.UP, table.fight.combat.status_at_zero(), Status.ASLEEP, Status.FLED)
    labels = (capitalised(status_label(each)) or tr("In the fight") for each in statuses)
    dialog.add(tr("State"), status := Choice("", zip(labels, statuses, strict=True)))
    status.choose(figure.status)
    place = None
    if table.fight.positions_matter and not table.fight.on_map:
        label = tr("Place on the line ({units})", units=table.game.distance_label)
        place = dialog.number(label, figure.position, min(-999, figure.position), 9999)
    uses, waits, kept = {}, {}, []
    for index, slot in enumerate(figure.all_slots):
        power = slot.action.name
        if slot.max_uses:
            label = tr("{power}: uses spent", power=power)
            uses[index] = dialog.number(label, slot.used, 0, slot.max_uses)
        if slot.action.cooldown > 0 or slot.rounds_to_wait > 1:
            label = tr("{power}: rounds to wait", power=power)
            waits[index] = dialog.number(label, slot.rounds_to_wait, 0, MAX_ROUNDS)
    for condition in figure.conditions:
        kept.append(box := QCheckBox(widgets.escape_ampersands(label_with_time(condition))))
        box.setChecked(True)
        dialog.form.addRow(box)
    if not dialog.ask(hp):
        return None
    powers = tuple(
        (
            index,
            uses[index].value() if index in uses else slot.used,
            waits[index].value() if index in waits else slot.rounds_to_wait,
        )
        for index, slot in enumerate(figure.all_slots)
    )
    return commands.Correct(
        figure.number,
        name.text().strip(),
        hp.value(),
        luck.value() if luck else None,
        None if status.value is figure.status else status.value,
        powers,
        tuple(index for index, box in enumerate(kept) if not box.isChecked()),
        place.value() if place else None,
    )


def ask_for_creatures(
    parent: QWidget, table: Table, watcher: LibraryWatcher
) -> list[commands.Join]:
    count, side = widgets.number_choice(tr("How many"), range(1, 21)), _side_choice()
    extra = side_by_side([(captioned(count), 1), (captioned(side), 1)])
    references = map(
        watcher.library.reference_to, pick_creatures(parent, watcher, table.game.system, extra)
    )
    return [
        commands.Join(
            Row(creature=each, count=count.value, side=side.value), watcher.library.creature(each)
        )
        for each in references
    ]


def ask_for_stranger(parent: QWidget, table: Table) -> commands.Join | None:
    """Someone with a name and HP. The odds play it as a plain creature."""
    dialog = _FormDialog(parent, tr("Add someone"))
    name = dialog.text(tr("Name"), tr("Stranger"))
    hp = dialog.number(table.game.hp_name, 10, 1, table.game.max_hp)
    dialog.add(tr("Side"), side := _side_choice())
    if not dialog.ask(name):
        return None
    values = {"name": name.text().strip() or tr("Stranger"), "hp": hp.value(), "side": side.value}
    return commands.Join(Row(creature="plain", **values), table.game.blank_creature())


def _side_choice() -> Choice:
    return Choice(tr("Side"), [(side.label, side) for side in RowSide])
