"""[house] Sight runs between the centres of two cells, and is the same in both directions.

A line that only grazes a corner is tried a hair to each side, and is clear if either is.
"""

from typing import Final

from mypy_extensions import i64

from designer.sim.grid.floor_plan import COVER, DOOR, NO_CELL, WALL, FloorPlan, magnitude

# From the best view to the worst.
CLEAR: Final = 0
COVERED: Final = 1
BEHIND_DOOR: Final = 2
BLOCKED: Final = 3

_FINE: Final[i64] = 1024  # parts of a hex, so that a nudge is a whole number


def view(plan: FloorPlan, start: i64, end: i64, open_doors: list[int]) -> i64:
    """How well `end` is seen from `start`. Cover counts if `end` is in it or just behind it."""
    if start == end:
        return CLEAR
    first = _view_on_one_side(plan, start, end, open_doors, 1)
    return (
        CLEAR if first == CLEAR else min(first, _view_on_one_side(plan, start, end, open_doors, -1))
    )


def _view_on_one_side(
    plan: FloorPlan, start: i64, end: i64, open_doors: list[int], nudge: i64
) -> i64:
    worst: i64 = COVERED if plan.ground[end] == COVER else CLEAR
    cell: i64 = start
    steps: i64 = 0
    while cell != end:
        steps += 1
        if plan.is_hex:
            ahead = _hex_on_line(plan, start, end, steps, nudge)
        else:
            ahead = _next_square(plan, start, end, cell, nudge)
        if ahead == NO_CELL:
            return BLOCKED
        ground: i64 = plan.ground[ahead]
        barrier = plan.barrier(cell, ahead)
        if ground == WALL or barrier == WALL:
            return BLOCKED
        if barrier == DOOR and plan.side_between(cell, ahead) not in open_doors:
            worst = BEHIND_DOOR
        if ahead != end and ground == DOOR and ahead not in open_doors:
            worst = BEHIND_DOOR
        if ground == COVER and plan.cells_apart(ahead, end) == 1:
            worst = max(worst, COVERED)
        cell = ahead
    return worst


def _next_square(plan: FloorPlan, start: i64, end: i64, cell: i64, nudge: i64) -> i64:
    """The square that the line enters when it leaves `cell`."""
    width = plan.width
    across, down = end % width - start % width, end // width - start // width
    gone_across = magnitude(cell % width - start % width)
    gone_down = magnitude(cell // width - start // width)
    lateness = (2 * gone_across + 1) * magnitude(down) - (2 * gone_down + 1) * magnitude(across)
    if lateness < 0 or (lateness == 0 and nudge > 0):
        return cell + 1 if across > 0 else cell - 1
    return cell + width if down > 0 else cell - width


def _hex_on_line(plan: FloorPlan, start: i64, end: i64, step: i64, nudge: i64) -> i64:
    """The hex so many steps along the line, found by rounding its three cube coordinates."""
    steps, width = plan.cells_apart(start, end), plan.width
    r1, r2 = start // width, end // width
    q1, q2 = start % width - (r1 >> 1), end % width - (r2 >> 1)
    whole = steps * _FINE
    q = (q1 * steps + (q2 - q1) * step) * _FINE + nudge
    r = (r1 * steps + (r2 - r1) * step) * _FINE + 2 * nudge
    s = -q - r
    near_q, near_r, near_s = _rounded(q, whole), _rounded(r, whole), _rounded(s, whole)
    off_q, off_r = magnitude(near_q * whole - q), magnitude(near_r * whole - r)
    off_s = magnitude(near_s * whole - s)
    if off_q > off_r and off_q > off_s:
        near_q = -near_r - near_s
    elif off_r > off_s:
        near_r = -near_q - near_s
    return plan.cell_at(near_q + (near_r >> 1), near_r)


def _rounded(parts: i64, whole: i64) -> i64:
    return (2 * parts + whole) // (2 * whole)
