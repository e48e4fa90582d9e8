"""Each foe's chance to hit each hero, by the rules that the fights are played with."""

from dataclasses import dataclass

from designer.sim.ai.preparing import one_of_each_kind
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ActionKind
from designer.sim.profile import AttackRoll
from designer.sim.spec import FightSpec


@dataclass(frozen=True)
class Hits:
    """The chances that one of a creature's attacks hits."""

    creature: str
    attack: str
    chances: list[float]  # one for each hero


def hit_chances(spec: FightSpec) -> list[Hits]:
    fight = Fight(spec, SeededDice(0), {})
    figures = sorted(fight.cast, key=lambda figure: figure.number)
    heroes = [figure for figure in figures if figure.is_hero]
    rows = []
    for foe in one_of_each_kind([figure for figure in figures if figure.side is fight.foes]):
        powers = [
            attack
            for action in foe.profile.actions
            for attack in action.attacks
            if attack.roll is not AttackRoll.SURE or action.source is ActionKind.SPELL
        ]
        listed = [attack for attack in foe.profile.attacks if not attack.is_last_resort]
        for attack in (listed or foe.profile.attacks) + powers:
            chances = [spec.combat.chance_to_hit(fight, foe, attack, hero) for hero in heroes]
            rows.append(Hits(_name(foe, figures), attack.name, chances))
    return [hits for index, hits in enumerate(rows) if hits not in rows[:index]]


def _name(foe: Figure, figures: list[Figure]) -> str:
    """Two kinds of one name, such as goblins of two levels, are told apart by their HP."""
    namesakes = {each.profile.hp for each in figures if each.profile.name == foe.profile.name}
    return f"{foe.profile.name} ({foe.profile.hp})" if len(namesakes) > 1 else foe.profile.name
