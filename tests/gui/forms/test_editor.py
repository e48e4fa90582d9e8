import random
import re

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from designer.gui.forms.binder import Field
from designer.storage import records
from tests.edits import random_edit
from tests.export.reading import faces
from tests.makers import FIXTURES, monster

MARKUP = 'Hit: 5 <b> & "x" | #1'


def test_a_new_boss_is_edited_saved_and_printed_as_a_card(referee, tmp_path):
    referee.start().new("d20", "creature")
    for name, text in (
        ("name", "Iron Abbot"),
        ("level", "6"),
        ("base_hp", "18"),
        ("characteristics.con", "2"),
    ):
        referee.type(name, text)
    assert "Mini-Boss (HP) HP 110 Init 10 Def PHY 20" in referee.read("Stat block")
    referee.pick("damage_curve", "Boss")
    referee.pane("SAGE")
    assert "Elite Health 14 Strength 6" in referee.read("SAGE stat block")
    referee.type("characteristics.str", "+4")
    assert "Strength 9" in referee.read("SAGE stat block")

    referee.keys("Ctrl+S")
    referee.keys("Ctrl+W")
    referee.choose("iron abbot")
    referee.keys("Return")
    assert (referee.tab.document.path, referee.record.base_hp) == (
        referee.library / "iron-abbot.yaml",
        18,
    )
    card = referee.pane("Card")
    referee.until(lambda: card.pages.images)

    def save(dialog):
        referee.until(dialog.save.isEnabled)
        referee.press("Save as PDF…", dialog)

    referee.will(save, tmp_path / "card.pdf")
    referee.press("Print or save as PDF…")
    (face,) = faces((tmp_path / "card.pdf").read_bytes())
    assert all(part in face.text for part in ("IronAbbot", "Boss", "HP110"))


def test_a_value_out_of_range_is_not_committed_and_the_reason_shows(referee):
    referee.start().type("characteristics.str", "7")
    referee.type("level", "25")
    assert "STR: +7 is out of range; use a whole number from −4 to +6." in referee.shown()
    assert not referee.tab.document.dirty
    referee.type("base_hp", "2")
    assert "Below the 6 to 9 of a Medium creature" in referee.shown()


def test_undo_in_a_text_box_undoes_the_record(referee):
    name = referee.start().type("name", "Someone else")
    referee.press("Add attack")
    assert QApplication.focusWidget().objectName() == "attacks.1.name"
    referee.keys("Ctrl+Z")
    referee.keys("Ctrl+Z", name)
    assert (name.text(), referee.tab.document.dirty) == ("Queen Gristle", False)
    referee.menu("Edit", "Redo change of Name")
    assert name.text() == "Someone else"


@pytest.mark.parametrize(
    "name", ["reed-stalker", "barrow-king", "two-friends", "lone-dwarf", "in-the-reeds"]
)
def test_edits_then_undos_change_nothing(referee, name):
    document = referee.start(FIXTURES / "format-1" / f"{name}.yaml").tab.document
    referee.tab.next_pane()
    rng, steps = random.Random(name), [document.record]
    for _ in range(25):
        steps.append(random_edit(document.record, rng))
        document.replace(steps[-1], "edit")
    for step in reversed(steps[:-1]):
        referee.keys("Ctrl+Z")
        assert document.record == step
    assert referee.find("name").text() == steps[0].name


def test_a_pin_holds_is_marked_and_can_be_reset(referee):
    referee.start("d20/goblin").pane("SAGE")
    referee.type("stats.strength", "4")
    referee.type("characteristics.str", "5")
    referee.keys("Ctrl+S")
    referee.keys("Ctrl+W")
    referee.will(referee.library / "goblin.yaml")
    referee.keys("Ctrl+O")
    referee.pane("SAGE")
    assert "Strength 4 pinned" in referee.read("SAGE stat block")
    referee.press("Reset all pins")
    assert "Strength 11 Quickness" in referee.read("SAGE stat block")


def test_the_sage_form_shows_what_the_tier_has_and_offers_the_books_lists(referee):
    referee.start().new("SAGE", "creature")
    assert not {"Mind", "Skills"} & set(referee.shown().split())
    referee.pick("tier", "Elite")
    referee.type("stats.quickness", "10")
    referee.menu("Halberd", start=referee.button("The book's weapons").menu())
    referee.menu("Full Plate", start=referee.button("The book's armour").menu())
    referee.menu("Mighty Blow", start=referee.button("Pick skills").menu())
    assert "Actions 4 · Moves 5 slow" in referee.shown()
    assert all(part in referee.read("Stat block") for part in ("Armour 6", "Mind 6", "4D+3"))


