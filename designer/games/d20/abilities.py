"""The fields that only a d20 ability has: its attack roll, its boosts and its steps by level."""

from typing import Annotated

from pydantic import Field

from designer.games import abilities
from designer.games.abilities import MAX_EFFECTS, Targets, Turns
from designer.games.d20 import tables
from designer.i18n import mark, tr
from designer.model.base import Model
from designer.model.dice import Dice
from designer.model.fields import DiceField, EnumField, IntField

LEVEL = IntField(1, tables.MAX_LEVEL)
BONUS = IntField(-5, 5)

Level = Annotated[int, LEVEL]
Bonus = Annotated[int, BONUS]
AttackKind = Annotated[str, EnumField.of(tables.AttackKind)]
Damage = Annotated[Dice, DiceField()]
_Change = Annotated[int, IntField(-20, 20)]


class LevelStep(Model):
    """The numbers that an effect has from one level upwards."""

    level: Level = Field(title=mark("From level"))
    amount: Damage | None = Field(None, title=mark("Amount"))
    targets: Targets | None = Field(None, title=mark("Targets"))
    turns: Turns | None = Field(None, title=mark("Turns"))


class D20Boost(abilities.Boost):
    test: _Change | None = Field(None, title=mark("To hit"))
    def_phy: _Change | None = Field(None, title=mark("Def PHY"))
    def_mag: _Change | None = Field(None, title=mark("Def MAG"))


class D20Effect(abilities.Effect):
    roll_key = "attack"

    boost: D20Boost | None = Field(None, title=mark("Boost"))
    attack: AttackKind | None = Field(
        None,
        title=mark("Roll"),
        description=mark("The test that it is rolled with. An action's is magic."),
    )
    steps: tuple[LevelStep, ...] = Field((), title=mark("Steps"), max_length=20)

    def roll_options(self) -> list[tuple[str, str]]:
        labels = tr("Melee attack"), tr("Ranged attack"), tr("Magic attack")
        return list(zip(labels, tables.AttackKind, strict=True))


class D20Ability(abilities.Ability):
    effect: D20Effect | None = Field(None, title=mark("Effect"))
    effects: tuple[D20Effect, ...] = Field((), title=mark("Effects"), max_length=MAX_EFFECTS)
