"""The forms in a made-up language: every label is translated, and edits do not read labels."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTabBar, QWidget

from designer.gui.forms.parts import FoldButton
from designer.model.base import as_data
from tests.pseudo_language import pseudo_language, scrambled

ABILITY = "{name: '1', trigger: hit, effects: [{condition: poisoned}, {boost: {damage: 1}}]}"
POWERS = f"attacks: [{{name: '2', damage: 1d6%s}}], abilities: [{ABILITY}]"
STATS = "stats: {strength: 5, quickness: 5, health: 5, mind: 5, spirit: 5, luck: 5}"
RECORDS = {
    "d20 creature": f"system: d20, base_hp: 1, templates: [elder], {POWERS % ''}",
    "SAGE creature": f"system: sage, tier: elite, {STATS}, {POWERS % ', poison: {}, hold: {}'}",
    "d20 party": "system: d20, type: party, "
    f"heroes: [{{name: '3', hp: 5, def_phy: 9, def_mag: 9, {POWERS % ', test: 1'}}}]",
    "SAGE party": "system: sage, type: party, "
    f"heroes: [{{name: '3', race: elf, {STATS}, {POWERS % ''}}}]",
}


def open_record(referee, name):
    (path := referee.library / "record.yaml").write_text(f"{{name: '0', {RECORDS[name]}}}")
    referee.start(path)


def unfold_everything(referee):
    while folds := [f for f in visible(referee, FoldButton) if not f.is_open]:
        referee.bot.keyClick(folds[0], " ")
        referee.bot.wait(1)


def visible(referee, kind):
    return [widget for widget in referee.tab.findChildren(kind) if widget.isVisible()]


def texts(widget):
    yield from (widget.accessibleName(), re.sub(r"<[^>]*>|&#?\w+;", "", widget.toolTip()))
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))


@pytest.mark.parametrize("name", RECORDS)
def test_no_english_is_left_in_a_form(referee, name):
    with pseudo_language():
        open_record(referee, name)
        unfold_everything(referee)
        if name == "d20 creature":
            referee.pane("SAGE")
            unfold_everything(referee)
        shown = {text for widget in visible(referee, QWidget) for text in texts(widget)}
    shown -= {"Scroll Left", "Scroll Right"}  # Qt translates its own buttons
    assert [text for text in shown if re.search("[a-z]{3}", re.sub(r"{\w+}", "", text))] == []


def test_an_ability_is_edited_the_same_in_another_language(referee):
    with pseudo_language():
        open_record(referee, "SAGE creature")
        referee.press(scrambled("Write my own"))
        referee.pick("abilities.1.trigger", scrambled("When it hits"))
        referee.pick("abilities.1.effect.kind", scrambled("is blinded"))
        referee.pick("abilities.1.effect.contest", scrambled("Mind against"))
    assert as_data(referee.record.abilities[1])["effect"] == {
        "kind": "condition",
        "condition": "blinded",
        "contest": ["mind", "mind or spirit"],
    }
