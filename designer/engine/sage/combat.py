"""A SAGE round, and Luck's last word on a wound."""

from mypy_extensions import i64

from designer.engine.fight import Fight
from designer.engine.figure import Figure, Status
from designer.engine.hooks import Combat
from designer.engine.profile import Attack
from designer.engine.sage import chances, events, stats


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
        """[book] A Luck point takes 1D off. [house] It is kept for a wound that would kill."""
        allowed = victim.luck > 0 and victim.luck_on_wounds < fight.options.luck_per_fight
        if wound < victim.hp or not allowed:
            return wound
        victim.luck -= 1
        victim.luck_on_wounds += 1
        eased = fight.dice.die(6)
        if fight.watched:
            fight.tell(events.LuckEased(victim.number, eased))
        return max(0, wound - eased)

    def status_at_zero(self) -> Status:
        return Status.DEAD

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: Attack, target: Figure
    ) -> float:
        return chances.chance_to_hit(attacker, attack, target)
