"""The spec of a fight: who fights whom, on what board, under which options. It never changes."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from mypy_extensions import i64

from designer.games import terms
from designer.games.terms import Stance, Surprised
from designer.sim.board import Board
from designer.sim.dice import Amount
from designer.sim.hooks import Combat, SetUpRule, Tactics
from designer.sim.play_style import PlayStyle
from designer.sim.profile import Profile

MAX_ROUNDS: Final[i64] = terms.MAX_ROUNDS
MAX_FIGURES: Final[i64] = terms.MAX_FIGURES


class Allegiance(Enum):
    HERO = auto()
    ALLY = auto()
    FOE = auto()


class FigureSpec:
    """One figure, as it comes to the fight."""

    arrives: i64 = 1  # the round
    behind: i64 = 0
    position: i64 = 0  # on a map
    is_leader = False
    is_summoned = False
    deaths_cheated: i64 = 0  # in earlier fights

    def __init__(
        self, name: str, profile: Profile, allegiance: Allegiance, hp: i64, luck: i64
    ) -> None:
        self.name = name
        self.profile = profile
        self.allegiance = allegiance
        self.hp = hp
        self.luck = luck
        self.plays_as = profile.name  # its name in a plan, though an encounter may rename it
        self.stance: Stance | None = None
        self.style = PlayStyle()
        self.used: list[int] = []  # the uses of each action in earlier fights. Empty if none

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.name,
            self.profile,
            self.allegiance,
            self.hp,
            self.luck,
        )


class RuleOptions:
    melee_limit: i64 = 0
    progressive_damage = False
    resistances = False
    luck_per_fight: i64 = 0
    luck_on_rolls = False


@dataclass(eq=False)
class FightSpec:
    combat: Combat
    tactics: Tactics
    figure_specs: list[FigureSpec]
    board: Board
    distance: i64  # between the sides at the start
    options: RuleOptions
    summonable: list[FigureSpec]  # one of each creature that each side could summon
    surprised: Surprised | None
    set_up_rules: list[SetUpRule]
    positions_matter: bool  # False if everyone starts engaged and nobody has a reason to move
    start: str = ""  # the JSON of a `FightState` to play on from, in place of the beginning
    ground_damage: Amount | None = None
