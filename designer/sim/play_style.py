"""[house] How well a figure plays: whom it attacks, when it uses its powers, and how it plans."""

from enum import Enum, auto
from typing import Final

from mypy_extensions import i64

from designer.games.terms import CreatureTactics, Play

# Percentages, fitted to logs of real games: see docs/difficulty.md.
_PLAYERS_FOLLOW: Final = 15
_PLAYERS_FINISH: Final = 42
_CREATURES_FOLLOW: Final = 10


class Preference(Enum):
    """Whom a figure attacks, among the foes in its reach."""

    WEAKEST = auto()
    RANDOM = auto()
    STRONGEST = auto()
    DANGEROUS = auto()  # the one who deals the most damage


class Planning(Enum):
    """Which of a plan's choices a figure gets to make well."""

    NONE = auto()
    OWN = auto()  # its powers and its range
    SIDE = auto()  # those, and how its whole side approaches


class PlayStyle:
    # With a random preference, these percentages of its choices are not left to chance.
    follows: i64 = 0  # it attacks the foe that its side last hit
    finishes: i64 = 0  # or else one that is wounded
    rushes = False  # it goes for the nearest foe, without waiting for its side
    plans_targets = False  # its side's plan says whom it prefers
    first_power_round: i64 = 1  # until then it uses no power but a spell that it attacks with

    def __init__(self) -> None:
        self.prefers = Preference.RANDOM
        self.planning = Planning.OWN


def style_of(level: Play | CreatureTactics, targeting: Preference | None) -> PlayStyle:
    """The style of a hero or a creature. An encounter's `targeting` overrides whom it attacks."""
    style = PlayStyle()
    if level is Play.NEW:
        style.planning, style.first_power_round = Planning.NONE, 3
    elif level is CreatureTactics.MINDLESS:
        style.planning, style.rushes = Planning.NONE, True
    elif level is CreatureTactics.TYPICAL:
        style.follows = _CREATURES_FOLLOW
    elif level is CreatureTactics.CUNNING:
        style.planning, style.prefers = Planning.SIDE, Preference.WEAKEST
    else:
        style.follows, style.finishes = _PLAYERS_FOLLOW, _PLAYERS_FINISH
        if level is Play.EXPERT:
            style.planning, style.prefers = Planning.SIDE, Preference.WEAKEST
            style.plans_targets = targeting is None
    if targeting is not None:
        style.prefers, style.follows, style.finishes, style.rushes = targeting, 0, 0, False
    return style
