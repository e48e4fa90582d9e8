"""Fights run through the tracker's own keys and buttons, on a screen of 1280 × 720."""

import errno
import os

import pytest
from PySide6.QtGui import QGuiApplication

from designer.storage import records
from tests.gui.referee import LEFT

KITCHEN = "d20/encounters/goblin-kitchen"


def run(referee, reference):
    referee.start(reference).window.resize(1280, 720)
    referee.press("Run")
    assert referee.window.size().toTuple() == (1280, 720)
    return referee.tab.tracker.table


def click_on(referee, name):
    order = referee.tab.order
    item = order.item([line.name for line in order.lines].index(name))
    referee.bot.mouseClick(order.viewport(), LEFT, pos=order.visualItemRect(item).center())


def enter(referee, text):
    referee.bot.keyClicks(referee.tab.line.box, f"{text}\r")


def hp_of(referee):
    return {line.name: line.hp for line in referee.tab.order.lines}


@pytest.mark.parametrize("reference", [KITCHEN, "sage/encounters/the-warlocks-bargain"])
def test_a_shipped_fight_is_played_to_its_end_from_the_keyboard(referee, reference):
    table = run(referee, reference)
    while not table.is_over:
        referee.keys("S")
        referee.keys("Space")
    referee.until(lambda: "Predicted" in referee.read("Summary"))
    assert f"Rounds {referee.tab.odds.odds.planned.length:.1f} {table.fight.round}" in referee.read(
        "Summary"
    )
    referee.keys("L")
    assert QGuiApplication.clipboard().text() == referee.tab.log.toPlainText()


@pytest.mark.parametrize("reference", [KITCHEN, "sage/encounters/goblin-lookouts"])
def test_a_shipped_fight_is_played_to_its_end_with_the_mouse(referee, reference):
    table = run(referee, reference)
    while not table.is_over:
        if (active := table.fight.active).is_up and active.side.foes.standing:
            referee.until(lambda: referee.tab.card.isVisible())
            referee.bot.wait(1)
            referee.press(referee.tab.card.options[0].name)
            click_on(referee, table.name(active.side.foes.standing[0]))
        if not table.is_over:
            referee.press("Next turn (Space)")
    assert referee.read("Summary").startswith("The party")


def test_select_type_and_enter_then_undo_and_redo(referee):
    run(referee, KITCHEN)
    enter(referee, "3")
    referee.keys("Shift+Down")
    enter(referee, "1")
    referee.keys("Down")
    enter(referee, "2x")
    assert "Type 7 for damage" in referee.shown()
    referee.keys("Esc")
    click_on(referee, "Goblin 1")
    enter(referee, "+2")
    goblins = ("Goblin 1", "Goblin 2", "Goblin 3")
    assert [hp_of(referee)[name] for name in goblins] == [3, 4, 5]
    referee.keys("Ctrl+Z")
    referee.keys("Ctrl+Z")
    assert [hp_of(referee)[name] for name in goblins] == [2, 5, 5]
    referee.menu("Edit", "Redo step")
    assert referee.tab.log.toPlainText().endswith("Goblin 2 loses 1, and has 4 left.")


def test_the_dice_from_the_table_are_typed_in(referee):
    run(referee, KITCHEN)
    referee.pick("Dice", "Players roll their own")
    click_on(referee, "Fighter")
    referee.keys("T")
    click_on(referee, "Goblin Bonesetter")
    referee.keys("Ctrl+1")
    enter(referee, "")
    assert "Fighter rolls 1d20 to hit" in referee.shown()
    enter(referee, "25")
    assert "from 1 to 20" in referee.shown()
    enter(referee, "15")
    enter(referee, "6")
    assert hp_of(referee)["Goblin Bonesetter"] == 3


