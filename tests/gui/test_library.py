import os

import pytest

from designer.core.model import with_values
from designer.library import records
from tests.makers import monster

ENCOUNTER = (
    "type: encounter\nsystem: d20\nname: Ambush\nparty: {}\ncreatures: [{creature: gob}]  # mine\n"
)


@pytest.fixture
def gob(referee):
    return records.save(monster("Gob"), referee.library / "gob.yaml")


def test_search_and_filters(referee):
    assert referee.start().search("TROLL") == ["Troll"]
    referee.search("")
    referee.pick("Family", "undead", referee.window.browser)
    referee.pick("Tier or power", "Elite", referee.window)
    assert referee.search("") == ["Lich", "Vampire"]


def test_files_dropped_in_appear_and_a_broken_one_shows_its_error(referee):
    referee.start()
    records.save(monster("Dropped"), referee.library / "dropped-good.yaml")
    (referee.library / "dropped-bad.yaml").write_text("name: [")
    referee.until(lambda: referee.search("dropped") == ["dropped-bad.yaml", "Dropped"])
    referee.will("OK")
    referee.keys("Return")
    assert "dropped-bad.yaml:2: not valid YAML" in referee.messages[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("system: d20\nname: X\nbase_hp: 1\ncharacteristics: {str: 7}", "−4 to +6"),
        ("system: d20\nname: X\nbase_pv: 1", "did you mean base_hp?"),
        ("", "empty"),
        ("format: 2", "newer"),
        (None, "no such file"),
    ],
)
def test_a_bad_file_gets_a_clear_error(referee, tmp_path, text, message):
    if text is not None:
        (tmp_path / "bad.yaml").write_text(text)
    referee.will("OK")
    referee.start(tmp_path / "bad.yaml").until(lambda: referee.messages)
    assert message in referee.messages[0]


def test_an_outside_change_is_taken_up_unless_it_clashes(referee, gob):
    referee.start(gob.path)
    records.save(with_values(gob.record, level=4), gob.path)
    referee.until(lambda: referee.record.level == 4)

    referee.type("base_hp", "9")
    theirs = records.save(with_values(gob.record, level=7), gob.path)
    referee.until(referee.tab.notice.isVisible)
    referee.will("Cancel")
    referee.keys("Ctrl+S")
    assert (referee.record.base_hp, records.load(gob.path)) == (9, theirs)
    referee.press("Load theirs")
    assert (referee.record, referee.tab.document.dirty) == (theirs.record, False)
    referee.keys("Ctrl+Z")
    assert referee.record.base_hp == 9


def test_an_edit_is_offered_back_after_a_crash(referee, gob, home):
    referee.start(gob.path).type("description", "Nearly lost")
    referee.until(lambda: list(home.glob("state/drafts/*/*.json")))
    referee.crash()
    referee.will("Restore")
    referee.start().until(lambda: referee.record.description == "Nearly lost")
    referee.keys("Ctrl+S")
    assert records.load(gob.path).record.description == "Nearly lost"
    referee.until(lambda: not list(home.glob("state/drafts/*/*.json")))


def test_a_full_disk_keeps_the_file_and_the_edit(referee, gob, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    referee.start(gob.path).type("level", "3")
    monkeypatch.setattr(os, "fsync", full)
    referee.will("OK")
    referee.keys("Ctrl+S")
    assert "no space left" in referee.messages[0]
    assert (records.load(gob.path), referee.record.level, referee.tab.document.dirty) == (
        gob,
        3,
        True,
    )


def test_duplicate_rename_and_delete(referee, gob):
    (referee.library / "ambush.yaml").write_text(ENCOUNTER)
    referee.start(gob.path, referee.library / "ambush.yaml").type("notes", "Unsaved")

    def rename(dialog):
        referee.bot.keyClicks(dialog.focusWidget(), "Hob")
        referee.press("OK", dialog)

    referee.pick("Shelf", "Mine", referee.window)
    referee.choose("gob")
    referee.keys("Ctrl+D")
    referee.will(rename)
    referee.keys("F2")
    assert sorted(path.stem for path in referee.library.iterdir()) == ["ambush", "gob-copy", "hob"]
    assert (referee.library / "ambush.yaml").read_text() == ENCOUNTER.replace("gob", "hob")
    assert (referee.record.creatures[0].creature, referee.record.notes) == ("hob", "Unsaved")
    referee.keys("Ctrl+Z")
    assert (referee.record.creatures[0].creature, referee.record.notes) == ("hob", "")

    referee.choose("hob")
    referee.will("Move to trash")
    referee.keys("Del")
    assert "1 encounter will stop working without it: “Ambush”" in referee.messages[0]
    referee.until(lambda: "“hob” is not" in referee.read("Verdict"))


def test_import_previews_before_it_writes(referee, tmp_path):
    (tmp_path / "in.csv").write_text("Name,Base HP,STR,Mood\nA,5,1,x\nB,5,+9,y\nC,5,2,z\n")

    def look_then_import(dialog):
        assert all(part in dialog.details.toPlainText() for part in ("in.csv:3", "Mood"))
        assert not list(referee.library.iterdir())
        referee.press("Import 2 creatures", dialog)

    referee.start().will(tmp_path / "in.csv", look_then_import)
    referee.keys("Ctrl+I")
    assert sorted(path.name for path in referee.library.iterdir()) == ["a.yaml", "c.yaml"]
