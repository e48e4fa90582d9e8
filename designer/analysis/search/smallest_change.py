"""The cheapest change that brings a fight to a goal.

A change is a point: one step, or none, from each axis. Playing every point would be slow, so each
step comes with a guess at what it does, which the points played so far correct.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from designer.analysis.search.forecast import Array, Axis, Forecast, Point
from designer.analysis.search.racing import HEATS, Candidate, confirm, has_had, is_in_doubt, play_on
from designer.model.progress import Progress, sub_progress
from designer.sim.spec import FightSpec

_MAX_PASSES, _A_PASS = 7, 9
_GO_ON = (7, 4, 0)  # from each heat
_ENOUGH = 5000  # fights, after which a change that will do is not bettered
_MAX_CONFIRMED = 5
_WORTH_PLAYING = 0.05  # its chance to meet the goal
_A_STEP = 10  # of price


@dataclass(frozen=True)
class Space:
    axes: Sequence[Axis]
    shares: Sequence[float]  # of the foes' strength, in each group
    specs_at: Callable[[Point], Sequence[FightSpec] | None]  # None: it is not allowed
    room: int = 0  # for more figures
    dearest: int = 200
    confirm: Callable[[Sequence[Candidate], int, Progress], None] = confirm  # plays a likely answer


def smallest_change(
    space: Space, start: Candidate, seed: int, progress: Progress
) -> tuple[Point, Candidate]:
    """The cheapest point that meets the goal of a confirmed start, or else the nearest."""
    return _Search(space, start, seed).run(progress)


class _Search:
    def __init__(self, space: Space, start: Candidate, seed: int) -> None:
        self.space, self.start, self.seed, self.plan = space, start, seed, start.plan
        self.origin: Point = (0,) * len(space.axes)
        self.entries = {self.origin: start}
        self.barred = set() if space.specs_at(self.origin) else {self.origin}
        self.confirmed = 0

    def run(self, progress: Progress) -> tuple[Point, Candidate]:
        if not self.space.axes or (self.start.miss <= 0 and not self.barred):
            return self.origin, self.start
        space = self.space
        self.forecast = Forecast(space.axes, space.shares, self.start, space.room, space.dearest)
        for number in range(_MAX_PASSES):
            stage = sub_progress(progress, 1 - 0.6**number, 1 - 0.6 ** (number + 1))
            unsure = (
                point for point in self._allowed() if not has_had(self.entries[point], HEATS[-1])
            )
            if fresh := self._hopeful(list(unsure))[:2] + self._worth_playing():
                self._race(fresh, stage)
            elif not self._confirm_best(stage):
                break
        while self._confirm_best(sub_progress(progress, 0.97, 1)):
            pass
        confirmed = (point for point in self._allowed() if self.entries[point].is_confirmed)
        best = min(confirmed, key=self._merit, default=self.origin)
        return best, self.entries[best]

    def _allowed(self) -> list[Point]:
        return [point for point in self.entries if point not in self.barred]

    def _merit(self, point: Point) -> tuple[float, int, float]:
        """Near misses are alike, so that a large change is not made for a hair."""
        miss = self.entries[point].miss
        return (
            (np.ceil(miss / 0.04) + self._wrong_ways(point) if miss > 0 else 0),
            self.forecast.price_of(point),
            miss,
        )

    def _wrong_ways(self, point: Point) -> int:
        """Where the goal is out of reach, only luck could make one of these seem to help."""
        is_too_hard = self.start.place.value > self.start.goal.middle
        steps = (axis.steps[at - 1] for axis, at in zip(self.space.axes, point, strict=True) if at)
        return sum((step.factor > 1) == is_too_hard for step in steps)

    def _best_price(self) -> float:
        met = [point for point in self._allowed() if self._is_met(point)]
        return min(map(self.forecast.price_of, met), default=np.inf)

    def _is_met(self, point: Point) -> bool:
        entry = self.entries[point]
        return entry.miss <= 0 and (has_had(entry, HEATS[-1]) or not is_in_doubt(entry))

    def _worth_playing(self) -> list[Point]:
        """By what each is likely to save. With no hope of the goal, the nearest."""
        prices, ceiling = self.forecast.prices, self._best_price()
        chances, distances = self.forecast.chances(self.entries)
        for point in (*self.entries, *self.barred):
            is_known = (self.forecast.points == point).all(axis=1)
            chances[is_known], distances[is_known] = 0, np.inf
        if ceiling < np.inf and sum(entry.fights for entry in self.entries.values()) > _ENOUGH:
            return []
        if ceiling == np.inf and chances.max(initial=0) < _WORTH_PLAYING:
            order = np.lexsort((prices, distances.round(1)))[:_A_PASS]
            return self._fresh(order, 3)
        if ceiling == np.inf:
            ceiling = prices[chances >= 0.7 * chances.max()].min() + _A_STEP
        gains = np.where(chances >= _WORTH_PLAYING, chances * (ceiling - prices), 0)
        return self._fresh(
            np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > 0)], _A_PASS
        )

    def _fresh(self, order: Array, most: int) -> list[Point]:
        fresh: list[Point] = []
        for point in map(tuple, self.forecast.points[order[:200]].tolist()):
            if len(fresh) < most and point not in self.entries and point not in self.barred:
                if specs := self.space.specs_at(point):
                    self.entries[point] = Candidate(specs, self.start.goal, self.plan)
                    fresh.append(point)
                else:
                    self.barred.add(point)
        return fresh

    def _race(self, points: list[Point], progress: Progress) -> None:
        for number, fights in enumerate(HEATS):
            stage = sub_progress(progress, number / len(HEATS), (number + 1) / len(HEATS))
            play_on([self.entries[point] for point in points], fights, self.seed, stage)
            points = self._hopeful(points)[: _GO_ON[number]]

    def _hopeful(self, points: list[Point]) -> list[Point]:
        """Those still in doubt that would save something, the likeliest to save most first."""
        price_of, goal = self.forecast.price_of, self.start.goal
        ceiling = min(self._best_price(), max(map(price_of, points), default=0) + 1)
        gains = {
            point: goal.chance_met(self.entries[point].place) * (ceiling - price_of(point))
            for point in points
            if is_in_doubt(self.entries[point])
        }
        return sorted((point for point in gains if gains[point] > 0), key=lambda p: -gains[p])

    def _confirm_best(self, progress: Progress) -> bool:
        """False if there is nothing more to confirm."""
        allowed = self._allowed()
        met = [point for point in allowed if self._is_met(point)]
        if not allowed or self.confirmed >= _MAX_CONFIRMED:
            return False
        entry = self.entries[min(met or allowed, key=self._merit)]
        if entry.is_confirmed:
            return False
        self.confirmed += 1
        entry.plan = self.plan
        self.space.confirm([entry], self.seed, progress)
        self.plan = entry.plan
        return True
