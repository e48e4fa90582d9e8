"""A trap, a lock or a climb. It is sprung as a fight's one foe, so that it hurts as a foe would."""

from mypy_extensions import i64, mypyc_attr

from designer.games.terms import WhoRolls
from designer.sim.d20 import rules as d20
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.profile import AttackProfile
from designer.sim.sage import chances, stats
from designer.sim.sage.rolls import wound_of


@mypyc_attr(serializable=True)
class HazardRule:
    def __init__(self, who: WhoRolls) -> None:
        self.who = who

    def aptitude(self, fight: Fight, hero: Figure) -> float:
        """The best at it has the most."""
        raise NotImplementedError

    def test(self, fight: Fight, hazard: Figure, hero: Figure) -> None:
        raise NotImplementedError

    def spring(self, fight: Fight) -> None:
        heroes = sorted([hero for hero in fight.party.standing if hero.is_hero], key=_number)
        if self.who is WhoRolls.ONE:
            heroes = [heroes[fight.dice.lot(len(heroes))]]
        elif self.who is WhoRolls.BEST:
            aptitudes = [self.aptitude(fight, hero) for hero in heroes]
            heroes = [heroes[aptitudes.index(max(aptitudes))]]
        for hero in heroes:
            if hero.is_up:
                self.test(fight, fight.foes.figures[0], hero)


class D20Hazard(HazardRule):
    """[house] An attack roll."""

    def __init__(self, who: WhoRolls, attack: AttackProfile) -> None:
        super().__init__(who)
        self.attack = attack

    def aptitude(self, fight: Fight, hero: Figure) -> float:
        return -float(d20.gap_of(0, self.attack, hero.profile, fight.options))

    def test(self, fight: Fight, hazard: Figure, hero: Figure) -> None:
        d20.make_attack(fight, hazard, self.attack, hero)


class SageHazard(HazardRule):
    """[book] 2D + a stat, with its skill, against a number."""

    def __init__(
        self,
        who: WhoRolls,
        rolls: list[tuple[int | None, int]],
        needs: i64,
        damage: Amount,
        past_armour: bool,
    ) -> None:
        super().__init__(who)
        self.rolls = rolls  # each hero's stat (None for Luck) and bonus dice
        self.needs = needs
        self.damage = damage
        self.past_armour = past_armour

    def aptitude(self, fight: Fight, hero: Figure) -> float:
        stat, dice = self._roll_of(hero)
        return chances.chance_to_reach(stat, dice, self.needs)

    def test(self, fight: Fight, hazard: Figure, hero: Figure) -> None:
        stat, dice = self._roll_of(hero)
        if stats.roll(fight, hero, stat, dice).value < self.needs:
            armour: i64 = 0 if self.past_armour else hero.profile.armour
            fight.wound(hero, wound_of(fight.dice.roll(self.damage), 0, False, armour), hazard)

    def _roll_of(self, hero: Figure) -> tuple[int, int]:
        """[book] A test of Luck uses the points that the hero has left."""
        stat, dice = self.rolls[hero.number]
        return int(hero.luck) if stat is None else stat, dice


def _number(hero: Figure) -> int:
    return int(hero.number)
