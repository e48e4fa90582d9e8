"""A fight at the table on a map, and what the players are shown of it."""

from dataclasses import replace

import pytest

from designer.encounter.maps import Map
from designer.encounter.models import Row
from designer.model.base import build
from designer.tracker import commands
from designer.tracker.players_view import players_view
from tests.encounter.mapping import drawn
from tests.makers import knight, monster
from tests.tracker.running import Running, encounter_of

ROOMS = drawn(
    "####### #..+..# #+##### #.#####",
    secret_doors=[[1, 2]],
    labels=[{"at": [5, 1], "text": "Gold"}],
)


@pytest.fixture
def table(tmp_path):
    encounter = encounter_of(
        [knight()], (monster(), {"at": [(5, 1)]}), party_at=[(1, 1)], map=ROOMS
    )
    return Running(tmp_path, replace(encounter, map=build(Map, ROOMS)))


def seen(running):
    view = players_view(running.table)
    floor = {cell for cell in view.map.revealed if view.map.map.ground_at(cell) == "."}
    return {figure.name: figure.cells for figure in view.figures}, floor


def test_the_players_see_nothing_behind_a_shut_door_or_a_secret_one(table):
    assert seen(table) == ({"Knight": ((1, 1),)}, {(1, 1), (2, 1)})
    shown = players_view(table.table).map
    assert not shown.map.labels and not {(0, 3), (2, 3), (4, 0)} & shown.revealed


def test_an_open_door_shows_the_room_and_shutting_it_hides_only_who_is_there(table):
    room = {(1, 1), (2, 1), (4, 1), (5, 1)}
    assert table.do(commands.SwingDoor((3, 1))) == ["A door opens."]
    assert seen(table) == ({"Knight": ((1, 1),), "Monster": ((5, 1),)}, room)
    table.do(commands.SwingDoor((3, 1)))
    assert seen(table) == ({"Knight": ((1, 1),), "Monster": ()}, room)


def test_the_referee_shows_and_hides_cells_and_it_is_saved_and_undone(table):
    before = seen(table)
    table.do(commands.Uncover(((5, 1),), True))
    assert seen(table) == ({"Knight": ((1, 1),), "Monster": ((5, 1),)}, {(1, 1), (2, 1), (5, 1)})
    assert players_view(table.reopened().table) == players_view(table.table)
    table.do(commands.Uncover(((5, 1), (2, 1)), False))
    assert seen(table)[1] == before[1]
    table.tracker.undo()
    table.tracker.undo()
    assert seen(table) == before


def test_one_who_joins_gets_a_cell_of_its_own(table):
    table.do(commands.Join(Row(creature="x"), monster("Late")))
    assert len({figure.position for figure in table.table.fight.by_number}) == 3


def test_a_hero_who_joins_late_reveals_no_foe_behind_a_door(tmp_path):
    rooms = drawn("####### #..+..# #..#..# #######")
    places = {"Seen": (2, 1), "Lurker": (5, 1), "Seen too": (2, 2)}
    foes = [(monster(name), {"at": [at]}) for name, at in places.items()]
    absent = [{"name": "Late", "absent": True}]
    heroes = [knight(), knight("Late")]
    encounter = encounter_of(heroes, *foes, party_at=[(1, 1)], map=rooms)
    encounter = replace(encounter.with_values(heroes=absent), map=build(Map, rooms))
    fight = Running(tmp_path, encounter)
    fight.do(commands.HeroJoins("Late"))
    assert set(seen(fight)[0]) == {"Knight", "Late", "Seen", "Seen too"}
