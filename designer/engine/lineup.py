"""Who fights whom, from how far, under which options. It is all that a worker is sent."""

from dataclasses import dataclass
from enum import Enum, auto

from mypy_extensions import i64

from designer.engine.hooks import Combat, Tactics
from designer.engine.profile import Profile


class Role(Enum):
    HERO = auto()
    ALLY = auto()
    FOE = auto()


class Preference(Enum):
    """Whom a side attacks, among those in reach."""

    WEAKEST = auto()
    RANDOM = auto()
    STRONGEST = auto()


class Entrant:
    """One figure, as it comes to the fight."""

    def __init__(self, name: str, profile: Profile, role: Role, hp: i64, luck: i64) -> None:
        self.name = name
        self.profile = profile
        self.role = role
        self.hp = hp
        self.luck = luck

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.name,
            self.profile,
            self.role,
            self.hp,
            self.luck,
        )


class Options:
    melee_limit: i64 = 0
    progressive_damage = False
    resistances = False
    luck_per_fight: i64 = 0
    luck_on_rolls = False

    def __init__(self) -> None:
        self.party_prefers = Preference.WEAKEST
        self.foes_prefer = Preference.RANDOM


@dataclass(eq=False)
class Lineup:
    combat: Combat
    tactics: Tactics
    entrants: list[Entrant]
    distance: i64
    options: Options
