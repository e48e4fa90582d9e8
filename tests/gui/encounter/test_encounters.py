import json

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from designer.__main__ import main
from designer.encounter.models import ReferenceParty
from designer.games.d20.models import D20Party
from designer.games.terms import CreatureTactics
from designer.gui.common.jobs import wait_for
from designer.model.base import build
from designer.sim.play_style import style_of
from designer.storage import records, settings
from designer.text.answers import sentence
from designer.text.fight_log import ending, full_log
from designer.text.reports import verdict_json
from tests.export.reading import faces, text_of
from tests.gui.referee import FIGHTS
from tests.makers import knight

FUNERAL = "d20/encounters/late-for-the-funeral"


def settled(referee):
    view = referee.tab.view
    referee.until(lambda: view.verdict and not view.job.busy)
    referee.bot.wait(1)  # for its causes to be shown
    return view.verdict


def test_building_an_encounter_gives_the_same_verdict_as_the_command(referee, capsys):
    referee.start().keys("Ctrl+T")
    assert "There are no foes" in referee.read("Verdict")
    referee.type("party.level", "3")
    referee.search("hedge wolf")
    referee.keys("Return")
    entries = referee.window.browser.list
    for click in (referee.bot.mouseClick, referee.bot.mouseDClick):
        click(
            entries.viewport(),
            Qt.LeftButton,
            pos=entries.visualRect(entries.model().index(0, 0)).center(),
        )
    referee.search("ogre bridge")
    dragged = entries.model().mimeData([entries.model().index(0, 0)])
    referee.tab.dropEvent(
        QDropEvent(QPointF(9, 9), Qt.CopyAction, dragged, Qt.LeftButton, Qt.NoModifier)
    )
    assert [(row.creature, row.count) for row in referee.record.creatures] == [
        ("d20/hedge-wolf", 2),
        ("d20/bridge-ogre", 1),
    ]

    against = settled(referee)
    referee.press("Statistics")
    assert "2 × AR 1 + 1 × AR 2 − 4 heroes = 0" in referee.read("The odds")
    referee.until(lambda: "Hedge Wolf" in referee.read("One more or fewer"))
    referee.pick("creatures.1.side", "Ally")
    helped = settled(referee)
    assert helped.tally.toll.high < against.tally.toll.low

    referee.keys("Ctrl+S")
    main(["simulate", str(referee.tab.document.path), "--json", "--fights", str(FIGHTS)])
    assert json.loads(capsys.readouterr().out) == verdict_json(helped)


def test_a_typed_party_is_saved_and_can_be_chosen(referee):
    referee.start().new("d20", "party")
    referee.type("name", "Tuesday")
    referee.type("heroes.0.name", "Brynn")
    referee.type("heroes.0.hp", "31")
    referee.keys("Ctrl+S")
    referee.until(lambda: referee.search("tuesday"))
    referee.keys("Ctrl+T")
    assert referee.find("Party").currentText() == "Tuesday"
    referee.type("Brynn: wounds", "31")
    assert "Brynn has only 31 HP" in referee.shown()
    referee.type("Brynn: wounds", "12")
    assert (referee.record.party, referee.record.heroes[0].wounds) == ("my-party", 12)


def test_rebalancing_is_one_undo_step_and_one_click_for_an_absence(referee):
    referee.start(FUNERAL).pick("Target rating", "Intense")
    referee.will("Take 1", "Take 1")
    referee.press("Rebalance")
    assert "Before: " in referee.shown()
    assert settled(referee).rating == "Intense"
    referee.keys("Ctrl+Z")
    assert not referee.tab.document.dirty
    referee.press("Fighter: absent")
    assert settled(referee).rating != "Manageable"
    referee.press("Rebalance for those who are here")
    assert settled(referee).rating == "Manageable"


def test_a_suggestion_is_taken_with_one_click_and_keeps_pins(referee):
    def take(dialog):
        referee.until(lambda: dialog.offers.count() == 5)
        referee.bot.wait(1)
        referee.press("Take 1", dialog)

    referee.start(FUNERAL).press("creatures.0.pinned")
    referee.will(take)
    referee.press("Suggest…")
    assert referee.record.creatures[0].creature == "d20/drowned-bellringer"
    assert all(row.creature.startswith("d20/") for row in referee.record.creatures)
    assert settled(referee).rating == "Challenging"


