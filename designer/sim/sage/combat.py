"""SAGE's answers to what the shared rules ask, and its initiative."""

from mypy_extensions import i64

from designer.sim.dice import RollFor
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Action, ActionKind, Combat, Refusal
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import attacks, chances, circle, events, luck, running, stats, strikes
from designer.sim.state import Status


class SageCombat(Combat):
    def settle_initiative(self, fight: Fight) -> None:
        """[book] Initiative is 2D + Quickness. [house] It is rolled each round."""
        fight.announce(None, RollFor.AMOUNT)
        for figure in fight.figures:
            if figure.is_up:
                figure.initiative = fight.dice.d6(2) + stats.quickness(figure)
        fight.order_by_initiative()
        if fight.recording:
            order = [(figure.number, figure.initiative) for figure in fight.order]
            fight.emit(events.InitiativeRolled(tuple(order)))

    def rolls_initiative(self) -> bool:
        return True

    def can_act(self, figure: Figure) -> bool:
        return not figure.modifiers.held and strikes.has_one(figure, for_melee=True)

    def free_move(self, figure: Figure) -> i64:
        return min(running.sure_run(figure), running.longest_run(figure))

    def max_move(self, figure: Figure) -> i64:
        return running.longest_run(figure)

    def roll_move(self, fight: Fight, figure: Figure, squares: i64) -> i64:
        return running.roll_run(fight, figure, squares)

    def pay_for_move(self, figure: Figure, squares: i64) -> None:
        running.pay_for_run(figure)

    def pay_to_stand(self, figure: Figure) -> bool:
        can_pay = strikes.left(figure) > 0
        if can_pay:
            strikes.spend_one(figure)
        return can_pay

    def check_attack(self, fight: Fight, figure: Figure, attack: AttackProfile) -> Refusal | None:
        if figure.modifiers.held:
            return Refusal.HELD
        if not strikes.can_make(figure, attack):
            return Refusal.NO_ATTACK_LEFT
        return Refusal.NO_ROOM if attacks.needs_room(attack) and fight.is_engaged(figure) else None

    def attack(self, fight: Fight, figure: Figure, attack: AttackProfile, target: Figure) -> None:
        """[house] An attacker whom a Protective Circle stops does nothing more in its turn."""
        strikes.spend_on(figure, attack)
        if attack.reach == 0 and not circle.gets_through(fight, figure, target):
            figure.is_done = True
        elif attack.roll is AttackRoll.EXCHANGE:
            attacks.exchange(fight, figure, attack, target)
        elif attack.roll is AttackRoll.CONTEST:
            attacks.contest(fight, figure, attack, target)
        else:
            attacks.shoot(fight, figure, attack, target)

    def check_action(self, figure: Figure, action: Action) -> Refusal | None:
        """[house] A turn allows one spell, one skill, one prayer and one potion."""
        if figure.modifiers.held:
            return Refusal.HELD
        can_pay = action.source is ActionKind.ABILITY or strikes.left(figure) > 0
        is_first = figure.kinds_used & action.source_bit == 0
        return None if can_pay and is_first else Refusal.NO_ACTION_LEFT

    def pay_for_action(self, figure: Figure, action: Action) -> None:
        """[house] An ability needs no strike, but it spends all that are left and ends the turn."""
        figure.kinds_used |= action.source_bit
        if action.source is ActionKind.ABILITY:
            strikes.spend_all(figure)
            figure.is_done = True
        else:
            strikes.spend_one(figure)

    def roll_effect(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> bool:
        if attack.roll is AttackRoll.STATS:
            return attacks.oppose(fight, user, attack, target)
        return attacks.shoot(fight, user, attack, target)

    def reduce_wound(self, fight: Fight, victim: Figure, wound: i64) -> i64:
        return luck.after_cheat_death(fight, victim, luck.after_luck(fight, victim, wound))

    def status_at_zero(self) -> Status:
        return Status.DEAD

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        return chances.chance_to_hit(attacker, attack, target)

    def mean_damage(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        return chances.chance_to_hit(user, attack, target) * chances.harm_of_hit(attack, target)
