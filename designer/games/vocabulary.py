"""The words and notation in which the games differ."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from designer.games.conditions import EFFECT_RULES, ConditionRule, effects_of, is_own, rule_of
from designer.i18n import tr, tr_plural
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
    def rule_text(self, rule: ConditionRule) -> str:
        """This game's text of a rule in the table of conditions."""

    def condition_text(self, condition: str) -> str:
        """What a condition does in this game: “half moves”."""
        if is_own(condition):
            return tr("; ").join(
                self.rule_text(EFFECT_RULES[each]) for each in effects_of(condition)
            )
        return self.rule_text(rule_of(condition))

    def write_boost(self, boost: Mapping[str, int]) -> list[str]:
        """Each number that a boost changes, in words: “+2 damage”."""
        extra, messages = boost.get("per_round", 0), self.boost_messages
        more = tr_plural(
            "{change} attack a round", "{change} attacks a round", abs(extra), change=signed(extra)
        )
        attacks = [more] if extra else []
        return attacks + [tr(messages[k], change=signed(boost[k])) for k in messages if k in boost]
