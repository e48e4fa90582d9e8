"""[house] How a figure plays: whom it attacks, when it uses its powers, and how it plans."""

from enum import Enum, auto
from typing import Final

from mypy_extensions import i64

from designer.games.roles import Role
from designer.games.terms import CreatureTactics, Play, Stance

# Percentages, fitted to logs of real games: see docs/difficulty.md.
_PLAYERS_FOLLOW: Final = 15
_PLAYERS_FINISH: Final = 42
_CREATURES_FOLLOW: Final = 10
_FAVOUR: Final = 2.0  # times its worth, for a power of the sort that a role is there to use


class Preference(Enum):
    """Whom a figure attacks, among the foes in its reach."""

    WEAKEST = auto()
    RANDOM = auto()
    STRONGEST = auto()
    DANGEROUS = auto()  # the one who deals the most damage
    UNHINDERED = auto()  # the most dangerous of those who have no harmful condition
    SOFTEST = auto()  # the one to whom it deals the most damage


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
    # These come from a creature's role.
    roams = False  # it leaves one melee for another, to reach the foe that it prefers
    calls_targets = False  # while it is up, its friends attack the foe that their side last hit
    heeds_calls = False
    takes_the_front = False  # and uses its guards, whatever they cost it
    keeps_back = False
    favours_hindering = 1.0  # what it multiplies the worth of a power against foes by
    favours_helping = 1.0

    def __init__(self) -> None:
        self.prefers = Preference.RANDOM
        self.planning = Planning.OWN


_PREFERENCES: Final = {
    Role.AMBUSHER: Preference.WEAKEST,
    Role.BRUISER: Preference.STRONGEST,
    Role.CONTROLLER: Preference.UNHINDERED,
    Role.DEFENDER: Preference.DANGEROUS,
    Role.SKIRMISHER: Preference.SOFTEST,
}
_STANCES: Final = {
    Role.AMBUSHER: Stance.ADVANCE,
    Role.ARTILLERY: Stance.SKIRMISH,
    Role.BRUISER: Stance.ADVANCE,
    Role.SKIRMISHER: Stance.ADVANCE,
}


def stance_of(role: Role | None) -> Stance | None:
    """How a creature of a role moves, unless its row gives it a stance."""
    return None if role is None else _STANCES.get(role)


def style_of(
    level: Play | CreatureTactics, targeting: Preference | None, role: Role | None = None
) -> PlayStyle:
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
    style.heeds_calls = targeting is None and isinstance(level, CreatureTactics)
    if role is not None:
        _take_role(style, role)
    if targeting is not None:
        style.prefers, style.follows, style.finishes, style.rushes = targeting, 0, 0, False
    return style


def _take_role(style: PlayStyle, role: Role) -> None:
    """A mindless creature goes for the nearest foe, so its role only chooses among those."""
    style.prefers = _PREFERENCES.get(role, style.prefers)
    style.heeds_calls &= role not in _PREFERENCES  # it has targets of its own
    style.roams = role is Role.SKIRMISHER
    style.calls_targets = role is Role.LEADER
    style.takes_the_front = role is Role.DEFENDER
    style.keeps_back = role is Role.SUPPORT
    if role is Role.CONTROLLER:
        style.favours_hindering = _FAVOUR
    if role is Role.SUPPORT:
        style.favours_helping = _FAVOUR
