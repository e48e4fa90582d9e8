"""What a game must offer, so that no other code need ask which game it is."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from designer.core.dice import Dice
from designer.core.problems import FieldPath
from designer.core.record import GAME_NAMES, CreatureRecord, Record, System
from designer.core.statblock import Grade, StatBlock

C = TypeVar("C")


class Game(ABC, Generic[C]):
    """`C` is a combatant: one of its heroes, or one of its creatures ready to fight."""

    system: System
    creature_model: type[CreatureRecord]
    party_model: type[Record]
    has_levels: bool
    hp_name: str
    someone_down: str
    tracker_heading: str
    hits_heading: str
    reference_party_name: str
    setting_keys: tuple[str, ...]  # of an encounter's `rules`
    hero_state_keys: tuple[str, ...]  # of an encounter's `heroes`
    levers: tuple[FieldPath, ...]  # the numbers of a creature that bear on its threat
    never_played: tuple[str, ...]
    grades: dict[str, Grade]  # for each rank

    @property
    def name(self) -> str:
        return GAME_NAMES[self.system]

    def write_dice(self, dice: Dice) -> str:
        return str(dice)

    @abstractmethod
    def stat_block(self, combatant: C) -> StatBlock: ...

    @abstractmethod
    def as_json(self, creature: C) -> dict[str, Any]:
        """What `show --json` prints."""

    @abstractmethod
    def full_hp(self, combatant: C) -> int: ...

    @abstractmethod
    def initiative(self, combatant: C) -> tuple[int, str]:
        """A number to sort by, and what to print."""

    @abstractmethod
    def rank(self, creature: Any) -> str:
        """Of one of its creatures' records."""
