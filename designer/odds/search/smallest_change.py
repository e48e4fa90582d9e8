"""The smallest change that brings a fight's toll to where it is wanted.

A change is a point: so many steps on each axis, a positive step making the fight harder. Playing
every point would be slow, so a line is fitted to those played and says which to play next.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from designer.core.progress import Progress, part
from designer.engine.lineup import Lineup
from designer.odds import simulate
from designer.odds.tally import Tally, pressure

Array = NDArray[Any]
Point = tuple[int, ...]

_CLOUD = 4000
_RINGS = (6, 13, 30, 1000)
_PROBES, _PROBE_FIGHTS = 9, 40
_PASSES, _PASS_POINTS, _PASS_FIGHTS = 3, 4, 240
_MOST_PASSES = 6
_WORTH_SAVING = 0.85  # of a large change, a step or two less is not worth more fights
_FAR_OFF = 0.35  # of toll, which the innermost ring is unlikely to make up
_SLACK = 0.06  # how far outside the goal a prediction is still worth playing


@dataclass(frozen=True)
class Goal:
    aim: float
    half_width: float
    depth: Callable[[Tally], float]  # at least 0 where the goal is met


def smallest_change(
    axes: Sequence[range],
    lineup_at: Callable[[Point], Lineup | None],
    start: Tally,
    goal: Goal,
    seed: int,
    progress: Progress,
    cost_of: Callable[[Array], Array],
) -> Point:
    """The cheapest point that meets the goal, or else the nearest."""
    origin = (0,) * len(axes)
    if goal.depth(start) >= 0 or not axes:
        return origin
    rng = np.random.default_rng([seed])
    direction = 1 if start.toll.value < goal.aim else -1
    cloud = _cloud(axes, direction, rng)
    cloud = cloud[np.argsort(cost_of(cloud), kind="stable")]
    costs, seen, barred = cost_of(cloud), {origin: start}, set[Point]()

    def play(points: Array, fights: int, number: int) -> None:
        lineups = {point: lineup_at(point) for point in map(tuple, points.tolist())}
        barred.update(point for point, lineup in lineups.items() if not lineup)
        playable = {point: lineup for point, lineup in lineups.items() if lineup}
        watch = part(progress, number / (_PASSES + 1), (number + 1) / (_PASSES + 1))
        tallies = simulate.compare(
            [*playable.values()],
            fights,
            int(rng.integers(1 << 62)),
            watch,
            rough=fights < _PASS_FIGHTS,
        )
        for point, tally in zip(playable, tallies, strict=True):
            if point not in seen or tally.fights >= seen[point].fights:
                seen[point] = tally

    def sure() -> list[Point]:
        return [point for point, tally in seen.items() if tally.fights >= _PASS_FIGHTS]

    def merit(point: Point) -> tuple[float, int, float]:
        depth = goal.depth(seen[point])
        return (
            round(max(0.0, -depth) + 0.01 * (depth < 0), 2),
            int(cost_of(np.array([point]))[0]),
            -depth,
        )

    # Outward in widening rings, since far points are crowded fights and slow to play.
    near = 1
    for far in _RINGS[abs(start.toll.value - goal.aim) > _FAR_OFF :]:
        ring = np.geomspace(near, max(near, min(far, costs[-1])), _PROBES).round()
        places = np.searchsorted(costs, ring, "right") - rng.integers(1, 4, _PROBES)
        play(cloud[np.maximum(places, 0)], _PROBE_FIGHTS, 0)
        passed = any(direction * (t.toll.value - goal.aim) > 0 for t in seen.values())
        if passed or far >= costs[-1]:
            break
        near = far
    cloud, costs = cloud[costs <= far], costs[costs <= far]
    for number in range(1, _MOST_PASSES + 1):
        miss, cost, _ = merit(min(sure(), key=merit))
        errors = np.abs(_predicted(cloud, seen, goal.aim) - goal.aim)
        likely = errors <= goal.half_width + _SLACK
        # The cheapest that might do, and the surest, so that some answer is found early.
        cheapest = np.lexsort((errors, costs, ~likely))[: likely.sum()]
        surest = np.argsort(errors + costs * 0.002)
        order = (
            cheapest[costs[cheapest] < _WORTH_SAVING * cost]
            if not miss
            else _alternating(cheapest, surest)
        )
        if number > _PASSES:  # only while nothing has been found and something still might be
            order = surest[likely[surest]][: bool(miss) * len(surest)]
        done = barred.union(sure())
        fresh = [at for at in order[:200] if tuple(cloud[at].tolist()) not in done][:_PASS_POINTS]
        if not fresh:
            break
        play(cloud[fresh], _PASS_FIGHTS, min(number, _PASSES))
    # A change of many parts may carry some that do nothing.
    best = np.array(min(sure(), key=merit))
    if np.count_nonzero(best) > 2:
        play((best * (1 - np.eye(len(axes), dtype=int)))[best != 0], _PASS_FIGHTS, _PASSES)
    return min(sure(), key=merit)


def _alternating(first: Array, second: Array) -> Array:
    mixed = np.concatenate([np.ravel([first, second[: len(first)]], "F"), second])[:400]
    return np.array(list(dict.fromkeys(mixed.tolist())), np.intp)


def _cloud(axes: Sequence[range], direction: int, rng: np.random.Generator) -> Array:
    """Nearly all the near points, and a sample of the far."""
    low, high = (np.array([axis[end] for axis in axes]) for end in (0, -1))
    far = np.abs(high if direction > 0 else low)
    totals = np.geomspace(1, far.sum() + 1, _CLOUD).round().astype(int)
    points = direction * rng.multinomial(totals, rng.dirichlet(np.full(len(axes), 0.6), _CLOUD))
    # Some step back on one axis, for when the steps forward are too coarse.
    back = -direction * rng.integers(1, 4, _CLOUD // 4)
    points[np.arange(0, _CLOUD, 4), rng.integers(len(axes), size=_CLOUD // 4)] = back
    points[-1] = direction * far
    return np.unique(np.clip(points, low, high), axis=0)


def _predicted(cloud: Array, seen: dict[Point, Tally], aim: float) -> Array:
    """Tolls, by way of the pressure, whose logarithm is close to a straight line."""
    tolls = np.array([tally.toll.value for tally in seen.values()])
    ratios = np.log([tally.pressure for tally in seen.values()])
    fights = np.array([min(tally.fights, _PASS_FIGHTS) for tally in seen.values()])
    weights = np.sqrt(fights / _PASS_FIGHTS) / (0.15 + np.abs(tolls - aim))
    known = _features(np.array(list(seen))) * weights[:, None]
    ridge = 0.3 * np.diag([0.0] + [1.0] * (known.shape[1] - 1))
    line = np.linalg.solve(known.T @ known + ridge, known.T @ (ratios * weights))
    # Where the foes are always beaten the ratio gives the toll, so this end is known unplayed.
    usual = np.linspace(0, 0.4, 9)
    usual = usual[usual < tolls.min()]
    scale = (
        np.sort([*np.log([pressure(toll, 1) for toll in usual]), *ratios]),
        np.sort([*usual, *tolls]),
    )
    return np.asarray(np.interp(_features(cloud) @ line, *scale))


def _features(points: Array) -> Array:
    curved = np.sign(points) * np.log1p(np.abs(points))
    overall = np.log1p(np.abs(points.sum(axis=1))) * np.sign(points.sum(axis=1))
    return np.column_stack([np.ones(len(points)), points / 3, curved, overall])
