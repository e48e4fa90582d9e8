"""Rates a fight: by the results of playing it, and by the d20 book's sum."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import pairwise
from math import floor, inf

from designer.analysis.rating_names import Rating as Rating
from designer.analysis.tally import Share, Tally
from designer.encounter.groups import Group
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.d20 import rules
from designer.games.d20.rules import LevelledCreature
from designer.sim.spec import Allegiance

# [house] The toll that each rating starts at, and the toll that a search aims for.
BANDS = {
    Rating.EASY: (0.0, 0.13),
    Rating.MANAGEABLE: (0.22, 0.335),
    Rating.CHALLENGING: (0.45, 0.57),
    Rating.INTENSE: (0.70, 0.79),
    Rating.IMPOSSIBLE: (0.90, 0.96),
}
RATINGS = tuple(Rating)
_NEAR_BORDER = 0.005  # of difficulty
# [house] Where 0 HP is death: the chance of one at which each rating starts.
DEATHS = {Rating.MANAGEABLE: 0.10, Rating.CHALLENGING: 0.25, Rating.INTENSE: 0.50}
# [house] The chance of not winning at which each rating starts. Impossible starts just above 80%.
DEFEATS = {
    Rating.MANAGEABLE: 0.02,
    Rating.CHALLENGING: 0.10,
    Rating.INTENSE: 0.25,
    Rating.IMPOSSIBLE: 0.80 + 1e-9,
}


class Measure(Enum):
    """A result that can set the rating."""

    TOLL = auto()
    DEATHS = auto()
    DEFEATS = auto()


def aim_of(target: Rating) -> float:
    return BANDS[target][1]


def band_of(target: Rating) -> tuple[float, float]:
    """The difficulty at which a rating starts, and the one at which the next starts."""
    harder = RATINGS[RATINGS.index(target) + 1 :]
    return BANDS[target][0], BANDS[harder[0]][0] if harder else inf


def rating(tally: Tally) -> Rating:
    return _rating_at(difficulty(tally).value)


def borderline_with(tally: Tally) -> Rating | None:
    """The neighbouring rating, if a fight is so near to it that another seed might give it."""
    share, own = difficulty(tally), rating(tally)
    # Twice the 95% interval, since this seed may itself have landed far from the truth.
    ends = (2 * share.low - share.value - _NEAR_BORDER, 2 * share.high - share.value + _NEAR_BORDER)
    steps = (RATINGS.index(_rating_at(max(0.0, end))) - RATINGS.index(own) for end in ends)
    step = next(filter(None, steps), 0)
    return RATINGS[RATINGS.index(own) + (1 if step > 0 else -1)] if step else None


def by_toll(tally: Tally) -> Rating:
    """The rating that a fight would have if deaths and defeats did not count."""
    return _rating_at(tally.worst_toll.value)


def _rating_at(value: float) -> Rating:
    return [name for name, (start, _) in BANDS.items() if value >= start][-1]


def difficulty(tally: Tally) -> Share:
    """The number from 0 to 1 that sets the rating: the toll, raised for deaths or defeats."""
    shares = _as_tolls(tally).values()
    return Share(
        max(share.value for share in shares),
        max(share.low for share in shares),
        max(share.high for share in shares),
    )


def rated_by(tally: Tally) -> Measure:
    """The measure that rates the fight hardest."""
    tolls = _as_tolls(tally)
    return max(tolls, key=lambda measure: tolls[measure].value)


def _as_tolls(tally: Tally) -> dict[Measure, Share]:
    tolls = {Measure.TOLL: tally.worst_toll, Measure.DEFEATS: _as_toll(tally.not_won, DEFEATS, 1.0)}
    if tally.totals.is_deadly:  # deaths alone never make a fight Impossible
        tolls[Measure.DEATHS] = _as_toll(tally.any_down, DEATHS, 0.89)
    return tolls


def _as_toll(chance: Share, starts: dict[Rating, float], if_certain: float) -> Share:
    """Puts a chance on the toll's scale, by straight lines between the starts of the ratings."""
    points = [
        (0.0, 0.0),
        *((start, BANDS[name][0]) for name, start in starts.items()),
        (1.0, if_certain),
    ]

    def scaled(share: float) -> float:
        (left, low), (right, high) = next(pair for pair in pairwise(points) if share <= pair[1][0])
        return high if share == right else low + (high - low) * (share - left) / (right - left)

    return Share(scaled(chance.value), scaled(chance.low), scaled(chance.high))


@dataclass(frozen=True)
class BookRating:
    rating: Rating
    terms: tuple[tuple[Group, Fraction], ...]  # each group's Adversity Ratio. Allies come last
    total: Fraction
    # The book makes two assumptions, which an encounter may break.
    off_level: tuple[str, ...]  # the creatures that are more than a level from the party
    is_crowded: bool  # the foes outnumber the heroes by more than one


def book_rating(encounter: ResolvedEncounter) -> BookRating | None:
    """[book] The sum of AR, less the heroes. [house] Halves round up; an ally's AR comes off."""
    if not encounter.game.has_adversity_ratio:
        return None
    heroes, groups = len(encounter.heroes), encounter.groups()
    total, terms, off_level = Fraction(-heroes), [], dict[str, None]()
    for group in sorted(groups, key=lambda group: group.allegiance is Allegiance.ALLY):
        creature = group.combatant
        assert isinstance(creature, LevelledCreature)
        ratio = rules.adversity(creature.creature).value
        total += group.count * ratio * (-1 if group.allegiance is Allegiance.ALLY else 1)
        terms.append((group, ratio))
        if abs(creature.level - encounter.level) > 1:
            off_level[creature.name] = None
    is_crowded = (
        sum(group.count for group in groups if group.allegiance is Allegiance.FOE) > heroes + 1
    )
    step = max(-2, min(2, floor(total + Fraction(1, 2))))
    return BookRating(RATINGS[step + 2], tuple(terms), total, tuple(off_level), is_crowded)
