"""Which changes there are, and how likely each is to meet a goal before it is played.

It works in the logarithm of the pressure, on which changes come close to adding up.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from designer.analysis.search.racing import Candidate

Array = NDArray[Any]
Point = tuple[int, ...]  # for each axis, 0 or the number of its step

_BIN, _IN_A_BIN, _CHEAPEST = 0.1, 16, 500
# Standard deviations: of the guesses' scale in all and on one axis, of one step's own effect,
# and of what even a corrected guess misses.
_SCALE, _AXIS_SCALE, _OWN, _MISFIT = 0.35, 0.4, 0.07, 0.09
_SLOPE = 1.6  # of the severity's log odds


@dataclass(frozen=True)
class AxisStep:
    price: int
    factor: float  # a guess at what it multiplies its group's strength by
    figures: int = 0  # that it adds


@dataclass(frozen=True)
class Axis:
    group: int | None  # None: it bears on all of them
    steps: Sequence[AxisStep]
    must_change: bool = False


class Forecast:
    def __init__(
        self,
        axes: Sequence[Axis],
        shares: Sequence[float],
        start: Candidate,
        room: int,
        dearest: int,
    ) -> None:
        self._axes, self._shares, self._start = axes, np.array(shares) / sum(shares), start
        self._prices = [np.array([0, *(step.price for step in axis.steps)]) for axis in axes]
        self._factors = [np.array([1.0, *(step.factor for step in axis.steps)]) for axis in axes]
        self.points, self.prices = self._listed(room, dearest)
        self._features = self._features_of(self.points)

    def price_of(self, point: Point) -> int:
        return sum(int(prices[step]) for prices, step in zip(self._prices, point, strict=True))

    def chances(self, played: Mapping[Point, Candidate]) -> tuple[Array, Array]:
        """For each point, its chance to meet the goal, and how far from it it is likely to be."""
        entries = list(played.values())
        pressures = np.array([entry.log_loss_ratio for entry in entries])
        noise = np.array([_MISFIT**2 + 1.5 / (e.fights * len(e.specs)) for e in entries])
        (guesses, features), (all_guesses, all_features) = (
            self._features_of(np.array(list(played))),
            self._features,
        )
        # A Gaussian process round the guesses, which knows the start's pressure.
        inverse = np.linalg.inv(features @ features.T + np.diag(noise))
        alike = all_features @ features.T
        surprises = pressures - self._start.log_loss_ratio - guesses
        means = self._start.log_loss_ratio + all_guesses + alike @ (inverse @ surprises)
        explained = np.einsum("ij,ij->i", alike @ inverse, alike)
        variances = np.einsum("ij,ij->i", all_features, all_features) - explained
        low, high, doubt = self._goal_in_pressure(entries, pressures)
        scales = 0.6 * np.sqrt(np.maximum(variances, 0) + _MISFIT**2 + doubt**2)
        chances = _logistic((high - means) / scales) - _logistic((low - means) / scales)
        return chances, np.maximum(0, np.maximum(low - means, means - high))

    def _goal_in_pressure(
        self, entries: list[Candidate], pressures: Array
    ) -> tuple[float, float, float]:
        """By a line through those played nearest to it; and how far that may be out."""
        goal = self._start.goal
        places = np.array([entry.place.value for entry in entries])
        fights = np.array([min(entry.fights, 200) for entry in entries])
        weights = fights / 200 / (1 + (np.abs(places - goal.middle) / 0.15) ** 4)
        offsets = pressures - _log_odds(places) / _SLOPE
        offset = np.average(offsets, weights=weights)
        scatter = np.average((offsets - offset) ** 2, weights=weights)
        low, high = offset + _log_odds(np.array([goal.low + 0.02, goal.high - 0.02])) / _SLOPE
        doubt = np.sqrt(scatter + 0.03 / (0.3 + weights.sum()))
        return (low if goal.low > 0 else -9.0), (high if goal.high < 1 else 9.0), float(doubt)

    def _features_of(self, points: Array) -> tuple[Array, Array]:
        """The guess at each point, and what it could be wrong by."""
        guesses = self._guesses(points)
        own = [self._alone(at)[points[:, at]] for at in range(len(self._axes))]
        steps = [
            points[:, at] == step
            for at, axis in enumerate(self._axes)
            for step in range(1, len(axis.steps) + 1)
        ]
        columns = [
            _SCALE * guesses,
            *(_AXIS_SCALE * each for each in own),
            *(_OWN * s for s in steps),
        ]
        return guesses, np.column_stack(columns)

    def _alone(self, at: int) -> Array:
        points = np.zeros((len(self._factors[at]), len(self._axes)), int)
        points[:, at] = np.arange(len(points))
        return self._guesses(points)

    def _guesses(self, points: Array) -> Array:
        """By Lanchester's law: the pressure goes as the square of the strength."""
        strengths = np.tile(self._shares, (len(points), 1))
        for at in range(points.shape[1]):
            group, factors = self._axes[at].group, self._factors[at][points[:, at]]
            strengths[:, slice(None) if group is None else slice(group, group + 1)] *= factors[
                :, None
            ]
        return np.asarray(2 * np.log(np.maximum(strengths.sum(axis=1), 0.02)))

    def _listed(self, room: int, dearest: int) -> tuple[Array, Array]:
        """All of the cheapest points, and the cheapest few of every strength."""
        points, prices, figures = np.zeros((1, 0), int), np.zeros(1, int), np.zeros(1, int)
        added = [np.array([0, *(step.figures for step in axis.steps)]) for axis in self._axes]
        for at, own_prices in enumerate(self._prices):
            steps = np.tile(np.arange(len(own_prices)), len(points))
            points = np.column_stack([np.repeat(points, len(own_prices), axis=0), steps])
            prices = np.repeat(prices, len(own_prices)) + own_prices[steps]
            figures = np.repeat(figures, len(own_prices)) + added[at][steps]
            if self._axes[at].must_change:
                prices[steps == 0] = dearest + 1
            may_go = sum(later.min() for later in added[at + 1 :])
            fit = np.flatnonzero((figures + may_go <= room) & (prices <= dearest))
            fit = fit[np.argsort(prices[fit], kind="stable")]
            bins = np.floor(self._guesses(points[fit]) / _BIN) * 2 + (figures[fit] > room)
            kept = fit[(_ranks_within(bins) < _IN_A_BIN) | (np.arange(len(fit)) < _CHEAPEST)]
            points, prices, figures = points[kept], prices[kept], figures[kept]
        return points, prices


def _ranks_within(bins: Array) -> Array:
    """How many before each are in its bin."""
    order = np.argsort(bins, kind="stable")
    ranks = np.empty(len(bins), int)
    ranks[order] = np.arange(len(bins)) - np.searchsorted(bins[order], bins[order])
    return ranks


def _log_odds(shares: Array) -> Array:
    held = np.clip(shares, 0.02, 0.98)
    return np.asarray(np.log(held / (1 - held)))


def _logistic(values: Array) -> Array:
    return np.asarray((1 + np.tanh(values / 2)) / 2)
