"""A SAGE round."""

from mypy_extensions import i64

from designer.sim.fight import Fight
from designer.sim.figure import Figure, Status
from designer.sim.hooks import Combat
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import chances, events, luck, rules, stats


class SageCombat(Combat):
    def begin_round(self, fight: Fight) -> None:
        """[book] Initiative is 2D + Quickness. [house] It is rolled each round."""
        scores = [fight.dice.dice(2) + stats.quickness(f) if f.is_up else 0 for f in fight.figures]
        fight.order_by(scores)
        if fight.watched:
            order = [(each.number, scores[fight.figures.index(each)]) for each in fight.order]
            fight.tell(events.InitiativeRolled(tuple(order)))

    def can_act(self, figure: Figure) -> bool:
        return not figure.modifiers.held and stats.has_strike(figure, for_melee=True)

    def soften(self, fight: Fight, victim: Figure, wound: i64) -> i64:
        return luck.cheated(fight, victim, luck.eased(fight, victim, wound))

    def status_at_zero(self) -> Status:
        return Status.DEAD

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        return chances.chance_to_hit(attacker, attack, target)

    def try_effect(self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure) -> bool:
        if attack.roll is AttackRoll.STATS:
            return rules.oppose(fight, user, attack, target)
        return rules.shoot(fight, user, attack, target)

    def mean_damage(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        return chances.chance_to_hit(user, attack, target) * chances.harm_of_hit(attack, target)

    def pay_to_stand(self, figure: Figure) -> bool:
        can_pay = stats.has_strike(figure, for_melee=False)
        if can_pay:
            stats.spend_strike(figure, in_melee=False)
        return can_pay
