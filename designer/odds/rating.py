"""How hard a fight is: by our measure, and by the d20 book's."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

from designer.core.problems import counted, listed
from designer.encounter.scene import Scene
from designer.engine.lineup import Role
from designer.games.d20 import rules
from designer.games.d20.rules import Levelled
from designer.odds.tally import Tally


class Rating(StrEnum):
    EASY = "Easy"
    MANAGEABLE = "Manageable"
    CHALLENGING = "Challenging"
    INTENSE = "Intense"
    IMPOSSIBLE = "Impossible"


# [house] The toll that each rating starts at, and the toll that a search aims for.
BANDS = {
    Rating.EASY: (0.0, 0.13),
    Rating.MANAGEABLE: (0.22, 0.335),
    Rating.CHALLENGING: (0.45, 0.57),
    Rating.INTENSE: (0.70, 0.79),
    Rating.IMPOSSIBLE: (0.90, 0.96),
}
RATINGS = tuple(Rating)
LEAST_WINS = 0.20


def aim_of(target: Rating) -> float:
    return BANDS[target][1]


def rating(tally: Tally) -> Rating:
    if tally.win.value < LEAST_WINS:
        return Rating.IMPOSSIBLE
    return [name for name, (start, _) in BANDS.items() if tally.toll.value >= start][-1]


def depth(tally: Tally, target: Rating) -> float:
    """How far inside a rating a fight lies. Negative outside it."""
    toll, spare_wins, place = tally.toll.value, tally.win.value - LEAST_WINS, RATINGS.index(target)
    above = toll - BANDS[target][0] if place else 1
    if target == Rating.IMPOSSIBLE:
        return max(above, -spare_wins)
    return min(above, BANDS[RATINGS[place + 1]][0] - toll, spare_wins / 2)


@dataclass(frozen=True)
class BookRating:
    rating: Rating
    working: str
    caveats: tuple[str, ...]


def book_rating(scene: Scene) -> BookRating | None:
    """[book] The sum of AR, less the heroes. [house] Halves round up; an ally's AR comes off."""
    if not scene.game.has_levels:
        return None
    heroes, groups = len(scene.heroes), scene.groups()
    total, terms, strays = Fraction(-heroes), [], []
    for group in sorted(groups, key=lambda group: group.role is Role.ALLY):
        creature, is_ally = group.combatant, group.role is Role.ALLY
        assert isinstance(creature, Levelled)
        ratio = rules.adversity(creature.creature).value
        total += group.count * ratio * (-1 if is_ally else 1)
        terms.append(f"{'−' if is_ally else '+'} {group.count} × AR {rules.ratio_text(ratio)}")
        if abs(creature.level - scene.level) > 1:
            strays.append(creature.name)
    caveats = []
    if strays:
        names = listed(dict.fromkeys(strays))
        caveats.append(f"The book assumes levels within one of {scene.level}; not so for {names}.")
    if sum(group.count for group in groups if group.role is Role.FOE) > heroes + 1:
        caveats.append(f"The book assumes at most {heroes + 1} creatures against this party.")
    sign = "−" if total < 0 else "+" if total else ""
    terms += [f"− {counted(heroes, 'hero', 'heroes')}", f"= {sign}{rules.ratio_text(abs(total))}"]
    working = " ".join(terms).removeprefix("+ ")
    step = max(-2, min(2, floor(total + Fraction(1, 2))))
    return BookRating(RATINGS[step + 2], working, tuple(caveats))
