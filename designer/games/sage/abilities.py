"""The fields that only a SAGE ability has: its contest and its boosts."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from designer.games import abilities
from designer.games.abilities import MAX_EFFECTS
from designer.games.sage.tables import StatName, stat_labels
from designer.i18n import mark, tr
from designer.model.dice import Dice
from designer.model.fields import DiceField, EnumField, FieldType, IntField

CONTESTED = EnumField(tuple(stat for stat in StatName if stat is not StatName.LUCK))


@dataclass(frozen=True)
class Contest:
    """A roll of the user's stat against the victim's."""

    own: str
    resisted_by: tuple[str, ...]  # the victim uses the best of these

    def __str__(self) -> str:
        return tr(
            "{own} against {theirs}",
            own=stat_labels([self.own]),
            theirs=stat_labels(self.resisted_by),
        )


_COMMON_CONTESTS = (
    Contest("strength", ("strength",)),
    Contest("quickness", ("quickness",)),
    Contest("strength", ("health",)),
    Contest("mind", ("mind", "spirit")),
    Contest("spirit", ("spirit", "mind")),
)


class ContestField(FieldType):
    """A contest as files write it: the user's stat, then the victim's. One stat means both."""

    def read(self, value: Any) -> Contest:
        if isinstance(value, Contest):
            return value
        text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        words = re.split(r"\s*(?:[,;/]|\b(?:against|vs?\b\.?|or\b))\s*", text.strip().lower())
        own, *theirs = map(CONTESTED.read, words)
        return Contest(own, tuple(dict.fromkeys(theirs or [own])))

    def write(self, value: Contest) -> list[str]:
        return [str(value.own), " or ".join(value.resisted_by)]

    def schema(self) -> dict[str, Any]:
        return {"type": ["array", "string"], "examples": [["mind", "mind or spirit"]]}


class SageBoost(abilities.Boost):
    dice: Annotated[int, IntField(-6, 6)] | None = Field(None, title=mark("Dice to hit"))
    armour: Annotated[int, IntField(-20, 20)] | None = Field(None, title=mark("Armour"))


class SageEffect(abilities.Effect):
    roll_key = "contest"

    amount: Annotated[Dice, DiceField(Dice.sage)] | None = Field(None, title=mark("Amount"))
    boost: SageBoost | None = Field(None, title=mark("Boost"))
    contest: Annotated[Contest, ContestField()] | None = Field(
        None, title=mark("Roll"), description=mark("Its own stat against its victim's.")
    )

    def roll_options(self) -> list[tuple[str, Contest]]:
        contests = dict.fromkeys(filter(None, (*_COMMON_CONTESTS, self.contest)))
        return [(str(contest), contest) for contest in contests]


class SageAbility(abilities.Ability):
    effect: SageEffect | None = Field(None, title=mark("Effect"))
    effects: tuple[SageEffect, ...] = Field((), title=mark("Effects"), max_length=MAX_EFFECTS)
