"""The totals of many fights. All sums are whole, so the way they are split changes nothing."""

from mypy_extensions import i64, mypyc_attr

from designer.sim import saving, turns
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.spec import Allegiance, FightSpec
from designer.sim.state import FightState, Outcome, Status


class FigureTotals:
    def __init__(self, actions: int) -> None:
        self.downs: int = 0
        self.dealt: int = 0
        self.hp: int = 0  # HP and Luck are those left at the end, and are counted only for heroes
        self.luck: int = 0
        self.uses = [0] * actions

    def __getnewargs__(self) -> tuple[object, ...]:
        return (0,)


@mypyc_attr(serializable=True)
class Totals:
    def __init__(self, spec: FightSpec) -> None:
        heroes = [one for one in spec.figure_specs if one.allegiance is Allegiance.HERO]
        self.party_hp: int = sum([hero.profile.hp for hero in heroes])
        self.foes_hp: int = sum(
            [one.hp for one in spec.figure_specs if one.allegiance is Allegiance.FOE]
        )
        self.wounds_before: int = sum([hero.profile.hp - hero.hp for hero in heroes])
        self.is_deadly = spec.combat.status_at_zero() is Status.DEAD
        self.fights = 0
        self.wins = 0
        self.losses = 0
        self.rounds = 0
        self.wounds = 0  # of the heroes, at the end
        self.squared_wounds = 0
        self.foes_hp_left = 0
        self.by_heroes_down = [0] * (len(heroes) + 1)
        self.falls: dict[int, int] = {}  # on a map, how many heroes fell at each position
        everyone = spec.figure_specs + spec.summonable
        self.figures = [FigureTotals(len(one.profile.actions)) for one in everyone]

    def start_from(self, fight: Fight, start: FightState) -> None:
        """Takes the heroes' earlier wounds from the state that the fights are played on from."""
        heroes = [figure for figure in fight.by_number if figure.is_hero]
        self.wounds_before = sum([int(h.profile.hp - start.figures[h.number].hp) for h in heroes])

    def count(self, fight: Fight) -> None:
        wounds = down = 0
        for figure in fight.figures:
            own = self.figures[figure.counted_as]
            own.downs += figure.is_down
            own.dealt += int(figure.dealt)
            for slot in figure.all_slots:
                own.uses[slot.action.index] += slot.used
            if figure.is_hero:
                wounds += figure.wounds
                down += figure.is_down
                own.hp += int(figure.hp)
                if fight.on_map and figure.is_down:
                    self.falls[figure.position] = self.falls.get(figure.position, 0) + 1
                own.luck += int(figure.luck)
        self.count_foes(fight)
        self.count_party(fight.outcome, wounds, down)

    def count_foes(self, fight: Fight) -> int:
        """Counts the rounds and the HP that the foes have left, and returns that HP."""
        left: i64 = 0
        for foe in fight.foes.figures if fight.foes.awaited else fight.foes.standing:
            if not foe.spec.is_summoned and (foe.is_up or foe.status is Status.AWAITED):
                left += foe.hp
        self.foes_hp_left += int(left)
        self.rounds += int(fight.round)
        return int(left)

    def count_party(self, outcome: Outcome, wounds: int, down: int) -> None:
        self.fights += 1
        self.wins += outcome is Outcome.WIN
        self.losses += outcome is Outcome.LOSS
        self.wounds += wounds
        self.squared_wounds += wounds * wounds
        self.by_heroes_down[down] += 1

    def add(self, other: "Totals") -> None:
        self.fights += other.fights
        self.wins += other.wins
        self.losses += other.losses
        self.rounds += other.rounds
        self.wounds += other.wounds
        self.squared_wounds += other.squared_wounds
        self.foes_hp_left += other.foes_hp_left
        for position, count in other.falls.items():
            self.falls[position] = self.falls.get(position, 0) + count
        add_each(self.by_heroes_down, other.by_heroes_down)
        for own, theirs in zip(self.figures, other.figures, strict=True):
            own.downs += theirs.downs
            own.dealt += theirs.dealt
            own.hp += theirs.hp
            own.luck += theirs.luck
            add_each(own.uses, theirs.uses)


def play_fights(
    fight: Fight, seed: int, first: int, count: int, totals: Totals, start: FightState | None = None
) -> None:
    """Plays the fights with these numbers, from their beginning or from a saved state."""
    dice = SeededDice(seed)
    fight.dice = dice
    if start is not None:
        totals.start_from(fight, start)
    for number in range(first, first + count):
        dice.start_stream(number)
        if start is None:
            fight.reset()
        else:
            saving.load(fight, start)
        turns.play(fight)
        totals.count(fight)


def add_each(sums: list[int], more: list[int]) -> None:
    for index, number in enumerate(more):
        sums[index] += number
