"""What a number of fights came to."""

from dataclasses import dataclass, fields
from math import sqrt

import numpy as np

from designer.fight.arrays import Array

Z95 = 1.96


def pressure(toll: float, beaten: float) -> float:
    """The party's share of HP lost over the foes'. Unlike the toll, it has no ceiling."""
    return (toll + 0.02) / (beaten + 0.02)


@dataclass(frozen=True)
class Share:
    """A share from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Tally:
    """Sums, so that batches add up."""

    fights: int
    wins: int
    losses: int
    downs: int
    tolls: float
    squared_tolls: float
    beaten: float  # the share of the foes' HP gone
    rounds: int
    standing: Array  # fights that ended with 0, 1, 2… heroes up
    dropped: Array  # for each hero
    dealt: Array  # for each figure, in the lineup's order

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    @classmethod
    def of(cls, up: Array, tolls: Array, beaten: Array, rounds: Array, dealt: Array) -> "Tally":
        """From one column for each fight; `up` has a row for each hero."""
        standing = up.sum(axis=0)
        return cls(
            fights=len(tolls),
            wins=int(((standing > 0) & (beaten == 1)).sum()),
            losses=int((standing == 0).sum()),
            downs=int((standing < len(up)).sum()),
            tolls=float(tolls.sum()),
            squared_tolls=float((tolls**2).sum()),
            beaten=float(beaten.sum()),
            rounds=int(rounds.sum()),
            standing=np.bincount(standing, minlength=len(up) + 1),
            dropped=(~up).sum(axis=1),
            dealt=dealt.sum(axis=1, dtype=np.int64),
        )

    @property
    def win(self) -> Share:
        return self._share(self.wins)

    @property
    def loss(self) -> Share:
        return self._share(self.losses)

    @property
    def draw(self) -> Share:
        return self._share(self.fights - self.wins - self.losses)

    @property
    def any_down(self) -> Share:
        return self._share(self.downs)

    @property
    def toll(self) -> Share:
        mean = self.tolls / self.fights
        margin = Z95 * sqrt(max(0.0, self.squared_tolls / self.fights - mean**2) / self.fights)
        return Share(mean, max(0.0, mean - margin), min(1.0, mean + margin))

    @property
    def pressure(self) -> float:
        return pressure(self.tolls / self.fights, self.beaten / self.fights)

    @property
    def length(self) -> float:
        return self.rounds / self.fights

    def _share(self, count: int) -> Share:
        """Wilson's interval, which stays honest near 0 and 1."""
        share, z2 = count / self.fights, Z95**2 / self.fights
        centre = (share + z2 / 2) / (1 + z2)
        margin = sqrt(z2 * share * (1 - share) + z2**2 / 4) / (1 + z2)
        return Share(
            share, max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
        )
