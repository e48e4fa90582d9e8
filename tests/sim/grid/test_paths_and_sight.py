"""Paths and sight on random maps, against versions that are slow and obvious."""

from itertools import combinations, pairwise, product
from math import dist, inf
from random import Random

import pytest

from designer.encounter.maps import Map
from designer.export.maps.geometry import cell_at
from designer.games.ground import centre_of, neighbours_of, side_between
from designer.model.base import build
from designer.sim.board import NO_WAY
from designer.sim.grid.board import GridBoard
from designer.sim.grid.spots import BUILDS

SIZE = 8
CELLS = list(product(range(SIZE), repeat=2))
MAPS = list(product(("square", "hex"), range(6)))


def random_map(grid, seed):
    random = Random(seed)
    rows = ["".join(random.choices(".#~_", (12, 3, 2, 1), k=SIZE)) for _ in range(SIZE)]
    cells = random.sample(CELLS, 10)
    walls = [
        side_between(cell, random.choice(neighbours_of(cell, grid == "hex"))) for cell in cells
    ]
    on_map = [side for side in walls if side[:2] in CELLS and side[2:] in CELLS]
    return build(Map, {"name": "Random", "grid": grid, "rows": rows, "walls": on_map})


def position(cell):
    return (cell[1] * SIZE + cell[0]) * BUILDS


def is_parted(map_, one, other):
    return (
        "#" in (map_.ground_at(one), map_.ground_at(other))
        or side_between(one, other) in map_.walls
    )


def are_in_touch(map_, one, other):
    if other in neighbours_of(one, map_.is_hex):
        return not is_parted(map_, one, other)
    corners = (one[0], other[1]), (other[0], one[1])
    return other in neighbours_of(one, map_.is_hex, True) and not any(
        is_parted(map_, corner, end) for corner in corners for end in (one, other)
    )


def slow_steps(map_, goal):
    """The steps from each cell to being beside the goal, found by trying every step many times."""
    ground = [cell for cell in CELLS if map_.ground_at(cell) in ".~"]
    links = [(a, b) for a in ground for b in ground if are_in_touch(map_, a, b)]
    steps = {cell: 0 if are_in_touch(map_, cell, goal) else inf for cell in ground}
    for _ in range(2 * SIZE + 10):
        for here, ahead in links:
            steps[here] = min(
                steps[here], steps[ahead] + (2 if map_.ground_at(ahead) == "~" else 1)
            )
    return steps


def slow_sight(map_, start, end):
    """Follows the line in small steps, a hair to each side of it."""
    (x1, y1), (x2, y2) = centre_of(start, map_.is_hex), centre_of(end, map_.is_hex)
    length = dist((x1, y1), (x2, y2))
    # On hexes, the rule looks at one point for each hex of distance.
    count = hexes_apart(start, end) if map_.is_hex else 840

    def is_clear(hair):
        across, down = hair * (y1 - y2) / length, hair * (x2 - x1) / length
        points = (
            (x1 + (x2 - x1) * n / count + across, y1 + (y2 - y1) * n / count + down)
            for n in range(count + 1)
        )
        cells = list(dict.fromkeys(cell_at(point, map_.is_hex) for point in points))
        return not any(is_parted(map_, *pair) for pair in pairwise(cells))

    return is_clear(0.012) or is_clear(-0.012)


def hexes_apart(start, end):
    ring, count = {start}, 0
    while end not in ring:
        ring, count = {each for cell in ring for each in neighbours_of(cell, True)}, count + 1
    return count


@pytest.mark.parametrize(("grid", "seed"), MAPS)
def test_paths_are_as_short_as_the_slow_ones(grid, seed):
    map_ = random_map(grid, seed)
    board = GridBoard(map_.layout, 2)
    for goal in Random(seed).sample([c for c in CELLS if map_.ground_at(c) == "."], 4):
        for cell, steps in slow_steps(map_, goal).items():
            gap = board.gap(position(cell), position(goal), 0)
            assert cell == goal or (inf if gap >= NO_WAY else gap) == steps, (cell, goal)


@pytest.mark.parametrize(("grid", "seed"), MAPS)
def test_sight_is_the_same_both_ways_and_agrees_with_the_slow_one(grid, seed):
    map_ = random_map(grid, seed)
    board = GridBoard(map_.layout, 2)
    pairs = list(combinations([cell for cell in CELLS if map_.ground_at(cell) != "#"], 2))
    seen = {pair: board.distance(*map(position, pair)) < NO_WAY for pair in pairs}
    assert seen == {pair: board.distance(*map(position, pair[::-1])) < NO_WAY for pair in pairs}
    for pair in Random(seed).sample(pairs, 120):
        assert seen[pair] == slow_sight(map_, *pair), pair
