import shlex
import shutil

import pytest

from designer.__main__ import main
from tests.makers import FIXTURES


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in a copy of the format 1 files, and checks its exit status."""
    shutil.copytree(FIXTURES / "format-1", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def command(line, status=0):
        assert main(shlex.split(line)) == status
        return capsys.readouterr()

    return command
