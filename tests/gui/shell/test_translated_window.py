"""The real window shows the same numbers, and saves the same files, in a made-up language."""

import shutil

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QLineEdit, QTextBrowser

from designer.gui.common.jobs import Job
from designer.i18n import tr
from tests.export.reading import text_of
from tests.makers import FIXTURES
from tests.test_translation import in_both_languages, is_translated, numbers_in


def open_copy(referee, name):
    """Opens a fresh copy of a fixture in a new window."""
    if referee.window:
        referee.window.close()
    shutil.copytree(FIXTURES / "release-1.1", referee.library, dirs_exist_ok=True)
    return referee.start(referee.library / f"{name}.yaml")


def is_idle(tab):
    is_waiting = any(timer.isActive() for timer in tab.findChildren(QTimer))
    return not (is_waiting or any(job.busy for job in tab.findChildren(Job)))


def text_on_screen(referee):
    """All the text in the tab, once its background work is done."""
    referee.bot.wait(1)
    referee.until(lambda: is_idle(referee.tab))
    referee.bot.wait(1)  # for the last labels to be shown
    texts = [view.toPlainText() for view in referee.tab.findChildren(QTextBrowser)]
    for kind in (QLabel, QLineEdit):
        texts += [widget.text() for widget in referee.tab.findChildren(kind) if widget.isVisible()]
    return "\n".join(texts)


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("mire-toad", "base_hp", "11"),
        ("pilgrims", "heroes.0.stats.strength", "6"),
        ("at-the-ford", "creatures.0.count", "2"),
        ("down-the-river", "name", "Upstream"),
    ],
)
def test_a_tab_shows_the_same_numbers_and_saves_the_same_file(referee, name, field, value):
    def edit_and_save(_):
        open_copy(referee, name).type(field, value)
        referee.keys("Ctrl+S")
        return text_on_screen(referee), referee.tab.document.path.read_text("utf-8")

    (english, english_file), (pseudo, pseudo_file) = in_both_languages(edit_and_save)
    assert is_translated(pseudo)
    assert numbers_in(pseudo) == numbers_in(english)
    assert pseudo_file == english_file
    assert english_file != (FIXTURES / "release-1.1" / f"{name}.yaml").read_text("utf-8")


def test_the_print_dialog_makes_cards_with_the_same_numbers(referee, tmp_path):
    def save_cards(folder):
        def in_dialog(dialog):
            referee.pick("backs", tr("Fold-over"), dialog)
            referee.until(lambda: dialog.printed)
            referee.press(tr("&Save as PDF…").replace("&", ""), dialog)

        open_copy(referee, "mire-toad").will(in_dialog, path := tmp_path / f"{folder}.pdf")
        referee.keys("Ctrl+P")
        return text_of(path.read_bytes())

    english, pseudo = in_both_languages(save_cards)
    assert is_translated(pseudo)
    assert numbers_in(pseudo) == numbers_in(english)
