import pytest

from tests.gui.referee import FIGHTS, Referee


@pytest.fixture
def referee(qtbot, home, monkeypatch):
    monkeypatch.setattr("designer.analysis.verdict.WINDOW_FIGHTS", FIGHTS)
    monkeypatch.setattr("designer.analysis.adventure_verdict.WINDOW_RUNS", FIGHTS)
    monkeypatch.setattr("designer.gui.printing.printer.DPI", 150)
    monkeypatch.setattr("designer.gui.library.ratings.PAUSE", 10**6)
    monkeypatch.setattr("designer.gui.design.design_dialog.first_seed", lambda: 1)
    user = Referee(qtbot, home / "library")
    yield user
    user.leave()
