"""What a referee can do to a fight, beyond the moves, attacks and powers of `sim.commands`.

A command names figures by their numbers.
"""

from dataclasses import dataclass

from designer.encounter.models import Row
from designer.games.ground import Cell, Side
from designer.games.registry import Creature
from designer.games.terms import Morale
from designer.model.dice import Dice
from designer.sim.commands import Attack, Move, UsePower
from designer.sim.state import Status


@dataclass(frozen=True)
class NextTurn:
    to: int | None = None  # whoever is to go next, out of order
    ends_group_turns: bool = False  # the turns of the like creatures that follow end too


@dataclass(frozen=True)
class TakeSuggestion:
    pass


@dataclass(frozen=True)
class Hurt:
    """The amount is final: armour and Luck have been counted at the table."""

    figures: tuple[int, ...]
    amount: Dice


@dataclass(frozen=True)
class Heal:
    figures: tuple[int, ...]
    amount: Dice


@dataclass(frozen=True)
class GiveCondition:
    figures: tuple[int, ...]
    condition: str
    turns: int = 0  # with 0 it stays until it is taken off
    amount: Dice | None = None
    is_note: bool = False  # a word of the referee's, which no rule plays


@dataclass(frozen=True)
class EndCondition:
    figure: int
    index: int


@dataclass(frozen=True)
class Correct:
    """Sets a figure's numbers, and sets off nothing. What is None stays as it is."""

    figure: int
    name: str | None = None
    hp: int | None = None
    luck: int | None = None
    status: Status | None = None
    powers: tuple[tuple[int, int, int], ...] = ()  # an index, its uses spent, its rounds to wait
    ended: tuple[int, ...] = ()  # the indexes of conditions
    position: int | None = None


@dataclass(frozen=True)
class UseUnplayed:
    """Counts a use of an ability that is only text."""

    figure: int
    ability: int


@dataclass(frozen=True)
class Join:
    row: Row
    creature: Creature


@dataclass(frozen=True)
class HeroJoins:
    name: str


@dataclass(frozen=True)
class Arrive:
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Flee:
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Remove:
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Hide:
    """Keeps figures off the players' view, or shows them again."""

    figures: tuple[int, ...]
    is_hidden: bool


@dataclass(frozen=True)
class Uncover:
    """Shows cells of the map to the players, or covers them again."""

    cells: tuple[Cell, ...]
    is_shown: bool


@dataclass(frozen=True)
class SwingDoor:
    """Opens a door that is shut, and shuts one that is open."""

    door: Cell | Side


@dataclass(frozen=True)
class Reorder:
    figure: int
    place: int  # its new index in the order


@dataclass(frozen=True)
class ActTogether:
    is_on: bool


@dataclass(frozen=True)
class SetMorale:
    morale: Morale


@dataclass(frozen=True)
class Rout:
    """The foes' morale has broken, and they flee."""


@dataclass(frozen=True)
class GoOn:
    """Plays an adventure's rests and hazards up to its next fight, and starts that."""

    skipped: tuple[int, ...] = ()


Command = (
    Move | Attack | UsePower | NextTurn | TakeSuggestion | UseUnplayed
    | Hurt | Heal | GiveCondition | EndCondition | Correct
    | Join | HeroJoins | Arrive | Flee | Remove | Hide | Uncover | SwingDoor
    | Reorder | ActTogether | SetMorale | Rout | GoOn
)  # fmt: skip
