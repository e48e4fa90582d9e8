import json
import shutil

from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from designer.analysis.rating_names import Rating
from designer.export.options import remembered
from designer.gui.shell.opening import FileOpenFilter
from designer.storage import settings
from tests.convert.dnd5e.pasting import block
from tests.makers import FIXTURES


def test_the_main_jobs_are_offered_once_and_then_only_when_nothing_is_open(referee):
    window = referee.start().window
    banner = referee.find("Welcome", window)
    menu = referee.button("Open a sample adventure", banner).menu()
    menu.aboutToShow.emit()
    menu.actions()[1].trigger()
    assert (referee.record.name, banner.isVisible()) == ("The abbot's cellar", False)
    referee.crash()
    window = referee.start().window
    while referee.tab:
        referee.keys("Ctrl+W")
    assert settings.setting("window", "welcomed", bool)
    assert referee.button("Make a monster", window)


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
    assert (referee.search(""), description) == (["Den"], "crypt/ · d20 Encounter · Easy")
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
