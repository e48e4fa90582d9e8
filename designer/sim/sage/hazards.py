"""[book] A SAGE hazard: the hero rolls 2D, a stat and a skill against a target number."""

from mypy_extensions import i64

from designer.games.terms import WhoRolls
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hazards import HazardRule
from designer.sim.sage import chances, stats
from designer.sim.sage.rolls import wound_of


class SageHazard(HazardRule):
    def __init__(
        self,
        who: WhoRolls,
        rolls: list[tuple[int | None, int]],
        target_number: i64,
        damage: Amount,
        past_armour: bool,
    ) -> None:
        super().__init__(who)
        self.rolls = rolls  # each hero's stat (None for Luck) and bonus dice
        self.target_number = target_number
        self.damage = damage
        self.past_armour = past_armour

    def aptitude(self, fight: Fight, hero: Figure) -> float:
        stat, dice = self._roll_of(hero)
        return chances.chance_to_reach(stat, dice, self.target_number)

    def roll_for(self, fight: Fight, hazard: Figure, hero: Figure) -> None:
        stat, dice = self._roll_of(hero)
        if stats.roll(fight, hero, stat, dice).value < self.target_number:
            armour: i64 = 0 if self.past_armour else hero.profile.armour
            fight.wound(hero, wound_of(fight.dice.roll(self.damage), 0, False, armour), hazard)

    def _roll_of(self, hero: Figure) -> tuple[int, int]:
        """[book] A test of Luck uses the points that the hero has left."""
        stat, dice = self.rolls[hero.number]
        return int(hero.luck) if stat is None else stat, dice