def test_a_portrait_and_plain_text(referee, tmp_path):
    referee.start().type("abilities.1.text", MARKUP)
    assert f"{MARKUP}. " in referee.read("Stat block")
    Image.new("RGB", (9, 9)).save(tmp_path / "My queen.webp")
    referee.will(tmp_path / "My queen.webp")
    referee.press("Choose…")
    assert (referee.library / referee.record.image).is_file()


def test_levels_threat_and_match_threat(referee):
    referee.start("d20/hedge-wolf").pane("Levels")
    assert "20 140 12 30 34 +22, 10d6+5" in referee.read("Levels")
    referee.pane("Threat")
    referee.until(lambda: "matters most" in referee.read("Threat"))
    assert "4 of these make the fight Challenging" in referee.read("Threat")
    referee.pane("SAGE")
    referee.press("Match threat")
    assert re.search("same rating as in d20 in [4-6] of 6 fights", referee.shown())
    referee.keys("Ctrl+Z")
    assert not referee.tab.document.dirty


def test_the_wheel_leaves_an_unfocused_field_alone(referee):
    referee.start()
    for name in ("level", "size", "STR slider"):
        event = QWheelEvent(
            QPointF(5, 5),
            QPointF(5, 5),
            QPoint(),
            QPoint(0, 120),
            Qt.NoButton,
            Qt.NoModifier,
            Qt.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(referee.find(name), event)
    assert not referee.tab.document.dirty


def test_closing_asks_first_and_the_tabs_come_back(referee):
    referee.start("sage/orc").type("name", "Chief")
    referee.will("Cancel", "Save")
    assert not referee.window.close()
    assert referee.window.close()
    assert records.load(referee.library / "chief.yaml").record.stats.strength == 7
    referee.crash()
    assert referee.start().record.name == "Chief"


def test_copy_export_and_help(referee, tmp_path):
    referee.start("sage/orc").menu("File", "Copy as", "Markdown")
    assert QApplication.clipboard().text().startswith("## Orc")
    referee.will(tmp_path / "orc.txt")
    referee.menu("File", "Export as", "Plain text…")
    assert "Strength 7" in (tmp_path / "orc.txt").read_text()
    referee.keys("F1")
    assert "Build an encounter" in referee.find("Help", referee.window).toPlainText()


@pytest.mark.parametrize("name", ["reed-stalker", "barrow-king", "two-friends", "in-the-reeds"])
def test_tab_reaches_every_field_once_and_wraps_round(referee, name):
    referee.start(FIXTURES / "format-1" / f"{name}.yaml").keys("F6")
    visited = []
    while (now := QApplication.focusWidget()) not in visited:
        visited.append(now)
        referee.keys("Tab")
    assert now is visited[0]
    fields = [
        f.editor.focus for f in referee.tab.findChildren(Field) if f.isVisible() and f.isEnabled()
    ]
    assert set(fields) <= set(visited)


def test_a_pin_stays_with_its_attack_while_a_half_typed_name_matches_another(referee):
    pins = {"attacks": [{"name": "Claw", "damage": "5D"}]}
    cat = monster(attacks=[{"name": "Claw"}, {"name": "Claws"}], sage=pins)
    referee.start(records.save(cat, referee.library / "cat.yaml").path)
    referee.type("attacks.0.name", "Claws of ice")
    assert [(pin.name, pin.damage.sage()) for pin in referee.record.sage.attacks] == [
        ("Claws of ice", "5D")
    ]


def test_the_threat_of_a_boss_names_an_escort(referee):
    referee.start().pane("Threat")
    referee.until(lambda: "Alone it is" in referee.read("Threat"))
    assert re.match(
        r"Alone it is \w+\. With \d × \w*.?[Gg]oblin.* it is Challenging", referee.read("Threat")
    )


@pytest.mark.parametrize(
    ("action", "names"),
    [("Remove", "AC"), ("Duplicate", "ABBC"), ("Move up", "BAC"), ("Move down", "ACB")],
)
def test_an_items_menu_rearranges_the_list(referee, action, names):
    cat = monster(attacks=[{"name": name} for name in "ABC"])
    referee.start(records.save(cat, referee.library / "cat.yaml").path)
    referee.menu(action, start=referee.button("Remove, copy or move attack 2").menu())
    assert "".join(attack.name for attack in referee.record.attacks) == names
