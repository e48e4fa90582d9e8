import shutil
from threading import Event

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from designer.gui.shell import sharing
from tests.export.reading import text_of
from tests.makers import FIXTURES


def test_printing_an_adventure_offers_its_whole_kit(referee, tmp_path):
    def save(dialog):
        assert dialog.product.currentText() == "Table kit"
        referee.until(lambda: dialog.printed)
        assert "standees" in dialog.status.text()
        referee.pick("Make", "Hero sheets", dialog)
        referee.until(lambda: dialog.printed and "4 heroes" in dialog.printed.summary)
        assert "Improvement Points" in text_of(dialog.printed.pdf)

    referee.start("sage/adventures/the-abbots-cellar").will(save)
    referee.keys("Ctrl+P")


def test_an_emblem_is_picked_and_a_portrait_cropped(referee, tmp_path):
    def find_a_wyvern(dialog):
        referee.type("Search the emblems", "wyv", dialog)
        referee.press("Use it", dialog)

    Image.new("RGB", (40, 90)).save(tmp_path / "tall.png")
    referee.start().keys("Ctrl+Shift+N")
    referee.will(find_a_wyvern, tmp_path / "tall.png")
    referee.press("Pick…")
    referee.press("Choose…")
    referee.keys("Right", referee.find("Crop"))
    made = referee.record
    assert (made.emblem, made.image, made.image_crop) == ("wyvern", "images/tall.png", 5)


@pytest.mark.parametrize(("creature", "is_hidden"), [("sage/goblin", True), ("d20/goblin", False)])
def test_only_d20_creatures_have_a_level_column(referee, creature, is_hidden):
    def look(dialog):
        referee.until(lambda: dialog.printed)
        assert dialog.list.isColumnHidden(2) == is_hidden

    referee.start(creature).will(look)
    referee.keys("Ctrl+P")


def test_the_page_keys_turn_the_preview(referee):
    def turn(dialog):
        referee.until(lambda: dialog.printed)
        dialog.activateWindow()
        referee.until(dialog.isActiveWindow)
        referee.bot.keySequence(dialog.product, QKeySequence("PgDown"))
        assert dialog.product.currentText() == "Table kit"
        assert dialog.page_label.text().startswith("Page 2 of")

    referee.start("sage/adventures/the-abbots-cellar").will(turn)
    referee.keys("Ctrl+P")


def test_a_boss_is_printed_with_its_summons_which_follow_its_level(referee):
    def rows(table):
        return [[table.item(r, c).text() for c in (0, 2)] for r in range(table.rowCount())]

    def look(dialog):
        referee.until(lambda: dialog.printed)
        assert rows(dialog.list) == [["Granny Mirewort", "5"], ["Bog Frog", "3"]]
        dialog.list.setCurrentCell(0, 2)
        referee.bot.keyClick(dialog.list, "7")
        referee.bot.keyClick(dialog.list.focusWidget(), Qt.Key.Key_Return)
        referee.until(lambda: rows(dialog.list)[1] == ["Bog Frog", "5"] and dialog.printed)
        assert "Level 5 Small" in text_of(dialog.printed.pdf)

    shutil.copytree(FIXTURES / "hag", referee.library, dirs_exist_ok=True)
    referee.start(str(referee.library / "granny-mirewort.yaml")).will(look)
    referee.keys("Ctrl+P")


def test_a_booklet_of_the_library_holds_its_encounters_and_adventures(referee):
    def look(dialog):
        referee.pick("Make", "Booklet", dialog)
        referee.pick("Of", "My library (5)", dialog)
        referee.until(lambda: dialog.printed and "adventure" in dialog.printed.summary)
        assert dialog.printed.summary.startswith("10 stat blocks, 1 encounter and 1 adventure")

    shutil.copytree(FIXTURES / "hag", referee.library, dirs_exist_ok=True)
    referee.start("d20/goblin").will(look)
    referee.keys("Ctrl+P")


def test_a_setting_changed_while_the_list_is_read_loses_no_card(referee, monkeypatch):
    may_read, read = Event(), sharing.printables_of
    monkeypatch.setattr(
        sharing, "printables_of", lambda *a, **k: may_read.wait(20) and read(*a, **k)
    )

    def hurry(dialog):
        referee.pick("backs", "Fold-over", dialog)
        may_read.set()
        referee.until(lambda: not dialog.job.busy)
        assert dialog.status.text() == "1 card on 1 sheet."

    referee.start("d20/goblin").will(hurry)
    referee.keys("Ctrl+P")
