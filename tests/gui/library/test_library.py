import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from designer.convert.either_game import combatant_in
from designer.games.d20.models import D20Party
from designer.gui.library.entry_list import elided
from designer.model.base import build, with_values
from designer.storage import records
from designer.storage.index import Index
from tests.convert.dnd5e.pasting import block, pasted
from tests.makers import knight, monster

ENCOUNTER = (
    "type: encounter\nsystem: d20\nname: Ambush\nparty: {}\ncreatures: [{creature: gob}]  # mine\n"
)


@pytest.fixture
def gob(referee):
    return records.save(monster("Gob"), referee.library / "gob.yaml")


def unfold_filters(referee):
    if not referee.button("Filters", referee.window).isChecked():
        referee.press("Filters", referee.window)


def rename(referee, old, new):
    def retype(dialog):
        referee.bot.keyClicks(dialog.focusWidget(), new)
        referee.press("OK", dialog)

    unfold_filters(referee)
    referee.pick("Shelf", "Mine", referee.window)
    referee.choose(old)
    referee.will(retype)
    referee.keys("F2")


def test_search_and_filters(referee):
    assert referee.start().search("TROLL")[0] == "Troll"
    assert referee.search("troll sage encounter") == ["Under the bridge"]
    referee.search("")
    unfold_filters(referee)
    referee.pick("Family", "undead", referee.window.browser)
    referee.pick("Tier or power", "Elite", referee.window)
    assert referee.search("") == ["Lich", "Vampire"]
    referee.press("Filters", referee.window)
    assert len(referee.search("")) > 80


def test_files_dropped_in_appear_and_a_broken_one_shows_its_error(referee):
    referee.start()
    records.save(monster("Dropped"), referee.library / "dropped-good.yaml")
    (referee.library / "dropped-bad.yaml").write_text("name: [")
    referee.until(lambda: referee.search("dropped") == ["dropped-bad.yaml", "Dropped"])
    referee.will("OK")
    referee.keys("Return")
    assert "dropped-bad.yaml:1: not valid YAML" in referee.messages[0]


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


def test_an_outside_change_is_loaded_unless_it_conflicts_with_an_edit(referee, gob):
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

    unfold_filters(referee)
    referee.pick("Shelf", "Mine", referee.window)
    referee.choose("gob")
    referee.keys("Ctrl+D")
    assert referee.record.name == "Gob copy"
    referee.keys("Ctrl+W")
    rename(referee, "gob", "Hob")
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


def test_a_rename_does_not_hide_an_outside_change(referee, gob):
    referee.start(gob.path).type("base_hp", "9")
    records.save(with_values(gob.record, level=7), gob.path)
    referee.until(referee.tab.notice.isVisible)
    referee.press("Keep editing")
    rename(referee, "gob", "Hob")
    referee.will("Cancel")
    referee.keys("Ctrl+S")
    assert "has changed on disk" in referee.messages[0]
    assert (referee.record.name, referee.record.base_hp) == ("Hob", 9)
    assert records.load(referee.library / "hob.yaml").record.level == 7


def test_a_renamed_hero_keeps_his_wounds_on_disk_and_in_an_open_tab(referee, gob):
    party = records.save(
        build(D20Party, {"name": "Us", "heroes": [knight()]}), gob.path.with_stem("us")
    )
    fight = ENCOUNTER.replace("{}", "us") + "heroes: [{name: Knight, wounds: 5}]\n"
    (path := referee.library / "ambush.yaml").write_text(fight)
    referee.start(path, party.path).type("heroes.0.name", "Sir Kay")
    referee.keys("Ctrl+S")
    assert path.read_text() == fight.replace("Knight", "Sir Kay")
    referee.keys("Ctrl+W")
    referee.until(lambda: "The party" in referee.read("Verdict"))
    assert (referee.record.heroes[0].name, referee.tab.document.dirty) == ("Sir Kay", False)


def test_undo_after_save_as_undoes_the_last_edit(referee, gob):
    (other := referee.library / "other").mkdir()
    records.save(monster("Namesake"), other / "gob.yaml")
    (path := referee.library / "ambush.yaml").write_text(ENCOUNTER)
    referee.start(path).type("creatures.0.count", "3")
    referee.will(other / "ambush.yaml")
    referee.keys("Ctrl+Shift+S")
    referee.keys("Ctrl+Z")
    (row,) = referee.record.creatures
    assert (row.creature, row.count) == ("../gob", 1)


def test_a_name_with_a_full_stop_is_saved_as_yaml(referee, gob):
    referee.start(gob.path).will(referee.library / "St. Bernard")
    referee.keys("Ctrl+Shift+S")
    assert referee.tab.document.path.name == "St. Bernard.yaml"
    referee.until(lambda: referee.search("gob")[:2] == ["Gob", "Gob"])


@pytest.mark.parametrize(
    ("file", "text", "notice"),
    [
        ("index/*.json", "[[]]", "index was damaged"),
        ("window.json", '{"game": "d20", "open": null}', "The setting “open” was damaged"),
        ("window.json", "[1, ", "window settings were damaged"),
        ("drafts/old/draft.json", '{"base": 3}', "Unsaved edits from an earlier run"),
    ],
)
def test_damaged_state_is_set_aside_with_a_notice(referee, gob, home, file, text, notice):
    list(Index(referee.library).scan())
    path = next((home / "state").glob(file), home / "state" / file)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    referee.will("OK")
    referee.start().until(lambda: referee.messages)
    assert notice in referee.messages[0]
    assert [kept.read_text() for kept in home.glob("state/set-aside/*")] == [text]
    assert "Gob" in [entry.name for entry in referee.window.watcher.entries]


