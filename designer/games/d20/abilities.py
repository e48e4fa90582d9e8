"""What a d20 ability has that a SAGE one has not."""

from typing import Annotated

from pydantic import Field

from designer.games import abilities
from designer.games.abilities import MOST_EFFECTS, Targets, Turns
from designer.games.d20 import tables
from designer.model.base import Model
from designer.model.dice import Dice
from designer.model.fields import DiceType, Whole, Word

LEVEL = Whole(1, tables.TOP_LEVEL)
BONUS = Whole(-5, 5)

Level = Annotated[int, LEVEL]
Bonus = Annotated[int, BONUS]
AttackKind = Annotated[str, Word.of(tables.AttackKind)]
Damage = Annotated[Dice, DiceType()]
_Change = Annotated[int, Whole(-20, 20)]


class Step(Model):
    """New numbers from a level on."""

    level: Level = Field(title="From level")
    amount: Damage | None = None
    targets: Targets | None = None
    turns: Turns | None = None


class Boost(abilities.Boost):
    test: _Change | None = Field(None, title="To hit")
    def_phy: _Change | None = Field(None, title="Def PHY")
    def_mag: _Change | None = Field(None, title="Def MAG")


class Effect(abilities.Effect):
    boost: Boost | None = None
    attack: AttackKind | None = Field(
        None, title="Roll", description="The test that it is rolled with. An action's is magic."
    )
    steps: tuple[Step, ...] = Field((), max_length=20)

    @property
    def named_roll(self) -> str | None:
        return self.attack


class Ability(abilities.Ability):
    effect: Effect | None = None
    effects: tuple[Effect, ...] = Field((), max_length=MOST_EFFECTS)
