"""The dialog in which a referee makes a condition of their own, and the list of those made."""

from contextlib import suppress

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from designer.games.condition_field import ConditionField
from designer.games.conditions import (
    EFFECT_RULES,
    ConditionEffect,
    effects_of,
    is_own,
    own_condition,
    rule_of,
)
from designer.games.vocabulary import Vocabulary
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import Label, TextBox, captioned
from designer.i18n import tr
from designer.model.labels import as_sentence, capitalised
from designer.storage import settings

_MAX_REMEMBERED = 20


def remembered() -> list[str]:
    """The conditions that the referee has made lately, to give to other creatures."""
    conditions = []
    for text in settings.setting("window", "conditions", list[str]) or []:
        with suppress(ValueError):
            conditions.append(ConditionField().read(text))
    return conditions


def ask_for_condition(parent: QWidget, game: Vocabulary, current: str | None) -> str | None:
    """A new condition, or a changed version of the current one if that is the referee's own."""
    dialog = _ConditionDialog(parent, game, current if current and is_own(current) else "")
    if not dialogs.run(dialog):
        return None
    name = rule_of(dialog.condition).label
    others = [each for each in remembered() if rule_of(each).label != name]
    settings.remember("window", {"conditions": [dialog.condition, *others][:_MAX_REMEMBERED]})
    return dialog.condition


class _ConditionDialog(QDialog):
    def __init__(self, parent: QWidget, game: Vocabulary, condition: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("A condition of your own"))
        self.condition = condition
        self._name = TextBox(condition and rule_of(condition).label, placeholderText=tr("cursed"))
        self._name.setAccessibleName(tr("The victim is"))
        self._boxes = {}
        for effect in ConditionEffect:
            self._boxes[effect] = box = QCheckBox(capitalised(game.rule_text(EFFECT_RULES[effect])))
            box.setObjectName(effect)
            box.setChecked(bool(condition) and effect in effects_of(condition))
        self._error = Label(role="error", wraps=True)
        buttons = dialogs.button_row(self, widgets.button(tr("OK"), self._check))
        parts = captioned(self._name), Label(tr("What it does"), "label"), *self._boxes.values()
        self.setLayout(widgets.column(*parts, self._error, buttons, margin=12))

    def _check(self) -> None:
        name = " ".join(self._name.text().replace("(", " ").replace(")", " ").split())
        effects = [effect for effect, box in self._boxes.items() if box.isChecked()]
        if not (name and effects):
            self._error.show_text(tr("Give it a name, and tick at least one thing that it does."))
            return
        try:
            self.condition = ConditionField().read(own_condition(name, effects))
        except ValueError as error:
            self._error.show_text(as_sentence(str(error)))
        else:
            self.accept()
