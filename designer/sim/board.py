"""The ground that a fight is played on. All distances, moves and areas go through a `Board`.

Lengths are in the game's own units, which the simulator calls squares. In d20 they are metres.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from designer.sim.dice import DiceSource

if TYPE_CHECKING:
    from designer.sim.figure import Figure
    from designer.sim.spec import FigureSpec

# Added to a distance where there is no sight, and to a gap or a move where there is no path.
# It is beyond every reach and every speed.
NO_WAY: Final[i64] = 4_000_000


@mypyc_attr(serializable=True)
class Board:
    """A position is a whole number whose meaning only the board knows. Distance 0 is melee.

    The methods that have a body here are right for a board with no walls.
    """

    def __init__(self) -> None:
        self.is_map = False
        self.open_doors: list[int] = []

    def for_fight(self) -> Board:
        """The board that one fight may change."""
        return self

    def set_open_doors(self, doors: list[int]) -> None:
        pass

    def start_position(self, spec: FigureSpec, is_party: bool) -> i64:
        raise NotImplementedError

    def distance(self, start: i64, end: i64) -> i64:
        """The reach that an attack or a power needs."""
        raise NotImplementedError

    def touches(self, start: i64, end: i64) -> bool:
        return start == end

    def in_area(self, position: i64, centre: i64, width: i64) -> bool:
        return 2 * self.distance(position, centre) <= width

    def has_cover(self, shooter: i64, target: i64) -> bool:
        return False

    def is_harmful(self, position: i64) -> bool:
        return False

    def gap(self, start: i64, goal: i64, reach: i64) -> i64:
        """How far a figure must move to have a goal in reach, if nobody is in its way."""
        raise NotImplementedError

    def position_in_reach(self, start: i64, goal: i64, reach: i64) -> i64:
        """Where a figure would be once it had closed that gap."""
        raise NotImplementedError

    def lead(self, position: i64, start: i64, goal: i64) -> i64:
        """How far a position is ahead of `start` on the way to a goal. It is negative if behind."""
        raise NotImplementedError

    def longest_step(self) -> i64:
        """A move shorter than this may get nowhere."""
        return 1

    def doorway_on_the_way(self, start: i64, goal: i64) -> i64:
        return -1

    def toward(self, figure: Figure, goal: i64, reach: i64, squares: i64, dice: DiceSource) -> i64:
        """Where to go, by up to so many squares, to have a goal in reach."""
        raise NotImplementedError

    def away_from(self, figure: Figure, threat: i64, squares: i64, reach: i64) -> i64:
        """Where to go, by up to so many squares, to be far from a threat but have it in reach."""
        raise NotImplementedError

    def out_of_harm(self, figure: Figure, squares: i64) -> i64:
        """Where to go to be off damaging ground."""
        return figure.position

    def move_cost(self, figure: Figure, end: i64) -> i64:
        return self.distance(figure.position, end)

    def walk(self, figure: Figure, goal: i64, squares: i64) -> i64:
        """Where a figure ends that walks up to so many squares, and stops if its foes block it."""
        raise NotImplementedError

    def cross(self, figure: Figure, end: i64) -> bool:
        """Opens the doors on a figure's way. Returns True if it crosses damaging ground."""
        return False

    def free_position(self, figure: Figure, near: i64) -> i64:
        """The nearest position that has room for a figure which is coming in."""
        return near


class LineBoard(Board):
    """[house] A fight with no map. The party starts at 0, and its foes further up the line."""

    def __init__(self, apart: i64) -> None:
        super().__init__()
        self.apart = apart

    def start_position(self, spec: FigureSpec, is_party: bool) -> i64:
        return -spec.behind if is_party else self.apart + spec.behind

    def distance(self, start: i64, end: i64) -> i64:
        return end - start if end > start else start - end

    def gap(self, start: i64, goal: i64, reach: i64) -> i64:
        beyond = (goal - start if goal > start else start - goal) - reach
        return beyond if beyond > 0 else 0

    def position_in_reach(self, start: i64, goal: i64, reach: i64) -> i64:
        return self._nearer(start, goal, self.gap(start, goal, reach))

    def lead(self, position: i64, start: i64, goal: i64) -> i64:
        return position - start if goal > start else start - position

    def toward(self, figure: Figure, goal: i64, reach: i64, squares: i64, dice: DiceSource) -> i64:
        start = figure.position
        return self._nearer(start, goal, min(squares, self.gap(start, goal, reach)))

    def away_from(self, figure: Figure, threat: i64, squares: i64, reach: i64) -> i64:
        start = figure.position
        squares = min(squares, reach - self.distance(start, threat))
        goes_down = threat > start or (threat == start and figure.side.is_party)
        return start - squares if goes_down else start + squares

    def walk(self, figure: Figure, goal: i64, squares: i64) -> i64:
        """Where a walk toward `goal` ends. [house] Nobody gets past a full front rank."""
        start, foes = figure.position, figure.side.foes
        end = self._nearer(start, goal, squares)
        forward: i64 = -1 if foes.is_party else 1
        if not foes.blocks or forward * (end - start) <= 0:
            return end
        room = forward * (foes.front_position - start)
        return self._nearer(start, end, room) if room > 0 else start

    def _nearer(self, start: i64, goal: i64, squares: i64) -> i64:
        if squares >= self.distance(start, goal):
            return goal
        return start + squares if goal > start else start - squares
