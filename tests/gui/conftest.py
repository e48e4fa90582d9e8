import pytest

from tests.gui.referee import Referee


@pytest.fixture
def referee(qtbot, home):
    user = Referee(qtbot, home / "library")
    yield user
    user.leave()
