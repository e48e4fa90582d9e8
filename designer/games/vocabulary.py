"""The words and notation in which the games differ."""

from abc import ABC, abstractmethod
from typing import ClassVar

from designer.model.dice import Dice
from designer.model.labels import Translated


class Vocabulary(ABC):
    """A game's own words. Both its `Game` and its `AbilityContext` offer them."""

    hp_name: ClassVar[Translated]  # “HP” or “Health”
    when_down: ClassVar[Translated]  # opens an ability's text: “When it drops”
    boost_keys: ClassVar[tuple[str, ...]]  # the numbers that a boost changes, in printed order

    @abstractmethod
    def write_dice(self, dice: Dice) -> str:
        """Dice in the game's notation: “2d6+1” or “2D+1”."""

    @abstractmethod
    def write_distance(self, distance: int) -> str:
        """A distance as a stat block prints it: “10 m” or “10 squares”."""

    @abstractmethod
    def write_boost(self, key: str, change: int) -> str:
        """One number that a boost changes: “+2 damage”."""
