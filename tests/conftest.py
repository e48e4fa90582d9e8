import gc
import os
from pathlib import Path

import pytest

from designer import i18n
from designer.model import limits, shipped
from designer.storage.index import Index

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Playing fights is most of the tests' time. This comes before the modules that read it are loaded.
limits.DEFAULT_FIGHTS = 4000

try:
    import PySide6.QtWidgets  # noqa: F401
except ImportError as error:
    if os.environ.get("CI"):
        raise
    NO_QT = f"The window's tests were left out: {error}. See Install in README.md."
    collect_ignore = ["gui"]
else:
    NO_QT = ""
    pytest_plugins = ["pytestqt.plugin"]


def pytest_collection_finish():
    """Sweeping all that has been imported, again and again, is a large share of a run."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_terminal_summary(terminalreporter):
    if NO_QT:
        terminalreporter.write_line(NO_QT, yellow=True)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch) -> Path:
    """No test touches the real library, settings, drafts or trash."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CREATURE_DESIGNER_LIBRARY", str(folder / "library"))
    monkeypatch.setenv("CREATURE_DESIGNER_STATE", str(folder / "state"))
    monkeypatch.setattr("send2trash.send2trash", lambda path: Path(path).unlink())
    return folder


@pytest.fixture(autouse=True)
def no_notice_of_a_plain_engine(monkeypatch):
    monkeypatch.setattr("designer.analysis.slowness.NOTICE", "")


@pytest.fixture(autouse=True, scope="session")
def shipped_files_are_indexed_once():
    """Each test has a state folder of its own, so each window would read them all again."""
    read, known = Index._read, {}

    def remembering(index, path, stamp):
        if index.folder != shipped.BESTIARY:
            return read(index, path, stamp)
        key = path, i18n.language().locale
        return known.get(key) or known.setdefault(key, read(index, path, stamp))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Index, "_read", remembering)
        yield


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Tests read English, whatever the machine speaks and whatever the last test chose."""
    for variable in ("CREATURE_DESIGNER_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    yield
    i18n.set_language(i18n.ENGLISH)
