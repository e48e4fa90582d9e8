"""[house] A d20 hazard, which makes an attack roll."""

from designer.games.terms import WhoRolls
from designer.sim.d20 import attacks
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hazards import HazardRule
from designer.sim.profile import AttackProfile


class D20Hazard(HazardRule):
    def __init__(self, who: WhoRolls, attack: AttackProfile) -> None:
        super().__init__(who)
        self.attack = attack

    def aptitude(self, fight: Fight, hero: Figure) -> float:
        return -float(attacks.margin_of(0, self.attack, hero.profile, fight.options))

    def roll_for(self, fight: Fight, hazard: Figure, hero: Figure) -> None:
        attacks.make_attack(fight, hazard, self.attack, hero)
