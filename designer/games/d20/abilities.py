"""Abilities: a name and text, and optionally an effect that the simulator plays."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from designer.core.dice import Dice
from designer.core.fields import DamageType, DiceType, Flag, Name, Range, Text, Whole, Word
from designer.core.model import Model
from designer.core.problems import counted
from designer.core.statblock import joined
from designer.games.d20 import tables

LEVEL = Whole(1, tables.TOP_LEVEL)
BONUS = Whole(-5, 5)

Level = Annotated[int, LEVEL]
Bonus = Annotated[int, BONUS]
AttackKind = Annotated[str, Word.of(tables.AttackKind)]
Damage = Annotated[Dice, DiceType()]
Targets = Annotated[int, Whole(1, 12)]
Turns = Annotated[int, Whole(1, 10)]


class EffectKind(StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"
    REGENERATE = "regenerate"
    STUN = "stun"


class Step(Model):
    """New numbers from a level on."""

    level: Level = Field(title="From level")
    amount: Damage | None = None
    targets: Targets | None = None
    turns: Turns | None = None


class Effect(Model):
    kind: Annotated[EffectKind, Word.of(EffectKind)] = EffectKind.DAMAGE
    amount: Damage | None = Field(None, description="Without one, it grows with the level.")
    targets: Targets = 1
    turns: Turns = Field(1, description="Turns that a stunned target loses.")
    attack: AttackKind = Field("magic", title="Roll", description="The test it is rolled with.")
    damage_type: DamageType | None = Field(None, title="Type")
    range: Range | None = None
    steps: tuple[Step, ...] = Field((), max_length=20)


class Ability(Model):
    name: Name
    text: Text = ""
    active: Flag = Field(False, description="It takes the creature's action.")
    cooldown: Annotated[int, Whole(1, 20)] | None = Field(
        None, description="Rounds to wait after using it."
    )
    uses: Annotated[int, Whole(1, 99)] | None = Field(None, description="Uses in one fight.")
    effect: Effect | None = None

    @property
    def limits(self) -> str:
        cooldown = f"cooldown {self.cooldown}" if self.cooldown else ""
        return joined(cooldown, counted(self.uses, "use") if self.uses else "")

    @property
    def is_active(self) -> bool:
        played = self.effect and self.effect.kind is not EffectKind.REGENERATE
        return bool(self.active or self.cooldown or self.uses or played)