def test_the_print_dialog_makes_decks_and_sheets_and_remembers(referee, tmp_path):
    def save(dialog):
        referee.until(dialog.save.isEnabled)
        referee.press("Save as PDF…", dialog)

    def first_visit(dialog):
        referee.until(dialog.save.isEnabled)
        referee.pick("Size", "Tarot", dialog)
        for column, text in ((1, "3"), (2, "9")):
            dialog.list.item(0, column).setText(text)
        save(dialog)
        referee.pick("Make", "Encounter sheet", dialog)
        save(dialog)

    def second_visit(dialog):
        assert dialog.card_size.currentText().startswith("Tarot")

    referee.start(FUNERAL).will(
        first_visit, tmp_path / "deck.pdf", tmp_path / "sheet.pdf", second_visit
    )
    referee.keys("Ctrl+P")
    referee.keys("Ctrl+P")
    cards = faces((tmp_path / "deck.pdf").read_bytes(), (70, 120))
    assert ["Level9" in face.text for face in cards] == [True, True, True, False, False]
    assert "Chance to hit" in text_of((tmp_path / "sheet.pdf").read_bytes())


def test_long_work_can_be_cancelled(referee):
    def endless(progress):
        while True:
            progress(0.5)

    referee.start()
    QTimer.singleShot(50, lambda: referee.press("Cancel", QApplication.activeModalWidget()))
    assert wait_for(referee.window, "Working…", endless) is None


def test_a_replay_is_stepped_or_played_through_with_everyone_in_view(referee):
    settled(referee.start(FUNERAL))
    referee.pane("Replay")
    view = referee.tab.view.replay
    referee.until(lambda: view.replay)
    figures = view.table.accessibleDescription
    assert figures().startswith("Fighter, 41 HP, at 0; Priest, 30 HP, at 0")
    assert "Drowned Bellringer, 38 HP, to come, at 10" in figures()

    referee.press("Next turn")
    assert referee.read("Rolls").startswith("Round 1")
    assert view.round_label.text().startswith("Round 1 of")
    referee.press("Previous turn")
    referee.press("Play")
    referee.until(lambda: view.slider.value() == 2)
    referee.press("Pause")
    referee.keys("End", view.slider)
    assert referee.read("Rolls").endswith(ending(view.replay, referee.tab.game))
    assert "0 HP, down" in figures()

    def heroes_hp():
        return sum(figure.hp for figure in view.replay.moments[-1].figures[:4])

    typical = heroes_hp()
    referee.pick("Which fight", "One that goes badly")
    referee.until(lambda: not view.job.busy)
    assert (heroes_hp() < typical, view.slider.value()) == (True, 0)
    bad = view.replay
    referee.press("Another")
    referee.until(lambda: view.replay is not bad)
    assert full_log(view.replay, referee.tab.game) != full_log(bad, referee.tab.game)


def test_the_window_says_once_that_the_engine_is_plain(referee, monkeypatch):
    monkeypatch.setattr("designer.analysis.slowness.NOTICE", "It is not compiled.")
    referee.will("OK")
    referee.start().until(lambda: referee.messages)
    referee.crash()
    referee.start().window.watcher.looked.emit()
    assert referee.messages == ["It is not compiled."]


def test_a_party_of_the_other_game_is_not_carried_to_the_next_encounter(referee):
    records.save(build(D20Party, {"name": "Us", "heroes": [knight()]}), referee.library / "us.yaml")
    settings.remember("window", {"sage party": "us"})
    referee.start().new("SAGE", "encounter")
    assert (referee.record.system, referee.record.party) == ("sage", ReferenceParty())


def test_a_sharper_verdict_does_not_take_away_the_fight_being_stepped_through(referee):
    settled(referee.start(FUNERAL))
    referee.pane("Replay")
    view = referee.tab.view.replay
    referee.until(lambda: view.replay and not view.job.busy)
    referee.press("Next turn")
    referee.keys("Right", referee.window.focusWidget())
    referee.tab.view.take_result(referee.tab.view.verdict)
    assert (view.slider.value(), view.job.busy) == (2, False)


def test_a_row_is_split_armed_and_placed_and_the_verdict_follows(referee):
    settled(referee.start("sage/encounters/under-the-bridge"))
    referee.press("creatures.1")
    assert referee.read("Stat block").startswith("Lizardman")
    referee.press("Split the row")
    referee.type("creatures.2.weapons", "bow")
    referee.type("creatures.2.hp", "3")
    referee.type("creatures.2.arrives", "3")
    assert "Lizardman (Bow)" in referee.read("Stat block")
    assert "Health 3" in referee.read("Stat block")
    referee.pick("surprised", "The party")
    settled(referee)
    referee.press("Statistics")
    assert [row.count for row in referee.record.creatures] == [2, 3, 1]
    small_print = referee.read("Settings, and what was not simulated")
    assert "The party is surprised" in small_print
    assert "Lizardman (Bow): arrives in round 3" in small_print
    referee.type("creatures.2.weapons", "bwo")
    assert "did you mean Bow?" in referee.read("Verdict")


