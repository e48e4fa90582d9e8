"""The spread: the odds of the same fight or adventure for new, typical and expert players."""

from dataclasses import dataclass, replace

from designer.analysis import simulate
from designer.analysis.rating import RATINGS, Rating, rating
from designer.analysis.simulate import Played
from designer.analysis.tally import Tally
from designer.games.terms import Play
from designer.model.progress import Progress


@dataclass(frozen=True)
class Spread:
    tallies: dict[Play, Tally]

    def of(self, share: str) -> tuple[float, float]:
        """The lowest and highest values of one of a tally's shares, such as `win`."""
        values = [getattr(tally, share).value for tally in self.tallies.values()]
        return min(values), max(values)

    @property
    def ratings(self) -> tuple[Rating, Rating]:
        """The easiest rating and the hardest."""
        ratings = sorted(map(rating, self.tallies.values()), key=RATINGS.index)
        return ratings[0], ratings[-1]


def spread(played: Played, tally: Tally, seed: int, progress: Progress) -> Spread:
    """`tally` holds the odds for the party's own play."""
    others = [play for play in Play if play is not played.play]
    versions = [replace(played, play=play) for play in others]
    tallies = dict(zip(others, simulate.rate(versions, tally.fights, seed, progress), strict=True))
    return Spread({play: tallies.get(play, tally) for play in Play})
