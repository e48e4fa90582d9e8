"""A trap, a lock or a climb. It is played as a fight's only foe, so that it hurts as foes do."""

from mypy_extensions import mypyc_attr

from designer.games.terms import WhoRolls
from designer.sim.fight import Fight
from designer.sim.figure import Figure


@mypyc_attr(serializable=True)
class HazardRule:
    """Each game's `hazards.py` says how a hazard is rolled."""

    def __init__(self, who: WhoRolls) -> None:
        self.who = who

    def aptitude(self, fight: Fight, hero: Figure) -> float:
        """A number that is highest for the hero who is most likely to come through unhurt."""
        raise NotImplementedError

    def roll_for(self, fight: Fight, hazard: Figure, hero: Figure) -> None:
        raise NotImplementedError

    def spring(self, fight: Fight) -> None:
        heroes = [hero for hero in fight.by_number if hero.is_hero and hero.is_up]
        if self.who is WhoRolls.ONE:
            heroes = [heroes[fight.dice.pick(len(heroes))]]
        elif self.who is WhoRolls.BEST:
            aptitudes = [self.aptitude(fight, hero) for hero in heroes]
            heroes = [heroes[aptitudes.index(max(aptitudes))]]
        for hero in heroes:
            if hero.is_up:
                self.roll_for(fight, fight.foes.figures[0], hero)
