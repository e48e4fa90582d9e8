"""Each foe's chance to hit each hero, by the rules that the fights are played with."""

from dataclasses import dataclass

from designer.engine.dice import SeededDice
from designer.engine.fight import Fight
from designer.engine.lineup import Lineup
from designer.engine.powers import Attacking
from designer.engine.tactics.preparing import one_of_each_kind


@dataclass(frozen=True)
class Hits:
    creature: str
    attack: str
    chances: list[float]  # one for each hero


def hit_chances(lineup: Lineup) -> list[Hits]:
    fight = Fight(lineup, SeededDice(0), {})
    figures = sorted(fight.figures, key=lambda figure: figure.number)
    heroes = [figure for figure in figures if figure.is_hero]
    found = []
    for foe in one_of_each_kind([figure for figure in figures if figure.side is fight.foes]):
        powers = [action.attack for action in foe.profile.actions if isinstance(action, Attacking)]
        for attack in foe.profile.attacks + powers:
            chances = [lineup.combat.chance_to_hit(fight, foe, attack, hero) for hero in heroes]
            found.append(Hits(foe.profile.name, attack.name, chances))
    return found
