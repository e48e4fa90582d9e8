"""The record of a fight in progress: the part of its file that can be typed by hand."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field

from designer.encounter.models import Reference
from designer.games.abilities import Turns
from designer.games.condition_field import ConditionField
from designer.games.sage.models import Stat
from designer.games.terms import MAX_FIGURES, MAX_ROUNDS
from designer.i18n import mark
from designer.model.base import Model, with_values
from designer.model.dice import Dice
from designer.model.fields import NAME, DiceField, EnumField, IntField, Line, ListField, Name
from designer.model.record import SYSTEMS, Record

STUNNED = "stunned"


class TypedConditionField(ConditionField):
    """A condition, or a stun, which abilities give as a kind of effect."""

    def read(self, value: object) -> str:
        return STUNNED if str(value).strip().lower() == STUNNED else super().read(value)

    def schema(self) -> dict[str, object]:
        return {"anyOf": [*super().schema()["anyOf"], {"const": STUNNED}]}


class TypedCondition(Model):
    condition: Annotated[str, TypedConditionField()] = Field(title=mark("Condition"))
    turns: Turns = Field(1, title=mark("Turns"), description=mark("Of its own, still to come."))
    amount: Annotated[Dice, DiceField()] | None = Field(None, title=mark("Amount"))


class TypedFigure(Model):
    """How one figure differs from the way that its encounter starts it."""

    name: Name = Field(title=mark("Name"))
    hp: Annotated[int, IntField(0, 99_999)] | None = Field(None, title=mark("{hp}"))
    luck: Stat | None = Field(None, title=mark("Luck"), description=mark("Luck points left."))
    conditions: tuple[TypedCondition, ...] = Field((), title=mark("Conditions"), max_length=20)
    used: Annotated[tuple[str, ...], ListField(NAME, 200, repeats=True)] = Field(
        (), title=mark("Used"), description=mark("An ability or a potion, once for each use.")
    )


class FightRecord(Record):
    """A file that the tracker has saved also has a history, which `tracker.fight_file` reads."""

    type: Annotated[str, EnumField(("fight",))] = "fight"
    system: Annotated[str, SYSTEMS]
    encounter: Reference | None = Field(None, title=mark("Encounter"))
    round: Annotated[int, IntField(1, MAX_ROUNDS)] = Field(1, title=mark("Round"))
    turn: Line = Field("", title=mark("Turn"), description=mark("Whose turn is about to begin."))
    figures: tuple[TypedFigure, ...] = Field((), title=mark("Figures"), max_length=MAX_FIGURES)

    def references(self) -> list[str]:
        return [self.encounter] if self.encounter else []

    def with_references(self, change: Callable[[str], str]) -> Self:
        return with_values(self, encounter=self.encounter and change(self.encounter))
