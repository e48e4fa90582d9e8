from random import Random

from designer.analysis.rating_names import Rating
from designer.export.adventure_chart import chart_lines
from designer.storage import records
from designer.text.adventures import step_name, warnings
from designer.text.answers import sentence
from tests.gui.encounter.test_encounters import settled


def take(referee, name, times=1):
    referee.choose(name)
    for _ in range(times):
        referee.keys("Return")


def names(referee):
    return [step_name(referee.tab.resolved(), index) for index in range(len(referee.record.steps))]


def test_four_rolled_heroes_and_a_crypt_brought_under_a_quarter(referee, monkeypatch):
    dice = Random(4)
    monkeypatch.setattr("designer.gui.party.sage_heroes.Random", lambda: dice)
    referee.start().new("SAGE", "party")
    for number in range(1, 5):
        referee.press(f"Roll another hero in place of hero {number}")
    referee.type("name", "Diggers")
    referee.keys("Ctrl+S")
    referee.new("SAGE", "adventure")
    assert "There is nothing to play yet" in referee.read("Verdict")
    take(referee, "Diggers")
    for name, count in (("skeleton", 3), ("zombie", 2), ("rat swarm", 2), ("skeleton", 4)):
        referee.press("Fight")
        take(referee, f"sage {name}", count)
    referee.press("Hazard")
    referee.type("steps.4.hazard.name", "Darts")
    assert referee.find("steps.4.hazard.damage").text() == "1D"
    referee.press("Fight")
    take(referee, "sage lich")
    take(referee, "sage skeleton", 2)
    before = referee.record
    assert settled(referee).tally.any_down.value > 0.3
    referee.pick("Someone dies", "25%")
    referee.will("Take 1")
    referee.press("Balance the evening")
    assert settled(referee).tally.any_down.value < 0.25
    assert "Before: " in referee.shown() and "Now: " in referee.shown()
    assert len(chart_lines(referee.tab.view.verdict)["Luck"]) == len(referee.record.steps) + 1
    referee.keys("Ctrl+Z")
    assert referee.record == before


def test_steps_are_added_moved_edited_in_place_and_removed(referee):
    referee.start().new("d20", "adventure")
    take(referee, "Goblin kitchen")
    referee.press("Rest")
    referee.type("steps.1.rest", "40")
    referee.press("Move step 2 up")
    assert names(referee) == ["Rest", "Goblin kitchen"]
    kitchen = referee.tab.resolved().files["d20/encounters/goblin-kitchen"]
    referee.press("steps.1")
    referee.type("creatures.0.count", "12")
    assert referee.record.steps[1].creatures[0].count == 12
    assert referee.tab.resolved().files["d20/encounters/goblin-kitchen"] == kitchen
    referee.press("Reset")
    assert referee.record.steps[1].creatures is None
    referee.press("Remove step 1")
    referee.keys("Ctrl+S")
    assert records.load(referee.library / "new-adventure.yaml").record == referee.record
    settled(referee)
    assert "1. Goblin kitchen" in referee.read("Step by step")


def test_a_missing_encounter_is_named_and_the_rest_is_played(referee):
    text = "type: adventure\nsystem: sage\nname: Gap\nparty: {size: 4}\nsteps:\n"
    path = referee.library / "gap.yaml"
    path.write_text(text + "- encounter: lost\n- encounter: sage/encounters/orc-patrol\n")
    assert settled(referee.start(path)).steps[1].reached == 1
    assert "“lost” is not beside this file" in referee.shown()
    assert "Step 1 is left out" in referee.read("Verdict")
    assert "1. lost Left out 2. Orc patrol" in referee.read("Step by step")


def test_the_same_evening_in_the_other_game_opens_in_a_tab(referee):
    referee.start("sage/adventures/the-abbots-cellar")
    assert settled(referee).rating is Rating.CHALLENGING
    referee.press("The same evening in d20")
    assert (referee.record.system, settled(referee).rating) == ("d20", Rating.CHALLENGING)


def start_with(referee, *steps):
    text = "type: adventure\nsystem: sage\nname: Crypt\nparty: {size: 4}\nsteps:\n"
    (path := referee.library / "crypt.yaml").write_text(text + "".join(f"- {s}\n" for s in steps))
    return referee.start(path)


def test_a_step_whose_file_is_gone_can_play_on_with_its_own_creatures(referee):
    start_with(referee, "{encounter: lost, creatures: [{creature: sage/orc}]}").press("steps.0")
    referee.press("Do without its file")
    assert not warnings(settled(referee).adventure) and names(referee) == ["Room 1"]


def test_surprise_shows_on_a_closed_step_and_reset_takes_it_back(referee):
    start_with(referee, "{encounter: sage/encounters/orc-patrol, surprised: foes, distance: 9}")
    assert "The foes are surprised." in referee.shown()
    referee.press("steps.0")
    referee.press("Reset")
    assert (referee.record.steps[0].surprised, referee.record.steps[0].distance) == (None, None)


def test_balance_stays_in_sight_in_a_long_evening(referee):
    settled(start_with(referee, *["hazard: {}"] * 30))
    assert not referee.button("Balance the evening").visibleRegion().isEmpty()


def test_a_cap_on_deaths_keeps_a_rating_that_was_chosen(referee):
    start_with(referee, "hazard: {}").pick("Someone dies", "25%")
    assert referee.tab.target.value is None
    referee.pick("Make it", "Manageable")
    referee.pick("Someone dies", "20%")
    assert referee.tab.target.value == Rating.MANAGEABLE


def test_fights_are_added_and_filled_without_leaving_the_search(referee):
    referee.start().new("SAGE", "adventure")
    for name in ("sage goblin", "sage orc"):
        referee.keys("Ctrl+K")
        assert referee.window.browser.search.hasFocus()
        referee.search(name)
        referee.keys("Return")
    assert [len(step.creatures) for step in referee.record.steps] == [1, 1]


def test_a_balance_that_changes_nothing_gives_one_set_of_odds(referee):
    referee.start("sage/adventures/the-abbots-cellar").keys("Ctrl+B")
    referee.keys("Ctrl+B")
    assert "Nothing was changed" in referee.shown() and "Before: " not in referee.shown()


def test_the_referees_own_party_comes_before_the_shipped_ones(referee):
    referee.start().new("SAGE", "party")
    referee.type("name", "Zealots")
    referee.keys("Ctrl+S")
    referee.until(lambda: "Zealots" in referee.search("zealots"))
    referee.new("SAGE", "adventure")
    assert referee.find("Party").itemText(1) == "Zealots"


def test_an_optional_room_has_notes_a_verdict_on_arrival_and_a_replay(referee):
    referee.start().new("d20", "adventure")
    for count in (6, 3):
        referee.press("Fight")
        take(referee, "ditch bandit", count)
    referee.press("steps.1.optional")
    referee.press("Notes and treasure")
    referee.type("steps.1.treasure", "A silver ladle")
    step, verdict = referee.record.steps[1], settled(referee)
    assert (step.optional, step.treasure) == (True, "A silver ladle")
    assert "The short way, without the optional steps:" in referee.read("Verdict")

    referee.pane("Room by room")
    rooms = referee.tab.view.rooms
    referee.pick("Room", "2. Room 2 (optional)")
    assert sentence(verdict.steps[1].met) in referee.read("Verdict on arrival")
    referee.until(lambda: rooms.replay.replay and not rooms.replay.job.busy)
    replay = rooms.replay.replay
    heroes = zip(replay.cast[:4], replay.moments[0].figures, strict=False)
    assert (len(replay.cast), any(now.hp < hero.full_hp for hero, now in heroes)) == (7, True)
