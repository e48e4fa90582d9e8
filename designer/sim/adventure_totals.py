"""Many runs of an adventure, added up: as a whole, and step by step."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.sim.adventure import AdventureRun, AdventureSpec
from designer.sim.dice import SeededDice
from designer.sim.state import Outcome
from designer.sim.totals import Totals, add_each

PARTS: Final = 40  # the party's HP and Luck are counted in fortieths


@mypyc_attr(serializable=True)
class Levels:
    """A histogram of the share of the party's HP, or of its Luck, that runs had left."""

    def __init__(self, full: int) -> None:
        self.full = full
        self.runs = [0] * (PARTS + 1)
        self.total = 0
        self.squared_missing = 0  # for the sampling error

    def count(self, left: int) -> None:
        self.total += left
        self.squared_missing += (self.full - left) * (self.full - left)
        self.runs[
            min(PARTS, (2 * PARTS * left + self.full) // (2 * self.full)) if self.full else 0
        ] += 1

    def add(self, other: "Levels") -> None:
        self.total += other.total
        self.squared_missing += other.squared_missing
        add_each(self.runs, other.runs)


class AdventureTotals(Totals):
    """The totals of many runs, which `fights` counts.

    A step's totals count the runs that reached it. Its HP and Luck levels count all runs.
    """

    def __init__(self, spec: AdventureSpec) -> None:
        super().__init__(spec.party)
        luck = sum([int(hero.luck) for hero in spec.party.figure_specs])
        self.steps = [Totals(one.spec or spec.party) for one in spec.steps]
        self.hp = [Levels(self.party_hp) for _ in self.steps]
        self.luck = [Levels(luck) for _ in self.steps]
        pairs = zip(spec.steps, self.steps, strict=True)
        self._foes = [own.foes_hp if one.hazard is None else 0 for one, own in pairs]
        self.foes_hp = max(1, sum(self._foes))

    def play(self, adventure: AdventureRun, run: i64) -> None:
        outcome = Outcome.WIN
        adventure.reset()
        for index, step in enumerate(self.steps):
            if outcome is Outcome.WIN:
                outcome = adventure.take_step(index, run)
                self._count_step(adventure, index, step, outcome)
            else:
                self.foes_hp_left += self._foes[index]
            self.hp[index].count(_hp(adventure))
            self.luck[index].count(
                sum([int(hero.luck) for hero in adventure.heroes if not hero.is_dead])
            )
        down = sum([hero.has_been_down for hero in adventure.heroes])
        self.count_party(outcome, self.party_hp - _hp(adventure), down)
        for hero, own in zip(adventure.heroes, self.figures, strict=False):
            own.downs += hero.has_been_down
            own.hp += int(hero.hp)
            own.luck += int(hero.luck)

    def _count_step(
        self, adventure: AdventureRun, index: int, step: Totals, outcome: Outcome
    ) -> None:
        down = sum([hero.went_down for hero in adventure.heroes])
        step.count_party(outcome, self.party_hp - _hp(adventure), down)
        fight = adventure.fights[index]
        if fight is not None and adventure.steps[index].hazard is None:
            left = step.count_foes(fight)
            self.foes_hp_left += left
            self.rounds += fight.round

    def add(self, other: Totals) -> None:
        assert isinstance(other, AdventureTotals)
        super().add(other)
        for index, step in enumerate(self.steps):
            step.add(other.steps[index])
            self.hp[index].add(other.hp[index])
            self.luck[index].add(other.luck[index])


def play_runs(
    adventure: AdventureRun, seed: int, first: int, count: int, totals: AdventureTotals
) -> None:
    adventure.dice = SeededDice(seed)
    for run in range(first, first + count):
        totals.play(adventure, run)


def _hp(adventure: AdventureRun) -> int:
    hp: i64 = 0
    for hero in adventure.heroes:
        hp += hero.hp
    return int(hp)
