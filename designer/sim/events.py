"""What happens in a fight of either game. A figure is given by its number in the lineup.

Events are made only when someone listens, so this module and its like are not compiled.
"""

from dataclasses import dataclass

from designer.model.dice import Dice
from designer.sim.figure import Status


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int


@dataclass(frozen=True)
class LostTurn(Event):
    who: int


@dataclass(frozen=True)
class Waited(Event):
    """It had its turn, and did nothing with it."""

    who: int
    is_harmless: bool  # to every foe that is up


@dataclass(frozen=True)
class Moved(Event):
    who: int
    squares: int
    toward: int
    gap: int


@dataclass(frozen=True)
class Withdrew(Event):
    who: int
    squares: int
    away_from: int
    gap: int


@dataclass(frozen=True)
class StoodIn(Event):
    who: int
    instead_of: int


@dataclass(frozen=True)
class Suffered(Event):
    """A condition is about to hurt it."""

    who: int
    label: str


@dataclass(frozen=True)
class MoraleBroke(Event):
    lost_leader: bool


@dataclass(frozen=True)
class Used(Event):
    who: int
    power: str
    on: int


@dataclass(frozen=True)
class Rolled(Event):
    """The amount of a power."""

    dice: Dice
    total: int


@dataclass(frozen=True)
class Wounded(Event):
    who: int
    amount: int
    hp: int


@dataclass(frozen=True)
class Healed(Event):
    who: int
    amount: int
    hp: int


@dataclass(frozen=True)
class StatusChanged(Event):
    who: int
    status: Status
    before: Status = Status.UP


@dataclass(frozen=True)
class ConditionBegan(Event):
    who: int
    label: str
    told: str = ""


@dataclass(frozen=True)
class ConditionEnded(Event):
    who: int
    label: str
