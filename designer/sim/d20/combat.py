"""A d20 round."""

from designer.sim.d20 import chances, rules
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Status
from designer.sim.hooks import Combat
from designer.sim.profile import AttackProfile, AttackRoll


class D20Combat(Combat):
    def begin_round(self, fight: Fight) -> None:
        """[book] Highest Init first, not rolled. The party wins ties."""
        if fight.round == 1 or fight.has_newcomers:
            fight.order_by([2 * f.profile.initiative + f.side.is_party for f in fight.figures])

    def status_at_zero(self) -> Status:
        return Status.DROPPED

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        if attack.roll is AttackRoll.SURE:
            return 1.0
        return chances.chance_to_hit(attacker.profile, attack, target.profile, fight.options)

    def try_effect(self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure) -> bool:
        if attack.roll is not AttackRoll.SURE:
            return rules.make_attack(fight, user, attack, target)
        target.note_shot(user)
        if attack.deals_damage:
            rules.deal(fight, user, attack, target, False, 0)
        return True

    def mean_damage(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        if not attack.deals_damage:
            return 0.0
        if attack.roll is AttackRoll.SURE:
            return max(1.0, attack.damage.mean)
        return chances.mean_damage(user.profile, attack, target.profile, fight.options)

    def pay_to_stand(self, figure: Figure) -> bool:
        figure.moves_spent += 1
        return True
