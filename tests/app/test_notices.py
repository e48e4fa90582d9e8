import shutil

import pytest

from app import notices


def test_the_notices_hold_each_licence_from_its_title_to_its_last_words():
    text = " ".join(notices.notices().split())
    for words in (
        "GNU LESSER GENERAL PUBLIC LICENSE Version 3",
        "permanent authorization for you to choose that version for the Library.",
        "GNU GENERAL PUBLIC LICENSE Version 3",
        "17. Interpretation of Sections 15 and 16.",
        "SIL OPEN FONT LICENSE Version 1.1",
        "OTHER DEALINGS IN THE FONT SOFTWARE.",
        "Creative Commons Legal Code Attribution 3.0 Unported",
        "Creative Commons Attribution 4.0 International Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    ):
        assert words in text


@pytest.mark.parametrize("name", ["LGPL-3.0.txt", "GPL-3.0.txt", "OFL-1.1.txt", "qt/FTL.txt"])
def test_a_missing_licence_stops_the_build(name, tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "LICENCES", shutil.copytree(notices.LICENCES, tmp_path / "kept"))
    (notices.LICENCES / name).unlink()
    with pytest.raises(SystemExit, match="is missing or empty"):
        notices.notices()
