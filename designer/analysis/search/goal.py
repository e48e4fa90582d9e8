"""The range of difficulty that a search aims for."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from designer.analysis.rating import Rating, band_of, difficulty
from designer.analysis.tally import Share, Tally

# A result keeps this far inside the goal, so that another seed gives it the same rating.
MARGIN = 0.015


@dataclass(frozen=True)
class Goal:
    """A range of difficulty, and a cap on the chance that someone goes down."""

    low: float
    high: float
    max_down: float = 1.0
    is_cap_only: bool = False  # the range applies to that chance, and any difficulty will do

    @classmethod
    def of(cls, target: Rating | None, max_down: float = 1.0) -> "Goal":
        if target is None:
            return cls(-1.0, max_down, max_down, is_cap_only=True)
        low, high = band_of(target)
        return cls(low or -1.0, min(high, 2.0), max_down)

    def difficulty_of(self, tallies: Sequence[Tally]) -> Share:
        """The mean difficulty of some fights, raised by as much as they break the cap."""
        shares = [self._capped(tally) for tally in tallies]
        mean, root = fmean(share.value for share in shares), sqrt(len(shares))
        below = fmean(share.value - share.low for share in shares) / root
        above = fmean(share.high - share.value for share in shares) / root
        return Share(mean, mean - below, mean + above)

    def miss(self, value: float) -> float:
        """How far a difficulty lies outside the goal. It is negative inside."""
        return max(self.low - value, value - self.high)

    def is_safely_met(self, share: Share) -> bool:
        """True if the margin and half of the sampling error both fit inside the goal."""
        return all(self.miss((share.value + end) / 2) <= -MARGIN for end in (share.low, share.high))

    def is_in_doubt(self, share: Share) -> bool:
        """True if more fights could show the goal to be either met or missed."""
        low, high = self.low + MARGIN, self.high - MARGIN
        may_be_met = share.high >= low + MARGIN and share.low <= high - MARGIN
        return may_be_met and not (low <= share.low and share.high <= high)

    def _capped(self, tally: Tally) -> Share:
        share, down = difficulty(tally), tally.any_down
        if self.is_cap_only:
            return down
        if self.max_down >= 1:
            return share
        pairs = ((share.value, down.value), (share.low, down.low), (share.high, down.high))
        return Share(*(self._raised(value, chance) for value, chance in pairs))

    def _raised(self, value: float, down: float) -> float:
        # The cap may carry a fight out of the goal, but never one that is too easy into it.
        if value < self.low + 2 * MARGIN and down <= self.max_down:
            return value
        return max(value, min(self.high, 1.0) - self.max_down + down)
