"""The loop that both games share: rounds, sides, targets, distance and wounds.

State has a row for each figure and a column for each fight, and is stored flat. A *cell* is one
figure in one fight; a rule takes an array of cells, at most one from any fight.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from designer.core.progress import Progress
from designer.fight.arrays import Array, only
from designer.fight.rolls import Roller
from designer.fight.roster import FOES, PARTY, Roster
from designer.fight.settings import MOST_ROUNDS
from designer.fight.tally import Tally

NOBODY = -1
_ROUGH_ROUNDS = 30
# A target is the least of these keys: out of reach, then the side's preference, then the row.
_RANK, _FAR, _NEVER = 8, 22, 30
_CROWDED = np.int32(128)  # counts as further off than any target with room
_ROW_MASK, _RANK_MASK = (1 << _RANK) - 1, (1 << _FAR - _RANK) - 1


def close_to_dropping(hp: Array, full: Array) -> Array:
    """[house] When a friend is worth healing."""
    return (hp > 0) & (2 * hp <= full)


class State:
    """Arrays that shrink together as fights end."""

    def __init__(self, roster: Roster, each: int) -> None:
        self.kind = roster.kind.repeat(each, axis=1).ravel()
        self.hp = roster.hp.repeat(each, axis=1).ravel()
        self.fight = np.arange(len(roster.lineups) * each)
        self.dealt = np.zeros_like(self.hp)
        self.advance = self.blank(roster.distance)
        self.asleep = self.blank(False)  # the HP of those who are out but unhurt

    def blank(self, needed: object = True, layers: int = 1) -> Array:
        """Zeros for each cell. What no figure needs costs nothing to carry."""
        return np.zeros(len(self.hp) * layers * bool(needed), np.int32)

    def keep(self, columns: Array) -> None:
        count = len(self.fight)
        for name, array in list(vars(self).items()):
            setattr(self, name, array.reshape(-1, count).take(columns, axis=1).ravel())


class Fights:
    """A batch of fights. A game adds its order of play, its turn and its end of round."""

    def __init__(self, roster: Roster, state: State, roller: Roller, log: list[str] | None) -> None:
        self.roster, self.roller, self.log = roster, roller, log
        self.settings, self.distance = roster.settings, roster.distance
        self.names = roster.lineups[0].names() if log is not None else []
        self.round = 0
        self._state = state
        self._ends = np.zeros((3, roster.rows, len(state.fight)), np.int32)
        self._rounds = np.zeros(len(state.fight), np.int32)
        most = max(rows.stop - rows.start for rows in roster.sides)
        self._can_crowd = most > self.settings.melee_limit
        self._lay_out()

    def order(self) -> Iterator[Array]:
        """Starts a round. For each place in the order of play, the row that acts in each fight."""
        raise NotImplementedError

    def turn(self, cells: Array) -> None:
        """The party's cells come first, and every rule keeps them so."""
        raise NotImplementedError

    def end_round(self) -> None:
        raise NotImplementedError

    def play(self, progress: Progress, rough: bool = False) -> list[Tally]:
        """A rough run, good enough to steer a search, leaves the last long fights unfinished."""
        state, fights = self._state, self.count
        rounds, stragglers = (_ROUGH_ROUNDS, fights // 25) if rough else (MOST_ROUNDS, 0)
        while self.count > stragglers and self.round < rounds:
            self.round += 1
            self.tell("Round {n}", n=self.round)
            if self._can_crowd:
                self._crowd, self._facing = state.blank(), state.blank() + NOBODY
            for rows in self.order():
                progress(1 - self.count / fights)
                cells = rows * self.count + self._columns
                up = state.hp[cells] > 0
                foe = rows >= self.roster.sides[FOES].start
                self.turn(np.concatenate([only(side, cells)[0] for side in (up & ~foe, up & foe)]))
            self._settle()
            if self.count:
                self.end_round()
                self._settle()
        self._finish(self._columns)
        return self._tallies()

    def by_side(self, cells: Array) -> Iterator[tuple[int, slice]]:
        party = np.count_nonzero(cells < self.roster.sides[FOES].start * self.count)
        if party:
            yield PARTY, slice(party)
        if party < len(cells):
            yield FOES, slice(party, None)

    def grid(self, array: Array, side: int | None = None) -> Array:
        rows = array.reshape(-1, self.count)
        return rows if side is None else rows[self.roster.sides[side]]

    def beside(self, array: Array, side: int, cells: Array) -> Array:
        """A whole side's values, in the fight of each cell."""
        return self.grid(array, side).take(self.column[cells], axis=1)

    def least(self, side: int, cells: Array, keys: Array, barred: Array) -> Array:
        """In the fight of each cell, the figure of a side with the least key, or NOBODY."""
        rows = self.roster.sides[side]
        keys = keys << _RANK
        keys |= barred.astype(np.int32) << _NEVER
        keys |= np.arange(rows.start, rows.stop, dtype=np.int32)[:, None]
        best = keys.min(axis=0)
        found = (best & _ROW_MASK) * self.count + self.column[cells]
        return np.where(best >> _NEVER, NOBODY, found)

    def aim(self, side: int, cells: Array, reach: Any = 0, barred: Array | None = None) -> Array:
        """[house] A target within reach by the side's preference, or else the nearest."""
        hp = self.beside(self._state.hp, 1 - side, cells)
        match (self.settings.hero_targeting, self.settings.creature_targeting)[side]:
            case "weakest":
                keys = hp
            case "strongest":
                keys = _RANK_MASK - hp
            case _:
                keys = (self.roller.draws(hp.size) >> 2).reshape(hp.shape).astype(np.int32)
        if self.distance or self._can_crowd:
            far = np.zeros_like(hp)
            if self.distance:
                advanced = self.beside(self._state.advance, 1 - side, cells)
                beyond = self.distance - self._state.advance[cells] - reach - advanced
                far += np.minimum(np.maximum(beyond, 0), _CROWDED - 1)
            if self._can_crowd:
                far += _CROWDED * (
                    self.beside(self._crowd, 1 - side, cells) >= self.settings.melee_limit
                )
            keys = keys | far << _FAR - _RANK
        return self.least(1 - side, cells, keys, hp <= 0 if barred is None else barred | (hp <= 0))

    def aim_again(self, cells: Array, target: Array) -> Array:
        """The same target while it is up, and otherwise a new one."""
        (lost,) = ((target == NOBODY) | (self._state.hp[target] <= 0)).nonzero()
        target, seeking = target.copy(), cells[lost]
        for side, part in self.by_side(seeking):
            some = seeking[part]
            target[lost[part]] = self.aim(side, some, 0, self.passed_over(side, some))
        return target

    def passed_over(self, side: int, cells: Array) -> Array | None:
        """The foes that each cell will not attack."""
        return None

    def neediest(self, side: int, cells: Array, barred: Array | None = None) -> Array:
        """The friend nearest to dropping, among those close to it."""
        hp = self.beside(self._state.hp, side, cells)
        full = self.roster.full_hp[self.beside(self._state.kind, side, cells)]
        fit = ~close_to_dropping(hp, full)
        return self.least(side, cells, hp, fit if barred is None else fit | barred)

    def gap(self, cells: Array, target: Array) -> Any:
        if not self.distance:
            return 0
        return np.maximum(
            self.distance - self._state.advance[cells] - self._state.advance[target], 0
        )

    def move(self, cells: Array, squares: Array, target: Array) -> None:
        cells, squares, target = only(squares > 0, cells, squares, target)
        self._state.advance[cells] += squares
        gap = self.gap(cells, target)
        self.tell("{who} moves {n}; {whom} is {gap} away.", cells, target, n=squares, gap=gap)

    def crowded(self, cells: Array, target: Array) -> Any:
        """[house] Whether too many others have already reached the target this round."""
        if not self._can_crowd:
            return np.False_
        return (self._crowd[target] >= self.settings.melee_limit) & (self._facing[cells] != target)

    def join_melee(self, cells: Array, target: Array, melee: Array) -> None:
        if self._can_crowd:
            cells, target = only(melee & (self._facing[cells] != target), cells, target)
            self._crowd[target] += 1
            self._facing[cells] = target

    def hurt(self, cells: Array, target: Array, wound: Array) -> None:
        hp = self._state.hp[target]
        wound = np.minimum(wound, hp)
        self._state.hp[target] = hp - wound
        self._state.dealt[cells] += wound
        if self.log is not None and wound.any():
            left = hp - wound
            self.tell(
                "  {whom} has {n} left." if left[0] else "  {whom} is out.", cells, target, n=left
            )

    def heal(self, cells: Array, amount: Any) -> None:
        full = self.roster.full_hp[self._state.kind[cells]]
        self._state.hp[cells] = np.minimum(self._state.hp[cells] + np.maximum(amount, 0), full)
        self.tell("  {who} has {n}.", cells, n=self._state.hp[cells])

    def regenerating(self, regenerates: Array) -> Iterator[Array]:
        """[house] Row by row, those who regain HP: up to full, never from 0."""
        if regenerates.any():
            kind, hp = self._state.kind, self._state.hp
            (cells,) = (regenerates[kind] & (hp > 0) & (hp < self.roster.full_hp[kind])).nonzero()
            yield from cells[:, None] if self.log is not None else [cells]

    def tell(self, line: str, who: Any = None, whom: Any = None, **values: Any) -> None:
        """Adds to the log, which is kept only of a lone fight."""
        if self.log is None or (who is not None and not len(who)):
            return
        named = {"who": who, "whom": whom}
        words = {key: self.names[cells[0]] for key, cells in named.items() if cells is not None}
        self.log.append(line.format(**words, **{key: np.ravel(v)[0] for key, v in values.items()}))

    def _lay_out(self) -> None:
        self.count = len(self._state.fight)
        self._columns = np.arange(self.count)
        self.column = np.tile(self._columns, self.roster.rows)

    def _settle(self) -> None:
        """Drops the fights that are over. Allies do not fight on for fallen heroes."""
        hp = self.grid(self._state.hp)
        going: Any = hp[: len(self.roster.heroes)].any(axis=0) & hp[self.roster.sides[FOES]].any(
            axis=0
        )
        if not going.all():
            self._finish((~going).nonzero()[0])
            self._state.keep(going.nonzero()[0])
            self._lay_out()

    def _finish(self, columns: Array) -> None:
        state = self._state
        if len(columns):
            fights = state.fight[columns]
            self._rounds[fights] = self.round
            for end, array in zip(self._ends, (state.hp, state.dealt, state.asleep), strict=True):
                if len(array):
                    end[:, fights] = self.grid(array).take(columns, axis=1)

    def _tallies(self) -> list[Tally]:
        roster, heroes = self.roster, len(self.roster.heroes)
        hp, dealt, asleep = self._ends
        each = len(self._rounds) // len(roster.seats)
        full = roster.full_hp[roster.kind[:heroes, 0]].sum()
        tolls = 1 - (hp[:heroes] + asleep[:heroes]).sum(axis=0) / full
        up = hp[:heroes] > 0
        foes = roster.sides[FOES]
        beaten = 1 - hp[foes].sum(axis=0) / roster.hp[foes].sum(axis=0).repeat(each)
        parts = (slice(start, start + each) for start in range(0, len(tolls), each))
        return [
            Tally.of(up[:, at], tolls[at], beaten[at], self._rounds[at], dealt[rows, at])
            for rows, at in zip(roster.seats, parts, strict=True)
        ]
