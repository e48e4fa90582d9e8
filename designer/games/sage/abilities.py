"""What a SAGE ability has that a d20 one has not."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from designer.games import abilities
from designer.games.abilities import MAX_EFFECTS
from designer.model.dice import Dice
from designer.model.fields import DiceField, EnumField, FieldType, IntField

CONTESTED = EnumField(("strength", "quickness", "health", "mind", "spirit"))


@dataclass(frozen=True)
class Contest:
    own: str
    resisted_by: tuple[str, ...]  # the victim uses the best of these

    def __str__(self) -> str:
        return f"{self.own.title()} against {' or '.join(map(str.title, self.resisted_by))}"


class ContestType(FieldType):
    """Its user's stat, and then its victim's. One stat stands for both."""

    def read(self, value: Any) -> Contest:
        if isinstance(value, Contest):
            return value
        text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        words = re.split(r"\s*(?:[,;/]|\b(?:against|vs?\b\.?|or\b))\s*", text.strip().lower())
        own, *theirs = map(CONTESTED.read, words)
        return Contest(own, tuple(dict.fromkeys(theirs or [own])))

    def write(self, value: Contest) -> list[str]:
        return [value.own, " or ".join(value.resisted_by)]

    def schema(self) -> dict[str, Any]:
        return {"type": ["array", "string"], "examples": [["mind", "mind or spirit"]]}


class SageBoost(abilities.Boost):
    dice: Annotated[int, IntField(-6, 6)] | None = Field(None, title="Dice to hit")
    armour: Annotated[int, IntField(-20, 20)] | None = None


class SageEffect(abilities.Effect):
    amount: Annotated[Dice, DiceField(Dice.sage)] | None = None
    boost: SageBoost | None = None
    contest: Annotated[Contest, ContestType()] | None = Field(
        None, title="Roll", description="Its own stat against its victim's."
    )

    @property
    def named_roll(self) -> Contest | None:
        return self.contest


class SageAbility(abilities.Ability):
    effect: SageEffect | None = None
    effects: tuple[SageEffect, ...] = Field((), max_length=MAX_EFFECTS)
