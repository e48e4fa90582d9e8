"""The words and notation in which the games differ."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from designer.i18n import tr
from designer.model.dice import Dice, signed
from designer.model.labels import Translated


class Vocabulary(ABC):
    """A game's own words. Both its `Game` and its `AbilityContext` offer them."""

    hp_name: ClassVar[Translated]  # “HP” or “Health”
    when_down: ClassVar[Translated]  # opens an ability's text: “When it drops”
    boost_messages: ClassVar[dict[str, str]]  # by key, in printed order: “{change} damage”

    @abstractmethod
    def write_dice(self, dice: Dice) -> str:
        """Dice in the game's notation: “2d6+1” or “2D+1”."""

    @abstractmethod
    def write_distance(self, distance: int) -> str:
        """A distance as a stat block prints it: “10 m” or “10 squares”."""

    @abstractmethod
    def write_extra_attacks(self, count: int, change: str) -> str:
        """A boost to the attacks in a round. `change` is the count with its sign."""

    def write_boost(self, boost: Mapping[str, int]) -> list[str]:
        """Each number that a boost changes, in words: “+2 damage”."""
        extra, messages = boost.get("per_round"), self.boost_messages
        attacks = [self.write_extra_attacks(abs(extra), signed(extra))] if extra else []
        return attacks + [tr(messages[k], change=signed(boost[k])) for k in messages if k in boost]
