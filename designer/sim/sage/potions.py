"""[book] The potions that bear on a fight. Only their owner drinks them."""

from typing import Final

from mypy_extensions import i64

from designer.model.dice import Dice
from designer.sim.ai.weighing import worth_of_saving
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Action, ActionKind
from designer.sim.powers import Healing
from designer.sim.sage.luck import Fortunate
from designer.sim.sage.spells import Strength

_ONE_DIE: Final = Amount(Dice(1))


class HealingPotion(Healing):
    def __init__(self, name: str, count: i64) -> None:
        super().__init__(name, ActionKind.POTION, _ONE_DIE)
        self.uses = count

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return user if self.need(user) > 0 else None


class StrengthPotion(Strength):
    def __init__(self, name: str, count: i64) -> None:
        super().__init__(name, ActionKind.POTION, _ONE_DIE)
        self.uses = count

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return user


class FortunePotion(Action):
    """Restores its Luck. [house] It may then spend as much on wounds as in a new fight."""

    def __init__(self, name: str, count: i64) -> None:
        super().__init__(name, ActionKind.POTION)
        self.uses = count

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        user.luck, user.luck_on_wounds = max(user.luck, user.profile.luck), 0
        fight.give_condition(user, Fortunate())

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        return user.profile.luck > 0

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return user if self._points_regained(fight, user) > 0 else None

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        dice = self._points_regained(fight, user) + 1
        return worth_of_saving(user.side, _ONE_DIE.mean * float(dice))

    def _points_regained(self, fight: Fight, user: Figure) -> i64:
        """Of those that it could spend on wounds."""
        most = fight.options.luck_per_fight
        return min(user.profile.luck, most) - min(user.luck, most - user.luck_on_wounds)
