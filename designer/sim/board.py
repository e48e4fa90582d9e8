"""The ground that a fight is played on. All distances, moves and areas go through a `Board`."""

from mypy_extensions import i64, mypyc_attr

from designer.sim.state import SideState


@mypyc_attr(serializable=True)
class Board:
    """A position is a whole number whose meaning only the board knows. Distance 0 is melee."""

    def start_position(self, is_party: bool, behind: i64) -> i64:
        """Where a figure starts, if it is `behind` squares further back than its side."""
        raise NotImplementedError

    def distance(self, start: i64, end: i64) -> i64:
        raise NotImplementedError

    def in_area(self, position: i64, centre: i64, width: i64) -> bool:
        return 2 * self.distance(position, centre) <= width

    def toward(self, start: i64, goal: i64, squares: i64) -> i64:
        """The position so many squares nearer to the goal, or the goal if that is closer."""
        raise NotImplementedError

    def away_from(self, start: i64, threat: i64, squares: i64, is_party: bool) -> i64:
        raise NotImplementedError

    def walk(self, start: i64, goal: i64, squares: i64, foes: SideState) -> i64:
        """Where a figure ends that walks up to so many squares, and stops if its foes block it."""
        raise NotImplementedError

    def advance(self, position: i64, is_party: bool) -> i64:
        """How far forward a position is for one side. The front rank has the greatest."""
        raise NotImplementedError

    def lead(self, position: i64, start: i64, goal: i64) -> i64:
        """How far a position is ahead of `start` on the way to a goal. It is negative if behind."""
        raise NotImplementedError


class LineBoard(Board):
    """[house] A fight with no map. The party starts at 0, and its foes further up the line."""

    def __init__(self, gap: i64) -> None:
        self.gap = gap

    def start_position(self, is_party: bool, behind: i64) -> i64:
        return -behind if is_party else self.gap + behind

    def distance(self, start: i64, end: i64) -> i64:
        return end - start if end > start else start - end

    def toward(self, start: i64, goal: i64, squares: i64) -> i64:
        if squares >= self.distance(start, goal):
            return goal
        return start + squares if goal > start else start - squares

    def away_from(self, start: i64, threat: i64, squares: i64, is_party: bool) -> i64:
        goes_down = threat > start or (threat == start and is_party)
        return start - squares if goes_down else start + squares

    def walk(self, start: i64, goal: i64, squares: i64, foes: SideState) -> i64:
        """Where a walk toward `goal` ends. [house] Nobody gets past a full front rank."""
        end, is_party = self.toward(start, goal, squares), not foes.is_party
        if not foes.blocks or self.advance(end, is_party) <= self.advance(start, is_party):
            return end
        room = self.advance(foes.front_position, is_party) - self.advance(start, is_party)
        return self.toward(start, end, room) if room > 0 else start

    def advance(self, position: i64, is_party: bool) -> i64:
        return position if is_party else -position

    def lead(self, position: i64, start: i64, goal: i64) -> i64:
        return position - start if goal > start else start - position
