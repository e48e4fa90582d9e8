"""A map's file, where figures start on it, and the edits that a referee draws."""

from dataclasses import replace

import pytest

from designer.encounter import map_edits, starting_cells
from designer.encounter.maps import Map
from designer.export.maps.tokens import starting_tokens
from designer.games.ground import Ground
from designer.model.base import build
from designer.model.errors import InputError
from designer.storage import records
from tests.encounter.mapping import drawn, field, four_against

HEAD = "type: map\nname: Cell\n"


def cells_of(encounter):
    return [token.cells[0] for token in starting_tokens(encounter.spec())]


@pytest.mark.parametrize(
    "rows", ['rows: ["###", "#o#"]', "rows: |\n  ###\n  #O", 'Rows:\n- "###"\n- " o "']
)
def test_rows_are_read_as_people_type_them(rows):
    assert records.from_text(HEAD + rows).rows == ("###", "#o#")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('rows:\n- "..."\n- ".x."', "m.yaml:5: .*“x” is not a kind of cell; use one of"),
        ("rows:\n- #..#", "m.yaml:4: .*put this row in quotes"),
        (
            'rows: ["..."]\nwalls: [[0, 0, 2, 0]]',
            "m.yaml:4: .*does not name two neighbouring cells",
        ),
        (f'rows: ["{"." * 201}"]', "201×1 cells is too large; a map has at most 200×200"),
    ],
)
def test_a_fault_in_a_map_is_located(text, message):
    with pytest.raises(InputError, match=message):
        records.from_text(HEAD + text, "m.yaml")


@pytest.mark.parametrize(
    ("at", "message"),
    [
        ([(2, 0)], "Orc is in a wall, at .2, 0."),
        ([(3, 0)], "Orc cannot fly"),
        ([(0, 0)], "Orc and Warrior are both at"),
        ([(9, 0)], "off the map, whose cells go from .0, 0. to .5, 2."),
    ],
)
def test_a_figure_must_start_where_it_can_stand(at, message):
    with pytest.raises(InputError, match=message):
        four_against("sage", 1, at=at, party_at=[(0, 0)], map=drawn("..#_.. ...... ......")).spec()


def test_sides_that_cannot_meet_are_told_so():
    with pytest.raises(InputError, match="the sides cannot reach each other"):
        four_against("sage", 1, at=[(4, 0)], party_at=[(0, 0)], map=drawn("..#.. ..#..")).spec()


def test_the_app_places_the_rest_at_the_distance_and_apart_from_each_other():
    encounter = four_against("sage", 3, at=[(15, 10)], distance=8, map=field())
    cells = cells_of(encounter)
    assert (len(set(cells)), cells[4], encounter.spec().distance) == (7, (15, 10), 8)


def test_placing_one_figure_keeps_the_others_where_they_stand():
    encounter = four_against(
        "sage", 2, distance=8, map=field(), heroes=[{"name": "Ranger", "absent": True}]
    )
    wanted = [*cells_of(encounter)[:-1], (0, 0)]
    record = starting_cells.placed(encounter, wanted)
    assert cells_of(replace(encounter, record=record)) == wanted
    assert len(set(record.party_at)) == 4


def test_a_figure_that_is_painted_over_steps_aside():
    encounter = four_against("sage", 1, at=[(5, 0)], party_at=[(0, 0)], map=field(6, 1))
    walled = map_edits.painted(encounter.map, [(5, 0)], Ground.WALL)
    edited = starting_cells.with_edited_map(encounter.record, encounter.map, walled)
    assert (edited.creatures[0].at, edited.party_at) == (((4, 0),), ((0, 0),))


def test_a_corridor_bends_once_and_keeps_the_ground_that_it_meets():
    map_ = build(Map, drawn("#### #~## ####"))
    assert map_edits.dug(map_, map_edits.corridor((0, 1), (3, 2))).rows == ("####", ".~..", "###.")


def test_a_thin_door_goes_through_its_kinds_and_then_is_gone():
    map_, side, kinds = build(Map, field(2, 1, walls=[[1, 0, 0, 0]])), (0, 0, 1, 0), []
    for _ in range(4):
        map_ = map_edits.with_next_thin_door(map_, side)
        kinds.append(map_edits.barrier_at(map_, side))
    assert kinds == ["doors", "open_doors", "windows", None]


def test_a_smaller_map_drops_what_lay_outside_it():
    labels = [{"at": [0, 0], "text": "In"}, {"at": [2, 0], "text": "Out"}]
    map_ = map_edits.resized(build(Map, field(3, 1, walls=[[1, 0, 2, 0]], labels=labels)), 2, 2)
    assert (map_.rows, map_.walls, [label.text for label in map_.labels]) == (
        ("..", "##"),
        (),
        ["In"],
    )
