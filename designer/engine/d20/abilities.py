"""[house] The d20 abilities that are rolled like an attack, against each of their targets."""

from typing import ClassVar

from mypy_extensions import i64

from designer.engine.d20 import chances, rules
from designer.engine.fight import Fight
from designer.engine.figure import Figure, Modifiers
from designer.engine.hooks import Condition, Source
from designer.engine.powers import Attacking
from designer.engine.profile import Attack
from designer.engine.tactics.weighing import worth_of_saving


class Blast(Attacking):
    def work_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        rules.make_attack(fight, user, self.attack, foe)

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        return chances.mean_damage(user.profile, self.attack, foe.profile, fight.options)


class Stunned(Condition):
    label: ClassVar[str] = "stunned"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.loses_turn = True

    def on_turn(self, fight: Fight, figure: Figure) -> None:
        self.count_down(fight, figure)


class Stun(Attacking):
    """Costs its victims turns. It is worth the damage that they would have done in them."""

    def __init__(self, attack: Attack, targets: i64, turns: i64) -> None:
        super().__init__(attack, Source.ABILITY, targets)
        self.turns = turns

    def work_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        face, gap = rules.roll_to_hit(fight, user, self.attack, foe)
        if rules.hits(face, gap, user.profile):
            fight.give_condition(foe, Stunned(self.turns))

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        return True

    def seeks_danger(self) -> bool:
        return True

    def worth_against(self, user: Figure, foe: Figure) -> float:
        return 0.0 if foe.modifiers.loses_turn else foe.danger * float(self.turns)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        chance = chances.chance_to_hit(user.profile, self.attack, target.profile, fight.options)
        return worth_of_saving(user.side, chance * super().worth(fight, user, target))
