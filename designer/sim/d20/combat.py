"""The d20 game's answers to what the shared rules ask, and its initiative."""

from mypy_extensions import i64

from designer.sim.d20 import attacks, chances, turn
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Action, Combat, Refusal
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.state import Status


class D20Combat(Combat):
    def settle_initiative(self, fight: Fight) -> None:
        """[book] The highest Init goes first, and it is not rolled. The party wins ties."""
        if fight.round == 1 or fight.has_newcomers:
            for figure in fight.figures:
                figure.initiative = 2 * figure.profile.initiative + figure.side.is_party
            fight.order_by_initiative()

    def free_move(self, figure: Figure) -> i64:
        return turn.free_move(figure)

    def max_move(self, figure: Figure) -> i64:
        return turn.moves_left(figure) * turn.speed(figure)

    def pay_for_move(self, figure: Figure, squares: i64) -> None:
        turn.spend_moves(figure, squares)

    def pay_to_stand(self, figure: Figure) -> bool:
        figure.moves_spent += 1
        return True

    def check_attack(self, fight: Fight, figure: Figure, attack: AttackProfile) -> Refusal | None:
        """[house] A shot may be made while in melee."""
        return None if turn.has_attack(figure, attack) else Refusal.NO_ATTACK_LEFT

    def attack(self, fight: Fight, figure: Figure, attack: AttackProfile, target: Figure) -> None:
        turn.spend_attack(figure, attack)
        attacks.make_attack(fight, figure, attack, target)

    def check_action(self, figure: Figure, action: Action) -> Refusal | None:
        return None if turn.has_action(figure) else Refusal.NO_ACTION_LEFT

    def pay_for_action(self, figure: Figure, action: Action) -> None:
        figure.is_done = True

    def roll_effect(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> bool:
        if attack.roll is not AttackRoll.SURE:
            return attacks.make_attack(fight, user, attack, target)
        target.note_shot(user)
        if attack.deals_damage:
            attacks.deal_damage(fight, user, attack, target, False, 0)
        return True

    def status_at_zero(self) -> Status:
        return Status.DROPPED

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        if attack.roll is AttackRoll.SURE:
            return 1.0
        return chances.chance_to_hit(attacker.profile, attack, target.profile, fight.options)

    def mean_damage(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        if not attack.deals_damage:
            return 0.0
        if attack.roll is AttackRoll.SURE:
            return max(1.0, attack.damage.mean)
        return chances.mean_damage(user.profile, attack, target.profile, fight.options)
