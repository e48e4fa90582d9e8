"""Sharing an adventure as one file, and opening one."""

from designer.gui.shell import association
from tests.makers import FIXTURES

PACK = FIXTURES / "release-1.3/bats-at-the-ford.cdpack"


def test_a_pack_shows_what_it_holds_and_then_opens(referee):
    def accept(dialog):
        assert "Marsh bat" in referee.find("What the pack holds", dialog).toPlainText()
        assert not any(referee.library.iterdir())
        referee.press("Add to my library", dialog)

    referee.will(accept)
    referee.start(PACK).until(lambda: referee.tab and referee.record.name == "Bats at the ford")
    assert (referee.library / "bats-at-the-ford/images/face.png").is_file()


def test_a_pack_that_is_declined_writes_nothing(referee):
    referee.start().will(PACK, "Cancel")
    referee.keys("Ctrl+I")
    assert not any(referee.library.iterdir())


def test_the_open_adventure_is_shared(referee, tmp_path):
    referee.start("sage/adventures/the-abbots-cellar").will(tmp_path / "cellar.cdpack")
    referee.menu("File", "Share as one file…")
    assert "1 adventure, 1 encounter and 7 creatures" in referee.window.statusBar().currentMessage()
    assert (tmp_path / "cellar.cdpack").read_bytes().startswith(b"PK")


def test_the_linux_desktop_is_told_how_to_open_a_pack(tmp_path):
    association._associate_on_linux(["/opt/100% $ure/app", "open"], tmp_path)
    entry = (tmp_path / "applications/creature-designer.desktop").read_text("utf-8")
    assert 'Exec="/opt/100%% \\\\$ure/app" "open" %F\n' in entry
    assert '"*.cdpack"' in (tmp_path / "mime/packages/creature-designer.xml").read_text("utf-8")
