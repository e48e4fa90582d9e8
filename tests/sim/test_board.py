"""The line that a fight with no map is played on."""

import pytest

from designer.sim.board import LineBoard
from designer.sim.state import SideState

LINE = LineBoard(10)


def foes(front_position=None):
    side = SideState()
    side.blocks, side.front_position = front_position is not None, front_position or 0
    return side


def test_each_side_starts_at_its_own_end_and_a_row_behind_starts_further_out():
    starts = [LINE.start_position(party, behind) for party in (True, False) for behind in (0, 3)]
    assert starts == [0, -3, 10, 13]


def test_a_move_toward_a_goal_never_passes_it():
    assert [LINE.toward(2, goal, 4) for goal in (10, 5, -7)] == [6, 5, -2]


def test_a_figure_in_melee_falls_back_toward_its_own_end():
    assert [LINE.away_from(5, 5, 2, is_party) for is_party in (True, False)] == [3, 7]
    assert [LINE.away_from(5, threat, 2, True) for threat in (9, 1)] == [3, 7]


@pytest.mark.parametrize(
    ("start", "goal", "front", "end"),
    [(0, 9, None, 8), (0, 9, 6, 6), (6, 9, 6, 6), (7, 9, 6, 7), (6, 0, 6, 0)],
)
def test_a_full_front_rank_stops_a_walk_forward_but_not_one_back(start, goal, front, end):
    assert LINE.walk(start, goal, 8, foes(front)) == end


def test_an_area_reaches_half_its_width_from_its_centre():
    assert [position for position in range(10) if LINE.in_area(position, 4, 5)] == [2, 3, 4, 5, 6]