def test_the_answer_comes_first_and_the_statistics_are_folded_away(referee):
    verdict = settled(referee.start("sage/encounters/under-the-bridge"))
    assert referee.read("Verdict").startswith(
        f"Challenging For typical players {sentence(verdict.tally)}"
    )
    for word in ("toll", "spread", "seed", "beaten", "pinned", "also left", "luck per fight", "%"):
        assert word not in f"{referee.read('Verdict')} {referee.shown()}".casefold()
    referee.press("Statistics")
    assert "The small figures run from expert to new players." in referee.read("The odds")
    assert "Luck" in referee.read("What each hero ends with")
    referee.press("Simulator settings")
    referee.pick("rules.creature_targeting", "The weakest")
    assert settled(referee).tally.any_down.low > verdict.tally.any_down.high


def test_a_cause_is_applied_with_one_click_and_gives_the_rating_that_it_named(referee):
    before = settled(referee.start("d20/encounters/the-hedge-has-teeth"))
    assert (before.rating, "Without the surprise: Manageable." in referee.shown()) == (
        "Challenging",
        True,
    )
    referee.type("name", "Renamed meanwhile")
    referee.press("Apply")
    assert (referee.record.surprised, referee.record.name) == (None, "Renamed meanwhile")
    assert settled(referee).rating == "Manageable"
    referee.keys("Ctrl+Z", referee.tab)
    assert referee.record.surprised == "party"


def test_players_and_a_rows_tactics_are_chosen_in_the_form(referee):
    typical = settled(referee.start(FUNERAL)).tally
    referee.pick("party.play", "Expert")
    expert = settled(referee).tally
    assert (
        expert.toll.high < typical.toll.low,
        "For expert players" in referee.read("Verdict"),
    ) == (True, True)
    referee.press("creatures.1")
    referee.pick("creatures.1.tactics", "Cunning")
    cunning = settled(referee)
    assert cunning.encounter.record.creatures[1].tactics == "cunning"
    ushers = [one for one in cunning.encounter.spec().figure_specs if "Usher" in one.name]
    assert {one.style.prefers for one in ushers} == {
        style_of(CreatureTactics.CUNNING, None, None).prefers
    }
    assert cunning.tally.toll != expert.toll


def test_rebalance_offers_its_answers_side_by_side_and_cancel_changes_nothing(referee):
    cards = []

    def look(dialog):
        cards.extend(referee.find(f"Answer {n}", dialog).toPlainText() for n in (1, 2, 3))
        referee.press("Cancel", dialog)

    referee.start("d20/encounters/the-hedge-has-teeth").pick("Target rating", "Intense")
    referee.until(lambda: referee.window.watcher.complete)
    referee.will(look, "Take 3")
    referee.press("Rebalance")
    assert not referee.tab.document.dirty
    assert [card.strip().splitlines()[-1] for card in cards] == [
        "Hedge Wolf: 4 in place of 3",
        "Hedge Wolf: level 3 in place of 2",
        "Add 1 × Tithe Boar",
    ]
    referee.press("Rebalance")
    assert (referee.record.creatures[-1].creature, settled(referee).rating) == (
        "d20/tithe-boar",
        "Intense",
    )


def test_rebalance_keeps_to_the_miniatures_and_says_each_change(referee):
    def list_trolls(dialog):
        referee.press("Add miniatures", dialog)
        referee.pick("owned.0.of", "Troll", dialog)
        referee.press("Save", dialog)

    settled(referee.start("sage/encounters/under-the-bridge"))
    referee.press("Limits: figures, miniatures, surprise, the chance that someone goes down")
    referee.will(list_trolls, "Take 1")
    referee.press("My miniatures")
    referee.press("Rebalance")
    assert [row.creature for row in referee.record.creatures] == ["sage/troll"]
    assert "• No Lizardman." in referee.shown()
    assert settled(referee).rating == "Challenging"


def test_a_button_gives_the_same_fight_in_the_other_game(referee):
    before = settled(referee.start("sage/encounters/under-the-bridge")).rating
    referee.press("The same fight in d20")
    assert (referee.record.system, settled(referee).rating) == ("d20", before)
    assert f"In SAGE: {before}" in referee.shown()


def test_the_level_column_is_there_only_while_a_creature_has_levels(referee):
    referee.start("sage/encounters/orc-patrol")
    assert "Count Side" in referee.shown()
    referee.search("bridge ogre")
    referee.keys("Return")
    referee.until(lambda: "Count Level Side" in referee.shown())
    referee.keys("Ctrl+Z", referee.tab)
    referee.until(lambda: "Count Side" in referee.shown())
