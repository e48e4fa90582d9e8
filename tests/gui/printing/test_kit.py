import pytest
from PIL import Image
from PySide6.QtGui import QKeySequence

from tests.export.reading import text_of


def test_printing_an_adventure_offers_its_whole_kit(referee, tmp_path):
    def save(dialog):
        assert dialog.product.currentText() == "Whole table kit"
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
    referee.start().keys("Ctrl+N")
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
        assert dialog.product.currentText() == "Whole table kit"
        assert dialog.place.text().startswith("Page 2 of")

    referee.start("sage/adventures/the-abbots-cellar").will(turn)
    referee.keys("Ctrl+P")
