"""What happens only in a SAGE fight."""

from dataclasses import dataclass
from enum import Enum, auto

from designer.model.dice import Dice
from designer.sim.events import Event
from designer.sim.sage.rolls import Total


class Matter(Enum):
    """What a roll is for, when it is not an attack."""

    POISON = auto()
    ESCAPE = auto()
    TURNING = auto()
    CIRCLE = auto()
    TENDING = auto()


@dataclass(frozen=True)
class InitiativeRolled(Event):
    scores: tuple[tuple[int, int], ...]  # who and what, in the order of play


@dataclass(frozen=True)
class Exchanged(Event):
    who: int
    attack: str
    target: int
    total: Total
    counter: str | None  # None: it can only fend off
    defence: Total


@dataclass(frozen=True)
class Contested(Event):
    who: int
    attack: str
    target: int
    total: Total
    dodge: Total


@dataclass(frozen=True)
class Opposed(Event):
    who: int
    ability: str
    target: int
    total: Total
    resistance: Total


@dataclass(frozen=True)
class Shot(Event):
    who: int
    attack: str
    target: int
    total: Total
    needs: int


@dataclass(frozen=True)
class Tested(Event):
    matter: Matter
    who: int
    total: Total
    against: Total | int
    other: int


@dataclass(frozen=True)
class Landed(Event):
    who: int
    dice: Dice
    rolled: int
    halved: bool
    armour: int
    wound: int


@dataclass(frozen=True)
class Squeezed(Event):
    who: int
    by: int


@dataclass(frozen=True)
class LuckEased(Event):
    who: int
    by: int
    dice: int = 1


@dataclass(frozen=True)
class LuckHelped(Event):
    who: int
    dice: int = 1


@dataclass(frozen=True)
class CheatedDeath(Event):
    who: int
