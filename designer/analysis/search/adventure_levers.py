"""[house] What may be changed in an adventure: each fight's levers, and a rest before a fight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.analysis.search.levers import Change, Prices, changed, in_words, levers
from designer.analysis.search.limits import Limits
from designer.analysis.search.rebalance import limits_for
from designer.encounter.adventures import MAX_STEPS, Step
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.base import with_values

_DEAREST = 50  # of one change
_RESTS = {50: 10, 100: 14}  # its length, and its price
_REST_AXIS = -1


@dataclass(frozen=True, order=True)
class Move:
    """One change, at one fight."""

    at: int
    axis: int
    step: int  # of a rest, its length

    @property
    def is_rest(self) -> bool:
        return self.axis == _REST_AXIS


Moves = frozenset[Move]


def with_move(moves: Moves, move: Move) -> Moves:
    """In place of any other on its axis."""
    return frozenset({move, *(m for m in moves if (m.at, m.axis) != (move.at, move.axis))})


def of_fight(moves: Moves, at: int) -> Moves:
    return frozenset(move for move in moves if move.at == at and not move.is_rest)


class AdventureLevers:
    def __init__(self, adventure: ResolvedAdventure, limits: Limits, is_too_hard: bool) -> None:
        self.adventure, self._is_too_hard = adventure, is_too_hard
        self._limits = {
            at: limits_for(encounter, limits) for at, encounter in adventure.encounters.items()
        }
        self._axes = {
            at: levers(encounter, self._limits[at], Prices())
            for at, encounter in adventure.encounters.items()
        }

    def within_limits(self) -> Moves:
        """Where a fight has more figures than were allowed, its rows are thinned."""
        moves = Moves()
        for at, axes in self._axes.items():
            fewer = [
                (change.price, Move(at, number, step))
                for number, axis in enumerate(axes)
                for step, change in enumerate(axis.steps)
                if change.figures < 0
            ]
            for _, move in sorted(fewer):
                encounter = self.encounter(at, moves)
                if self._limits[at].allow(encounter, encounter.record.creatures):
                    break
                if self.allow(at, thinner := with_move(moves, move)):
                    moves = thinner
        return moves

    def fight_moves(self, at: int) -> Iterator[Move]:
        for number, axis in enumerate(self._axes[at]):
            for step, change in enumerate(axis.steps):
                if isinstance(change, Change) and self._is_useful(change):
                    yield Move(at, number, step)

    def rests(self, moves: Moves) -> Iterator[Move]:
        steps = self.adventure.record.steps
        has_room = len(steps) + sum(move.is_rest for move in moves) < MAX_STEPS
        for at in self.adventure.encounters if self._is_too_hard and has_room else ():
            if at and steps[at - 1].rest is None:
                yield from (Move(at, _REST_AXIS, length) for length in _RESTS)

    def price(self, moves: Moves) -> int:
        return sum(_RESTS[m.step] if m.is_rest else self._change(m)[1].price for m in moves)

    def allow(self, at: int, moves: Moves) -> bool:
        encounter = self.encounter(at, moves)
        rows = encounter.record.creatures
        is_met = any(row.arrives == 1 and not row.is_ally for row in rows)
        is_larger = sum(row.count for row in rows) > self._figures(at)
        is_too_large = is_larger and not self._limits[at].allow(encounter, rows)
        return is_met and encounter.playable(rows) and not is_too_large

    def encounter(self, at: int, moves: Moves) -> ResolvedEncounter:
        return changed(self.adventure.encounters[at], self._changes(at, moves))

    def made(self, moves: Moves) -> ResolvedAdventure:
        """The changes are written in its steps, so that no encounter's file is touched."""
        rests = {move.at: move.step for move in moves if move.is_rest}
        steps: list[Step] = []
        for at, step in enumerate(self.adventure.record.steps):
            steps += [Step(rest=rests[at])] if at in rests else []
            if of_fight(moves, at):
                was, now = self.adventure.encounters[at].record, self.encounter(at, moves).record
                keys = (k for k in ("creatures", "surprised") if getattr(was, k) != getattr(now, k))
                step = with_values(step, **{key: getattr(now, key) for key in keys})
            steps.append(step)
        return self.adventure.with_steps(steps)

    def in_words(self, moves: Moves) -> tuple[str, ...]:
        told: list[str] = []
        for at in self.adventure.encounters:
            name = self.adventure.name_of(at)
            told += [f"A rest ({m.step}%) before {name}" for m in moves if m.is_rest and m.at == at]
            told += [f"{name}. {words}" for words in in_words(self._changes(at, moves))]
        return tuple(told)

    def _figures(self, at: int) -> int:
        return sum(row.count for row in self.adventure.encounters[at].record.creatures)

    def _is_useful(self, change: Change) -> bool:
        """A step can set surprise, but not take its file's away."""
        is_heading_there = (change.factor < 1) == self._is_too_hard and change.price <= _DEAREST
        return is_heading_there and None not in change.values.values()

    def _changes(self, at: int, moves: Moves) -> Sequence[tuple[int | None, Change]]:
        return [self._change(move) for move in sorted(of_fight(moves, at))]

    def _change(self, move: Move) -> tuple[int | None, Change]:
        axis = self._axes[move.at][move.axis]
        change = axis.steps[move.step]
        assert isinstance(change, Change)
        return axis.group, change
