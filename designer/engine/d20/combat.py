"""A d20 round."""

from designer.engine.d20 import chances
from designer.engine.fight import Fight
from designer.engine.figure import Figure, Status
from designer.engine.hooks import Combat
from designer.engine.profile import Attack


class D20Combat(Combat):
    def begin_round(self, fight: Fight) -> None:
        """[book] Highest Init first, not rolled. The party wins ties."""
        if fight.round == 1:
            fight.order_by([2 * f.profile.initiative + f.side.is_party for f in fight.figures])

    def status_at_zero(self) -> Status:
        return Status.DROPPED

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: Attack, target: Figure
    ) -> float:
        return chances.chance_to_hit(attacker.profile, attack, target.profile, fight.options)
