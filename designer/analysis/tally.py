"""The totals of many fights, as shares with their sampling errors."""

from dataclasses import dataclass
from math import hypot, sqrt

from designer.sim.adventure_totals import AdventureTotals
from designer.sim.totals import Totals

Z95 = 1.96
_CLEAR_ERRORS = 3  # standard errors. Many differences are looked at, so two would not do
_MIN_DIFFERENCE = 0.01


def loss_ratio(toll: float, foes_toll: float) -> float:
    """The party's share of HP lost, divided by the foes'. Unlike the toll, it has no ceiling."""
    return (toll + 0.02) / (foes_toll + 0.02)


@dataclass(frozen=True)
class Share:
    """A share from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Tally:
    totals: Totals

    @property
    def fights(self) -> int:
        return self.totals.fights

    @property
    def win(self) -> Share:
        return self._share(self.totals.wins)

    @property
    def loss(self) -> Share:
        return self._share(self.totals.losses)

    @property
    def draw(self) -> Share:
        return self._share(self.fights - self.totals.wins - self.totals.losses)

    @property
    def not_won(self) -> Share:
        """The share of fights that end in a loss or a draw."""
        return self._share(self.fights - self.totals.wins)

    @property
    def any_down(self) -> Share:
        return self._share(self.fights - self.totals.by_heroes_down[0])

    @property
    def toll(self) -> Share:
        """[house] The mean share of the heroes' HP that is missing at the end."""
        return self._toll_of(self.totals.wounds, self.totals.squared_wounds)

    @property
    def worst_toll(self) -> Share:
        """[house] An adventure's toll after the step that leaves the party weakest.

        For a single fight it is the toll.
        """
        if not isinstance(self.totals, AdventureTotals):
            return self.toll
        worst = min(self.totals.hp, key=lambda after_step: after_step.total)
        return self._toll_of(worst.full * self.fights - worst.total, worst.squared_missing)

    @property
    def cost(self) -> float:
        """[house] The toll, less the heroes' earlier wounds. Healing can take it below 0."""
        return self.toll.value - self.totals.wounds_before / self.totals.party_hp

    @property
    def loss_ratio(self) -> float:
        left = self.totals.foes_hp_left / self.fights / max(1, self.totals.foes_hp)
        return loss_ratio(self.toll.value, 1 - left)

    @property
    def length(self) -> float:
        """The mean number of rounds."""
        return self.totals.rounds / self.fights

    def _toll_of(self, wounds: int, squared_wounds: int) -> Share:
        mean = wounds / self.fights / self.totals.party_hp
        squared = squared_wounds / self.fights / self.totals.party_hp**2
        margin = Z95 * sqrt(max(0.0, squared - mean**2) / self.fights)
        return Share(mean, max(0.0, mean - margin), min(1.0, mean + margin))

    def _share(self, count: int) -> Share:
        """A count as a share of the fights, with Wilson's interval, which holds near 0 and 1."""
        share, z2 = count / self.fights, Z95**2 / self.fights
        centre = (share + z2 / 2) / (1 + z2)
        margin = sqrt(z2 * share * (1 - share) + z2**2 / 4) / (1 + z2)
        return Share(
            share, max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
        )


def toll_difference(after: Tally, before: Tally) -> float:
    """The change in the toll, or 0 if it is under a point or could be sampling noise."""
    difference = after.toll.value - before.toll.value
    widths = (tally.toll.high - tally.toll.low for tally in (after, before))
    noise = _CLEAR_ERRORS * hypot(*widths) / (2 * Z95)
    return difference if abs(difference) > max(noise, _MIN_DIFFERENCE) else 0.0