def test_a_hero_is_known_again_though_his_party_was_renamed_before_the_save(referee, gob):
    party = build(D20Party, {"name": "Wardens", "heroes": [knight()]})
    party = records.save(party, gob.path.with_stem("us"))
    fight = ENCOUNTER + "heroes: [{name: Knight, wounds: 5}]\n"
    (path := referee.library / "ambush.yaml").write_text(fight.replace("{}", "us"))
    referee.start(party.path).type("heroes.0.name", "Sir Kay")
    referee.type("heroes.0.hp", "31")
    rename(referee, "Wardens", "We")
    referee.keys("Ctrl+S")
    assert path.read_text() == fight.replace("{}", "we").replace("Knight", "Sir Kay")


def test_a_pasted_block_is_shown_beside_its_card_and_then_opens(referee):
    def look_then_import(dialog):
        referee.until(lambda: dialog.preview.pages.images)
        assert "Knack: kept as text, and not played." in dialog.preview.source.toPlainText()
        assert not list(referee.library.iterdir())
        referee.press("Import 1 creature", dialog)

    QApplication.clipboard().setText(block(traits=["Knack. Its attacks rust iron."]))
    referee.start().choose("goblin")
    referee.will(look_then_import)
    referee.keys("Ctrl+V")
    assert (referee.record.name, (referee.library / "gnawer.yaml").exists()) == ("Gnawer", True)
    assert referee.find("What it was imported from")


def test_a_block_that_lost_its_attack_warns_at_the_top_of_the_dialog(referee):
    def look(dialog):
        assert "Check Gnawer: Attacks: the block has dice" in dialog.warnings.text()
        assert dialog.warnings.isVisible()
        assert dialog.layout().itemAt(0).widget() is dialog.warnings.parentWidget()
        referee.press("Cancel", dialog)

    def look_at_a_clean_one(dialog):
        assert not dialog.warnings.isVisible()
        referee.press("Cancel", dialog)

    referee.start().choose("goblin")
    for text, plan in ((block("Bite. It bites for 2d6."), look), (block(), look_at_a_clean_one)):
        QApplication.clipboard().setText(text)
        referee.will(plan)
        referee.menu("Edit", "Paste stat block…")


@pytest.mark.parametrize(("game", "system"), [("SAGE", "sage"), ("d20", "d20")])
def test_a_block_pasted_into_an_encounter_joins_it_in_its_game(referee, game, system):
    QApplication.clipboard().setText(block())
    referee.start().new(game, "encounter")
    referee.will(lambda dialog: referee.press("Import 1 creature", dialog))
    referee.menu("Edit", "Paste stat block…")
    stored = records.load(referee.library / "gnawer.yaml").record
    assert (stored.system, stored.original) == (system, pasted(block()).original)
    assert stored == (combatant_in("sage", pasted(block())) if game == "SAGE" else pasted(block()))
    assert [row.creature for row in referee.record.creatures] == ["gnawer"]


def test_a_dropped_file_is_imported(referee, tmp_path):
    (path := tmp_path / "gnawer.md").write_text(block())
    referee.start().will(lambda dialog: referee.press("Import 1 creature", dialog))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    referee.window.dropEvent(QDropEvent(QPointF(9, 9), *how))
    referee.until(lambda: referee.record.name == "Gnawer")


@pytest.mark.parametrize("keys", ["Ctrl+Return", "Ctrl+Enter"])
def test_ctrl_and_enter_in_the_search_opens_rather_than_adds(referee, gob, keys):
    referee.start().new("d20", "adventure")
    adventure = referee.tab
    assert referee.search("gob")[0] == "Gob"
    referee.keys(keys)
    assert referee.record.name == "Gob"
    assert not adventure.document.record.steps


def test_a_narrow_row_keeps_its_rating(referee):
    metrics = referee.start().window.fontMetrics()
    whole = "Mine · SAGE Adventure · Challenging"
    width = metrics.horizontalAdvance(whole)
    assert elided(whole, " · Challenging", metrics, width + 2) == whole
    assert elided(whole, " · Challenging", metrics, width - 30).endswith("… · Challenging")


def test_replace_mine_replaces_only_the_same_creature(referee, tmp_path):
    files = {"wolf": "Dire Wolf", "imp": "Imp", "imp-2": "Imp", "renamed": "Rat"}
    for stem, name in files.items():
        records.save(monster(name, base_hp=8), referee.library / f"{stem}.yaml")
    (sheet := tmp_path / "new.csv").write_text("Name,Base HP\nWolf,3\nImp,3\nRat,3\n")

    def replace(dialog):
        referee.pick("Files already there", "Replace mine", dialog)
        referee.press("Import 3 creatures", dialog)

    referee.start().will(sheet, replace, "OK")
    referee.keys("Ctrl+I")
    saved = {path.stem: records.load(path).record for path in referee.library.glob("*.yaml")}
    hp = {stem: creature.base_hp for stem, creature in saved.items()}
    assert hp == {"wolf": 8, "wolf-2": 3, "imp": 8, "imp-2": 8, "renamed": 3}
    assert "“Imp” (row 3) is ambiguous" in referee.messages[-1]
