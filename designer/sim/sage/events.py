"""What happens only in a SAGE fight."""

from dataclasses import dataclass
from enum import Enum, auto

from designer.model.dice import Dice
from designer.sim.events import Event
from designer.sim.sage.rolls import ActionTotal


class RollPurpose(Enum):
    """What a roll is for, when it is not an attack."""

    POISON = auto()
    ESCAPE = auto()
    TURNING = auto()
    CIRCLE = auto()
    FIRST_AID = auto()


@dataclass(frozen=True)
class InitiativeRolled(Event):
    scores: tuple[tuple[int, int], ...]  # each figure and its score, in the order of play


@dataclass(frozen=True)
class Exchanged(Event):
    who: int
    attack: str
    target: int
    total: ActionTotal
    counter: str | None  # None if the target only fends off
    defence: ActionTotal


@dataclass(frozen=True)
class Contested(Event):
    who: int
    attack: str
    target: int
    total: ActionTotal
    defence: ActionTotal


@dataclass(frozen=True)
class Opposed(Event):
    who: int
    attack: str
    target: int
    total: ActionTotal
    defence: ActionTotal


@dataclass(frozen=True)
class Shot(Event):
    who: int
    attack: str
    target: int
    total: ActionTotal
    needs: int


@dataclass(frozen=True)
class RolledFor(Event):
    """A roll that is not an attack, against a number or another figure's roll."""

    purpose: RollPurpose
    who: int
    total: ActionTotal
    against: ActionTotal | int
    other: int


@dataclass(frozen=True)
class Hit(Event):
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
class LuckOnWound(Event):
    who: int
    amount: int
    dice: int = 1


@dataclass(frozen=True)
class LuckOnRoll(Event):
    who: int
    dice: int = 1


@dataclass(frozen=True)
class CheatedDeath(Event):
    who: int
