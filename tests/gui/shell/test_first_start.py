import json
import shutil

import pytest
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from designer.analysis.rating_names import Rating
from designer.export.options import remembered
from designer.gui.shell.opening import FileOpenFilter
from designer.storage import settings
from tests.convert.dnd5e.pasting import block
from tests.gui.design.test_designing import designed
from tests.gui.referee import LEFT
from tests.makers import FIXTURES


def titles(tabs):
    return [tabs.tabText(n) for n in range(tabs.count()) if tabs.isTabVisible(n)]


def test_the_game_is_asked_once_and_only_that_game_is_shown(referee):
    window = referee.start_as_is().window
    assert (referee.tab, window.browser.isVisible()) == (None, False)
    referee.press("SAGE", window)
    assert (referee.record.name, referee.record.system) == ("Orc", "sage")
    assert titles(referee.tab.panes) == ["Stat block", "Card", "Threat"]
    assert referee.search("queen") == []
    assert window.browser.count.text().endswith("in d20")
    referee.keys("Ctrl+T")
    assert referee.record.system == "sage"
    with pytest.raises(StopIteration):
        referee.button("The same fight in d20")
    referee.crash()
    window = referee.start_as_is().window
    assert window.browser.isVisible()
    window.begin(["sage/orc"])
    referee.pick("Game", "Both games", window.browser)
    assert "Queen Gristle" in referee.search("queen")
    assert titles(referee.tab.panes) == ["SAGE", "d20", "Card", "Threat"]


def test_start_here_leads_from_a_creature_to_an_encounter_to_a_print(referee):
    window = referee.start_as_is().window
    referee.press("SAGE", window)
    steps = ["1. Design a creature", "2. Build an encounter", "3. Print it"]

    def done():
        return [bool(referee.button(step, window).accessibleDescription()) for step in steps]

    referee.will(lambda dialog: (designed(referee, dialog), referee.press("Create", dialog)))
    referee.press(steps[0], window)
    name = referee.record.name
    assert done() == [True, False, False]
    referee.press(steps[1], window)
    assert [
        referee.tab.resolved().creatures[r.creature].name for r in referee.record.creatures
    ] == [name]
    referee.will(lambda dialog: referee.until(lambda: dialog.printed))
    referee.press(steps[2], window)
    assert done() == [True, True, True]
    referee.press("Put this away", window)
    referee.window.workspace.drafts.write()
    referee.crash()
    referee.will("Discard")
    assert not referee.start_as_is().window.start_here.isVisible()


def test_the_library_is_grouped_and_a_heading_folds(referee):
    (referee.library / "gob.yaml").write_text("system: d20\nname: Gob\nbase_hp: 4\nrole: leader\n")
    listing = referee.start().window.browser.list
    model = listing.model()

    def first_rows():
        return [model.index(row, 0).data() for row in range(4)]

    assert first_rows() == ["My creatures", "Gob", "Sample adventures", "Sample encounters"]
    assert model.index(1, 0).data(12) == "d20 · Level 1 · Leader"
    referee.bot.mouseClick(
        listing.viewport(), LEFT, pos=listing.visualRect(model.index(0, 0)).center()
    )
    assert first_rows()[:2] == ["My creatures", "Sample adventures"]
    referee.keys("Return", listing)
    assert first_rows()[:2] == ["My creatures", "Gob"]


def test_search_finds_themes_habitats_roles_and_abilities(referee):
    referee.start()
    for word in ("swamp", "marsh", "hag", "curse", "controller"):
        assert "Bog hag" in referee.search(word)
    assert "Spitting frog" in referee.search("frog")


def test_the_library_shows_folders_and_ratings(referee, monkeypatch):
    monkeypatch.setattr("designer.gui.library.ratings.PAUSE", 0)
    monkeypatch.setattr("designer.gui.library.ratings._MAX_RATED", 1)
    (referee.library / "crypt").mkdir()
    (path := referee.library / "crypt/den.yaml").write_text(
        "type: encounter\nsystem: d20\nname: Den\nparty: {level: 5}\n"
        "creatures: [{creature: d20/goblin}]\n"
    )
    browser = referee.start().window.browser
    referee.until(lambda: browser.ratings.by_file == {str(path): Rating.EASY})
    referee.press("Filters", browser)
    referee.pick("Shelf", "crypt/", browser)
    description = browser.list.model().index(0, 0).data(12)  # the role for accessibility
    assert (referee.search(""), description) == (["Den"], "crypt/ · d20 · Encounter · Easy")
    path.write_text(path.read_text().replace("goblin}", "goblin, level: 20, count: 9}"))
    referee.until(lambda: browser.ratings.by_file == {str(path): Rating.IMPOSSIBLE})


def test_each_game_speaks_its_own_words(referee):
    assert "Distance (metres)" in referee.start("d20/encounters/goblin-kitchen").shown()
    referee.window.begin(["sage/adventures/the-abbots-cellar"])
    referee.press("Rest")
    assert "Rest (% of full Health)" in referee.shown()


def test_files_handed_over_by_the_system_are_opened_or_imported(referee, tmp_path):
    (path := tmp_path / "gnawer.txt").write_text(block())
    referee.will(lambda dialog: referee.press("Import 1 creature", dialog))
    referee.start(path).until(lambda: referee.tab and referee.record.name == "Gnawer")
    handed = FileOpenFilter(referee.window)
    event = QFileOpenEvent(str(FIXTURES / "format-1/barrow-king.yaml"))
    QApplication.sendEvent(QApplication.instance(), event)
    QApplication.instance().removeEventFilter(handed)
    assert referee.tab.document.stored.path.name == "barrow-king.yaml"


def test_what_version_1_0_stored_opens_whole(referee):
    """The stored settings hold the word LIBRARY in place of the library's path."""
    shutil.copytree(FIXTURES / "format-1", referee.library, dirs_exist_ok=True)
    state = shutil.copytree(FIXTURES / "state-1.0", settings.state_folder())
    for file in state.rglob("*.json"):
        file.write_text(file.read_text().replace("LIBRARY", json.dumps(str(referee.library))[1:-1]))
    referee.will(lambda dialog: referee.press("Restore", dialog))
    window = referee.start().window
    referee.until(lambda: any(tab.document.dirty for tab in window.workspace.tabs()))
    names = [tab.document.record.name for tab in window.workspace.tabs()]
    assert (sorted(names), window.look) == (["Edited stalker", "The barrow"], "dark")
    assert not [entry.error for entry in window.watcher.entries if entry.error]
    options = remembered()
    assert (options.paper, options.backs, options.offset_x) == ("letter", "long", 1.5)
    assert not (state / "set-aside").exists()
