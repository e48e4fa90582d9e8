"""The window in French, on a screen of 1280 × 720."""

import pytest
from PySide6.QtWidgets import QTabWidget

from designer import i18n
from designer.gui.shell.language import use_language
from tests.export.reading import text_of
from tests.gui.cut_text import cut_text


@pytest.fixture
def french(referee):
    i18n.set_language(i18n.language_named("fr"))
    return referee


@pytest.mark.parametrize(
    "reference",
    [
        "d20/goblin-firebug",
        "sage/vampire",
        "sage/encounters/the-long-nave",
        "d20/adventures/a-summons-from-the-queen",
        "maps/toll-house",
    ],
)
def test_no_text_is_cut_in_any_pane(french, reference):
    french.start(reference).window.resize(1280, 720)
    for panes in [each for each in french.tab.findChildren(QTabWidget) if each.isVisible()]:
        for index in range(panes.count()):
            panes.setCurrentIndex(index)
            french.bot.wait(20)
            assert cut_text(french.window) == []


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+P", "Ctrl+G"])
def test_no_text_is_cut_in_a_dialog(french, keys):
    def look(dialog):
        french.bot.wait(20)
        assert cut_text(dialog) == []

    french.start("d20/encounters/goblin-kitchen").window.resize(1280, 720)
    french.will(look)
    french.keys(keys)


def test_no_text_is_cut_in_the_tracker(french):
    french.start("sage/encounters/the-long-nave").window.resize(1280, 720)
    french.keys("Ctrl+R")
    french.until(lambda: french.record.type == "fight")
    french.bot.wait(20)
    assert cut_text(french.window) == []


def test_a_skill_is_shown_and_typed_in_french_and_stored_in_english(french):
    french.start("sage/vampire")
    assert french.find("traits").text() == "Mort-vivant"
    french.type("skills", "coup puissant, Maitre d'armes (sword)")
    assert french.record.skills == ("Mighty Blow", "Weapon Master (sword)")


def test_the_language_of_a_printout_is_chosen_apart(referee):
    def choose(dialog):
        referee.pick("Language", "Français", dialog)
        referee.until(lambda: dialog.printed and "Gobelin" in text_of(dialog.printed.pdf))
        assert dialog.product.currentText() == "Cards"

    referee.start("d20/goblin").will(choose)
    referee.keys("Ctrl+P")


def test_the_chosen_language_is_used_at_the_next_start(referee, monkeypatch):
    monkeypatch.setattr("designer.gui.shell.language.QLocale.setDefault", lambda _: None)
    monkeypatch.setattr("designer.gui.shell.language.QTranslator.load", lambda *_: False)
    referee.start().will("OK")
    referee.menu("View", "Language", "Français")
    use_language()
    assert i18n.tr("Easy") == "Facile"
