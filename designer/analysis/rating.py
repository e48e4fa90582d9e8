"""How hard a fight is: by our measure, and by the d20 book's."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import pairwise
from math import floor, inf

from designer.analysis.rating_names import Rating as Rating
from designer.analysis.tally import Share, Tally
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.d20 import rules
from designer.games.d20.rules import LevelledCreature
from designer.model.errors import counted, listed
from designer.sim.spec import Role

# [house] The toll that each rating starts at, and the toll that a search aims for.
BANDS = {
    Rating.EASY: (0.0, 0.13),
    Rating.MANAGEABLE: (0.22, 0.335),
    Rating.CHALLENGING: (0.45, 0.57),
    Rating.INTENSE: (0.70, 0.79),
    Rating.IMPOSSIBLE: (0.90, 0.96),
}
RATINGS = tuple(Rating)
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
    """What can set a rating."""

    TOLL = auto()
    DEATHS = auto()
    DEFEATS = auto()


def aim_of(target: Rating) -> float:
    return BANDS[target][1]


def band_of(target: Rating) -> tuple[float, float]:
    """From which severity, and up to which."""
    harder = RATINGS[RATINGS.index(target) + 1 :]
    return BANDS[target][0], BANDS[harder[0]][0] if harder else inf


def rating(tally: Tally) -> Rating:
    return _rating_at(difficulty(tally).value)


def by_toll(tally: Tally) -> Rating:
    return _rating_at(tally.worst_toll.value)


def _rating_at(reached: float) -> Rating:
    return [name for name, (start, _) in BANDS.items() if reached >= start][-1]


def difficulty(tally: Tally) -> Share:
    """The toll; or, where deaths or defeats rate the fight harder, the toll that they rate as."""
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
    points = [(0.0, 0.0), *((at, BANDS[name][0]) for name, at in starts.items()), (1.0, if_certain)]

    def scaled(share: float) -> float:
        (left, low), (right, high) = next(pair for pair in pairwise(points) if share <= pair[1][0])
        return high if share == right else low + (high - low) * (share - left) / (right - left)

    return Share(scaled(chance.value), scaled(chance.low), scaled(chance.high))


@dataclass(frozen=True)
class BookRating:
    rating: Rating
    working: str
    caveats: tuple[str, ...]


def book_rating(encounter: ResolvedEncounter) -> BookRating | None:
    """[book] The sum of AR, less the heroes. [house] Halves round up; an ally's AR comes off."""
    if not encounter.game.has_levels:
        return None
    heroes, groups = len(encounter.heroes), encounter.groups()
    total, terms, strays = Fraction(-heroes), [], []
    for group in sorted(groups, key=lambda group: group.role is Role.ALLY):
        creature, is_ally = group.combatant, group.role is Role.ALLY
        assert isinstance(creature, LevelledCreature)
        ratio = rules.adversity(creature.creature).value
        total += group.count * ratio * (-1 if is_ally else 1)
        terms.append(f"{'−' if is_ally else '+'} {group.count} × AR {rules.ratio_text(ratio)}")
        if abs(creature.level - encounter.level) > 1:
            strays.append(creature.name)
    caveats = []
    if strays:
        names = listed(dict.fromkeys(strays))
        caveats.append(
            f"The book assumes levels within one of {encounter.level}; not so for {names}."
        )
    if sum(group.count for group in groups if group.role is Role.FOE) > heroes + 1:
        caveats.append(f"The book assumes at most {heroes + 1} creatures against this party.")
    sign = "−" if total < 0 else "+" if total else ""
    terms += [f"− {counted(heroes, 'hero', 'heroes')}", f"= {sign}{rules.ratio_text(abs(total))}"]
    working = " ".join(terms).removeprefix("+ ")
    step = max(-2, min(2, floor(total + Fraction(1, 2))))
    return BookRating(RATINGS[step + 2], working, tuple(caveats))
