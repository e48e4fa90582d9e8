"""[book] The potions that bear on a fight. Only their owner drinks them."""

from typing import Final

from mypy_extensions import i64

from designer.core.dice import Dice
from designer.engine.dice import Amount
from designer.engine.fight import Fight
from designer.engine.figure import Figure
from designer.engine.hooks import Source
from designer.engine.powers import Healing
from designer.engine.sage.spells import Strength

_ONE_DIE: Final = Amount(Dice(1))


class HealingPotion(Healing):
    def __init__(self, name: str, count: i64) -> None:
        super().__init__(name, Source.POTION, _ONE_DIE)
        self.uses = count

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return user if self.need(user) > 0 else None


class StrengthPotion(Strength):
    def __init__(self, name: str, count: i64) -> None:
        super().__init__(name, Source.POTION, _ONE_DIE)
        self.uses = count

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return user