def test_conditions_corrections_and_newcomers(referee):
    def slow(dialog):
        referee.pick("Condition", "slowed", dialog)
        referee.press("OK", dialog)

    run(referee, KITCHEN)
    click_on(referee, "Fighter")
    referee.keys("V")
    place = list(hp_of(referee)).index("Fighter")
    referee.will(slow, lambda dialog: referee.bot.keyClicks(referee.find("HP", dialog), "9\r"))
    referee.keys("C")
    referee.keys("E")
    referee.until(lambda: "Slowed, 1 more turn: half moves." in referee.shown())
    referee.will(lambda d: referee.bot.keyClicks(referee.find("Search the creatures", d), "yeti\r"))
    referee.keys("A")
    referee.keys("Alt+Down")
    assert list(hp_of(referee).items())[place + 1] == ("Fighter", 9)
    click_on(referee, "Yeti")
    referee.keys("Del")
    assert "Yeti" not in hp_of(referee)


def test_after_a_crash_the_fight_reopens_with_its_undo_history(referee):
    run(referee, KITCHEN)
    for amount in "12":
        enter(referee, amount)
    referee.keys("Ctrl+Z")
    referee.crash()
    referee.start()
    assert hp_of(referee)["Goblin 1"] == 4
    referee.menu("Edit", "Redo step")
    assert hp_of(referee)["Goblin 1"] == 2
    referee.keys("Ctrl+Z")
    referee.keys("Ctrl+Z")
    assert hp_of(referee)["Goblin 1"] == 5


def test_a_full_disk_is_reported_and_play_goes_on(referee, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run(referee, KITCHEN)
    enter(referee, "1")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        enter(referee, "1")
        referee.until(lambda: "no space left on device" in referee.shown())
        assert (hp_of(referee)["Goblin 1"], referee.tab.document.dirty) == (3, True)
    enter(referee, "1")
    assert (referee.tab.notice.isVisible(), referee.tab.document.dirty) == (False, False)


def test_the_odds_follow_each_step_and_a_way_out_is_one_click(referee):
    table = run(referee, "d20/encounters/the-hedge-has-teeth")
    for hero in ("Fighter", "Priest"):
        click_on(referee, hero)
        enter(referee, "99")
    referee.until(
        lambda: "far worse than planned" in referee.shown() and referee.tab.odds.is_settled
    )
    before, way = referee.tab.odds.odds.tally.win.value, referee.tab.odds.odds.ways_out[0]
    referee.bot.wait(1)
    referee.press("Do it")
    referee.until(lambda: referee.tab.odds.is_settled)
    assert (
        before
        < referee.tab.odds.odds.tally.win.value
        == pytest.approx(way.tally.win.value, abs=0.05)
    )
    referee.keys("O")
    assert "to win" not in referee.shown()
    referee.keys("P")
    seen = referee.tab.players.accessibleDescription()
    assert ("Fighter, down" in seen, table.encounter.record.name in seen) == (True, False)


def test_an_adventure_goes_on_to_its_next_room(referee):
    table = run(referee, "sage/adventures/the-abbots-cellar")
    referee.tab.order.choose(foe.number for foe in table.fight.foes.standing)
    enter(referee, "99")
    referee.until(lambda: "gets through" in referee.shown())
    for step in ("2. The cellar door", "4. The rotten stair"):
        referee.press(step)
    referee.keys("G")
    assert table.encounter.record.name == "Among the barrels"


def test_a_typed_fight_opens_unchanged_and_keeps_its_comments(referee):
    text = f"# mine\ntype: fight\nsystem: d20\nname: Thursday\nencounter: {KITCHEN}\nround: 3\n"
    text += "turn: Mage\nfigures: [{name: Goblin 2, hp: 0}]\n"
    (path := referee.library / "thursday.yaml").write_text(text)
    table = referee.start(path).tab.tracker.table
    assert (table.name(table.fight.active), table.fight.round, path.read_text()) == (
        "Mage",
        3,
        text,
    )
    referee.keys("Space")
    assert path.read_text().startswith(text + "history:")
    assert records.load(path).record.round == 3
