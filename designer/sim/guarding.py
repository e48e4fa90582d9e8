"""[house] One figure takes a weapon's hit in another's place."""

from typing import ClassVar, Final

from mypy_extensions import i64

from designer.sim.ai.weighing import worth_of_saving
from designer.sim.conditions import ConditionSpec, Given
from designer.sim.effects import GiveCondition
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Condition

_WORTH_OF_A_MOVED_HIT: Final = 0.25  # of the damage that a foe does in a round


class Guard(GiveCondition):
    """As an effect it puts its user on guard for one hit."""

    def __init__(self, dose: ConditionSpec, shields: bool, reach: i64) -> None:
        self.shields = shields  # it takes its friends' hits, rather than they its
        self.reach = reach
        super().__init__(Guarding(dose, self))

    def make(self, user: Figure) -> Condition:
        user.side.has_guards = True
        return Guarding(self.sample.dose, self)

    def taker(self, owner: Figure, victim: Figure) -> Figure | None:
        """Of its friends, the one that it would miss least."""
        if owner.modifiers.loses_turn or (victim is owner) == self.shields:
            return None
        if self.shields:
            return owner if owner.gap_to(victim) <= self.reach else None
        taker: Figure | None = None
        for friend in owner.side.standing:
            in_reach = friend is not owner and owner.gap_to(friend) <= self.reach
            if in_reach and (taker is None or _is_cheaper(friend, taker)):
                taker = friend
        return taker


class Guarding(Given):
    label: ClassVar[str] = "on guard"
    is_ailment: ClassVar[bool] = False

    def __init__(self, dose: ConditionSpec, guard: Guard) -> None:
        super().__init__(dose)
        self.guard = guard

    def stand_in(self, fight: Fight, figure: Figure, victim: Figure) -> Figure | None:
        taker = self.guard.taker(figure, victim)
        if taker is not None:
            fight.end_condition(figure, self)
        return taker

    def burden(self, figure: Figure) -> float:
        if len(figure.side.standing) < 2:
            return 0.0
        blow = max([0.0] + [foe.danger for foe in figure.side.foes.standing])
        return -worth_of_saving(figure.side, blow * _WORTH_OF_A_MOVED_HIT)


def _is_cheaper(one: Figure, other: Figure) -> bool:
    return one.danger < other.danger or (one.danger == other.danger and one.hp > other.hp)
