"""What a number of fights came to."""

from dataclasses import dataclass
from math import sqrt

from designer.engine.totals import Totals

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
    def any_down(self) -> Share:
        return self._share(self.fights - self.totals.by_heroes_down[0])

    @property
    def toll(self) -> Share:
        """[house] The mean share of the heroes' HP that is missing at the end."""
        totals = self.totals
        mean = totals.wounds / self.fights / totals.party_hp
        squared = totals.squared_wounds / self.fights / totals.party_hp**2
        margin = Z95 * sqrt(max(0.0, squared - mean**2) / self.fights)
        return Share(mean, max(0.0, mean - margin), min(1.0, mean + margin))

    @property
    def cost(self) -> float:
        """[house] The toll, less the wounds that they came with. Healing can take it below 0."""
        return self.toll.value - self.totals.wounds_before / self.totals.party_hp

    @property
    def pressure(self) -> float:
        left = self.totals.foes_hp_left / self.fights / max(1, self.totals.foes_hp)
        return pressure(self.toll.value, 1 - left)

    @property
    def length(self) -> float:
        return self.totals.rounds / self.fights

    def _share(self, count: int) -> Share:
        """Wilson's interval, which stays honest near 0 and 1."""
        share, z2 = count / self.fights, Z95**2 / self.fights
        centre = (share + z2 / 2) / (1 + z2)
        margin = sqrt(z2 * share * (1 - share) + z2**2 / 4) / (1 + z2)
        return Share(
            share, max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
        )
