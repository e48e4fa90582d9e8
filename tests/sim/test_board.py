"""The line that a fight with no map is played on."""

import pytest

from designer.sim.board import LineBoard
from designer.sim.dice import SeededDice
from designer.sim.profiles import with_attributes
from tests.makers import knight, monster
from tests.sim.table import Table

LINE = LineBoard(10)


def hero_at(position, front=None):
    """A hero on the line. With `front`, its foes have a full front rank there."""
    table = Table([knight()], [monster()], 10).set("Knight", position=position)
    table.fight.foes.blocks, table.fight.foes.front_position = front is not None, front or 0
    return table["Knight"]


def test_each_side_starts_at_its_own_end_and_a_row_behind_starts_further_out():
    specs = [hero_at(0).spec, with_attributes(hero_at(0).spec, behind=3)]
    assert [LINE.start_position(spec, party) for party in (True, False) for spec in specs] == [
        0,
        -3,
        10,
        13,
    ]


def test_a_move_toward_a_goal_never_passes_it():
    assert [LINE.toward(hero_at(2), goal, 0, 4, SeededDice(0)) for goal in (10, 5, -7)] == [
        6,
        5,
        -2,
    ]


def test_a_figure_in_melee_falls_back_toward_its_own_end():
    table = Table([knight()], [monster()]).set("Knight", position=5).set("Monster", position=5)
    assert [LINE.away_from(table[name], 5, 2, 99) for name in ("Knight", "Monster")] == [3, 7]
    assert [LINE.away_from(hero_at(5), threat, 2, 99) for threat in (9, 1)] == [3, 7]


@pytest.mark.parametrize(
    ("start", "goal", "front", "end"),
    [(0, 9, None, 8), (0, 9, 6, 6), (6, 9, 6, 6), (7, 9, 6, 7), (6, 0, 6, 0)],
)
def test_a_full_front_rank_stops_a_walk_forward_but_not_one_back(start, goal, front, end):
    assert LINE.walk(hero_at(start, front), goal, 8) == end


def test_an_area_reaches_half_its_width_from_its_centre():
    assert [position for position in range(10) if LINE.in_area(position, 4, 5)] == [2, 3, 4, 5, 6]
