"""What happens in a fight of either game. A figure is given by its number.

Events are made only while a fight is recording, so the event modules are not compiled.
"""

from dataclasses import dataclass

from designer.model.dice import Dice
from designer.sim.dice import RollFor
from designer.sim.hooks import ConditionSpec
from designer.sim.state import Status


@dataclass
class DiceWanted(Exception):
    """A command has stopped, because it needs dice that the referee has not typed yet."""

    figure: int
    purpose: RollFor
    count: int
    sides: int
    is_extra: bool  # they are the bonus or penalty dice of an Action Total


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
    """A figure had its turn, and did nothing with it."""

    who: int
    is_harmless: bool  # to every foe that is up


@dataclass(frozen=True)
class Moved(Event):
    who: int
    squares: int
    landmark: int  # the figure that it moved toward or away from
    distance: int  # from the landmark, afterwards
    is_nearer: bool = True


@dataclass(frozen=True)
class HurtByGround(Event):
    who: int


@dataclass(frozen=True)
class InCover(Event):
    who: int


@dataclass(frozen=True)
class CutOff(Event):
    """Those who are left cannot get at each other."""


@dataclass(frozen=True)
class Guarded(Event):
    who: int
    instead_of: int


@dataclass(frozen=True)
class Suffered(Event):
    """A condition is about to hurt a figure."""

    who: int
    condition: ConditionSpec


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
    """The amount of a power was rolled."""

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
    condition: ConditionSpec


@dataclass(frozen=True)
class ConditionEnded(Event):
    who: int
    condition: ConditionSpec
