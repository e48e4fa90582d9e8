"""The odds on a map: they agree with the line's where they should, and know the room."""

import pytest

from designer.analysis.simulate import compare
from designer.analysis.verdict import verdict, with_causes
from designer.sim.grid import places
from designer.text.answers import cause_text
from tests.encounter.mapping import drawn, field, four_against
from tests.encounter.staging import make_encounter, row, shipped_encounter
from tests.sim.table import assert_resumes_after_every_turn

ROOM = "..........#... ..o.......#... .....~~...+... .....~~...#... ..........#..."
PARTY, FOES = [(12, 1), (12, 2), (13, 2), (12, 4)], [(0, 0), (1, 1), (0, 2), (2, 3), (0, 4), (3, 4)]
BOTH_GAMES = pytest.mark.parametrize("system", ["d20", "sage"])


def toll(encounter, fights=1500):
    return 100 * compare([encounter.spec()], fights, seed=3)[0].toll.value


@BOTH_GAMES
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_an_open_field_agrees_with_the_line(system, grid):
    on_the_line = toll(four_against(system, distance=12))
    assert toll(four_against(system, distance=12, map=field(grid=grid))) == pytest.approx(
        on_the_line, abs=8
    )


@BOTH_GAMES
def test_a_corridor_agrees_with_a_frontage_of_one(system):
    on_the_line = toll(four_against(system, distance=12, frontage=1))
    assert toll(four_against(system, distance=12, map=field(40, 1))) == pytest.approx(
        on_the_line, abs=8
    )


@BOTH_GAMES
def test_a_mirrored_or_turned_map_gives_the_same_odds(system):
    rows, tolls = ROOM.split(), []
    for picture, move in (
        (rows, lambda x, y: (x, y)),
        ([line[::-1] for line in rows], lambda x, y: (13 - x, y)),
        (["".join(column) for column in zip(*rows[::-1], strict=True)], lambda x, y: (4 - y, x)),
    ):
        cells = {"party_at": [move(*c) for c in PARTY], "at": [move(*c) for c in FOES]}
        tolls.append(
            toll(four_against(system, level=1, map=drawn(" ".join(picture)), **cells), 3000)
        )
    assert max(tolls) - min(tolls) < 2.5


@pytest.mark.parametrize(
    ("system", "archer"), [("d20", "d20/deserter-arbalest"), ("sage", "sage/bone-archer")]
)
def test_a_wall_between_archers_and_their_target_lowers_the_toll(system, archer):
    foes = row(archer, 3, stance="hold", at=[(13, y) for y in range(4, 7)])
    bare, walled = ["." * 14] * 10, ["." * 14] * 2 + [".......#......"] * 6 + ["." * 14] * 2
    open_field, screened = (
        toll(
            make_encounter(
                system, foes, map=drawn(" ".join(rows)), party_at=[(0, y) for y in range(3, 7)]
            )
        )
        for rows in (bare, walled)
    )
    assert screened < open_field - 5


def test_a_verdict_says_what_the_map_is_worth_and_where_heroes_fall():
    result = with_causes(verdict(shipped_encounter("d20/encounters/hold-the-door"), 1000))
    assert cause_text(result.causes[0], result.tally) == "In the open, without the map: Impossible."
    assert result.causes[0].applied_to(result.encounter).record.map is None
    falls, board = result.tally.totals.falls, result.encounter.spec().board
    assert places.own_cell(board, max(falls, key=falls.get)) == (7, 4)


def test_a_fight_on_a_map_plays_on_from_a_saved_state():
    assert_resumes_after_every_turn(shipped_encounter("sage/encounters/the-long-nave").spec(), 4)
