"""Drawing a map, and using it in an encounter, its replay and the tracker."""

import json

from PIL import Image

from designer.storage import records
from tests.encounter.mapping import dungeon

DOOR = "d20/encounters/hold-the-door"


def on_the_map(referee):
    referee.start(DOOR).until(
        lambda: referee.tab and "HP lost" in referee.read("Verdict on this map")
    )
    return referee.tab.view.map_pane.editor.view


def cells(view):
    return {token.name.split(",")[0]: token.cells[0] for token in view.scene.tokens}


def test_a_referee_draws_a_map_undoes_a_stroke_and_builds_an_encounter_on_it(referee):
    referee.start().menu("File", "New", "Map")
    referee.type("name", "Cellar")
    view = referee.tab.editor.view
    referee.drag(view, (1, 1), (3, 2))
    for tool, stroke in (
        ("Corridor", [(3, 1), (6, 3)]),
        ("Door", [(4, 1)]),
        ("Difficult ground", [(1, 2), (3, 2)]),
        ("Thin wall", [(8.0, 4.0), (8.0, 6.0)]),
        ("Thin door or window", [(8.0, 6.5)]),
        ("Pit", [(10, 10)]),
    ):
        referee.press(tool)
        referee.drag(view, *stroke)
    referee.keys("Ctrl+Z")
    referee.press("Note")
    referee.will(
        lambda dialog: (referee.bot.keyClicks(dialog.focusWidget(), "Wine"), dialog.accept())
    )
    referee.drag(view, (1, 1))
    referee.press("Build an encounter here")
    map_ = records.load(referee.library / "cellar.yaml").record
    assert [row[:8] for row in map_.rows[1:4]] == ["#...+..#", "#~~~##.#", "######.#"]
    assert (map_.walls, map_.doors) == (((7, 4, 8, 4), (7, 5, 8, 5)), ((7, 6, 8, 6),))
    assert "_" not in "".join(map_.rows) and map_.labels[0].text == "Wine"
    assert referee.record.map == "cellar"


def test_a_map_is_drawn_by_keys_alone(referee):
    referee.start().menu("File", "New", "Map")
    referee.press("Cover")
    referee.tab.editor.view.setFocus()
    for key in ("Left", "Space", "Right", "Right", "Space"):
        referee.keys(key)
    assert referee.record.rows[8][10:15] == ".ooo."


def test_the_verdict_follows_a_dragged_figure_and_a_painted_wall(referee):
    view = on_the_map(referee)
    referee.drag(view, (6, 4), (7, 3))
    assert "Fighter does not fit there" in referee.shown()
    referee.drag(view, (6, 4), (10, 4))
    assert referee.record.party_at[0] == (10, 4)
    referee.until(lambda: "; it was" in referee.read("Verdict on this map"))
    referee.press("Wall")
    referee.drag(view, (7, 4))
    assert referee.record.map.rows[4][7] == "#"
    referee.keys("Ctrl+Z")
    referee.keys("Ctrl+Z")
    assert (referee.record.map, cells(view)["Fighter"]) == ("maps/guard-room", (6, 4))


def test_the_heat_map_is_darkest_in_the_doorway(referee):
    view = on_the_map(referee)
    assert not view.scene.tints
    referee.press("Show where heroes fall")
    assert view.scene.tints[-1][1] == [(7, 4)]


def test_an_encounter_gets_a_map_from_its_menu_and_loses_it_again(referee):
    referee.start("d20/encounters/goblin-kitchen").until(lambda: referee.tab)
    menu = referee.button("Map").menu()
    assert referee.tab.view.count() == 2
    referee.menu("Draw a new map", start=menu)
    assert len(cells(referee.tab.view.map_pane.editor.view)) == 9
    referee.menu("No map", start=menu)
    assert referee.record.map is None and not referee.tab.view.isTabVisible(1)


def test_the_replay_moves_the_figures_on_the_map(referee):
    on_the_map(referee)
    referee.pane("Replay")
    replay = referee.tab.view.replay
    referee.until(lambda: replay.replay)
    assert cells(replay.map)["Fighter"] == (6, 4)
    referee.keys("End", replay.slider)
    assert cells(replay.map)["Hedge Wolf 6"] != (15, 4) and replay.map.scene.opened == {(7, 4)}


def test_the_tracker_moves_by_dragging_and_the_players_see_only_their_room(referee):
    on_the_map(referee)
    referee.press("Run")
    tab = referee.tab
    view, players = tab.map.view, tab.players.map
    referee.press("Players' view")
    assert set(cells(players)) == {"Fighter", "Priest", "Rogue", "Mage"}
    assert (9, 4) not in players.scene.revealed
    picture = tab.players.grab().toImage()
    hall = players.mapToParent(players.pixel_of((8.5, 4.5)).toPoint())
    assert picture.pixelColor(hall) == picture.pixelColor(1, 1)
    referee.drag(view, (6, 4), (8, 4))
    assert cells(view)["Fighter"] == (8, 4) and "Hedge Wolf 1" in cells(players)
    referee.drag(view, (12, 5))
    assert tab.order.chosen() == [5]
    referee.keys("Ctrl+Z")
    assert cells(view)["Fighter"] == (6, 4) and "Hedge Wolf 1" not in cells(players)
    referee.pick("What a drag does", "Show to the players")
    referee.drag(view, (11, 2), (12, 3))
    assert "Hedge Wolf 1" in cells(players) and "Hedge Wolf 2" not in cells(players)


def test_a_dungeon_and_a_picture_are_imported_and_a_map_is_exported(referee, tmp_path):
    (tmp_path / "warren.json").write_text(json.dumps(dungeon(2)))
    Image.new("RGB", (700, 350), "red").save(tmp_path / "sunken_hall.jpg")
    referee.start().will(tmp_path / "warren.json")
    referee.keys("Ctrl+I")
    assert (referee.record.name, referee.record.width) == ("Warren", 21)
    referee.will(tmp_path / "sunken_hall.jpg", "OK")
    referee.keys("Ctrl+I")
    assert (referee.record.name, referee.record.rows) == ("Sunken hall", ("." * 10,) * 5)
    view = referee.tab.editor.view
    referee.until(
        lambda: view.grab().toImage().pixelColor(view.pixel_of((4.5, 2.5)).toPoint()).green() < 9
    )
    referee.will("Export…", tmp_path / "out.png")
    referee.press("Export…")
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.size == (700, 350)
