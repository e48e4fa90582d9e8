"""What happens only in a d20 fight."""

from dataclasses import dataclass
from enum import Enum, auto

from designer.model.dice import Dice
from designer.sim.events import Event


class HitResult(Enum):
    FUMBLE = auto()
    MISS = auto()
    HIT = auto()
    SHORT_CRITICAL = auto()  # it hits, though it falls short of the defence
    CRITICAL = auto()


@dataclass(frozen=True)
class Attacked(Event):
    who: int
    attack: str
    target: int
    face: int
    test: int
    type_modifier: int
    against_magic: bool
    defence: int
    result: HitResult
    condition_modifier: int = 0  # from conditions and boosts


@dataclass(frozen=True)
class Damaged(Event):
    dice: Dice
    rolled: int | None  # None for a critical, which deals the maximum
    margin_bonus: int
    total: int
    boost: int = 0
    halved: bool = False
