"""One run of an adventure. Each hero carries its own wounds, Luck and uses from step to step."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.engine.bounds import at_least
from designer.engine.dice import DiceSource, SeededDice
from designer.engine.fight import Fight, Outcome
from designer.engine.figure import Figure, Status
from designer.engine.hazards import Hazard
from designer.engine.lineup import Entrant, Lineup
from designer.engine.plan import Plan
from designer.games.terms import UsesPer

# Each fight of a run has dice of its own, so that a rest or a trap changes none of them.
_A_STREAM: Final[i64] = 1 << 20
_FIRST_HAZARD: Final[i64] = 64


@mypyc_attr(serializable=True)
class Stage:
    """A fight; a hazard, whose lineup is the party against it; or, with no lineup, a rest."""

    is_rest = False  # a step that is passed over has no lineup either

    def __init__(
        self, lineup: Lineup | None, hazard: Hazard | None, rest: i64, hurried: bool
    ) -> None:
        self.lineup = lineup
        self.hazard = hazard
        self.rest = rest  # in hundredths of full HP
        self.hurried = hurried
        self.plan: Plan = {}


@mypyc_attr(serializable=True)
class Itinerary:
    """All that a worker is sent of an adventure. Every lineup starts with the same heroes."""

    def __init__(self, party: Lineup, stages: list[Stage]) -> None:
        self.party = party
        self.stages = stages


class Traveller:
    """A hero between steps."""

    hp: i64 = 0
    luck: i64 = 0
    deaths_cheated: i64 = 0
    is_dead = False
    has_been_down = False
    went_down = False  # in the last step

    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.profile = entrant.profile
        self.used = [0] * len(entrant.profile.actions)
        self._lasting = [a for a in entrant.profile.actions if a.uses_per is not UsesPer.FIGHT]

    def set_out(self) -> None:
        self.hp, self.luck, self.deaths_cheated = self.entrant.hp, self.entrant.luck, 0
        self.is_dead = self.has_been_down = self.went_down = False
        for action in self._lasting:
            self.used[action.index] = 0

    def enter(self, fight: Fight, figure: Figure) -> None:
        figure.hp, figure.luck, figure.deaths_cheated = self.hp, self.luck, self.deaths_cheated
        if self._lasting:
            for slot in figure.slots + figure.reactions:
                slot.used = self.used[slot.action.index]
        if self.is_dead:
            fight.take_out(figure, Status.DEAD)

    def leave(self, figure: Figure) -> None:
        """Conditions end with the fight."""
        self.hp, self.luck, self.deaths_cheated = figure.hp, figure.luck, figure.deaths_cheated
        self.went_down = figure.is_down and not self.is_dead
        self.has_been_down = self.has_been_down or figure.is_down
        self.is_dead = figure.status is Status.DEAD
        if self._lasting:
            for slot in figure.slots + figure.reactions:
                if slot.action.uses_per is not UsesPer.FIGHT:
                    self.used[slot.action.index] = slot.used

    def go_on(self, is_mended: bool) -> None:
        """[house] One who dropped stands with 1 HP. [book] The dead stay dead."""
        self.went_down = False
        if not self.is_dead:
            self.hp = self.profile.hp if is_mended else at_least(1, self.hp)

    def rest(self, hundredths: i64) -> None:
        """[house] Rounded down."""
        if not self.is_dead:
            self.hp = min(self.profile.hp, self.hp + self.profile.hp * hundredths // 100)
            for action in self._lasting:
                if action.uses_per is UsesPer.REST:
                    self.used[action.index] = 0


class Evening:
    def __init__(self, itinerary: Itinerary, dice: DiceSource) -> None:
        self.itinerary = itinerary
        self.stages = itinerary.stages
        self.dice = dice
        self.heroes = [Traveller(entrant) for entrant in itinerary.party.entrants]
        self.fights = [
            None if stage.lineup is None else Fight(stage.lineup, dice, stage.plan)
            for stage in self.stages
        ]
        self._seats = [[] if each is None else _heroes_of(each) for each in self.fights]
        self._streams = _streams(self.stages)

    def set_out(self) -> None:
        for hero in self.heroes:
            hero.set_out()

    def take_step(self, at: i64, run: i64) -> Outcome:
        """A lost or drawn fight ends the adventure."""
        stage, fight = self.stages[at], self.fights[at]
        is_mended = not stage.hurried and self._has_healer()
        for hero in self.heroes:
            hero.go_on(is_mended)
            if stage.is_rest:
                hero.rest(stage.rest)
        if fight is None:
            return Outcome.WIN
        dice = self.dice
        if isinstance(dice, SeededDice):
            dice.turn_to(run + self._streams[at] * _A_STREAM)
        fight.dice = dice
        fight.reset()
        for hero, figure in zip(self.heroes, self._seats[at]):  # noqa: B905 (slow when compiled)
            hero.enter(fight, figure)
        if stage.hazard is None:
            fight.play()
        else:
            stage.hazard.spring(fight)
            fight.outcome = Outcome.WIN if fight.heroes_up else Outcome.LOSS
        for hero, figure in zip(self.heroes, self._seats[at]):  # noqa: B905
            hero.leave(figure)
        return fight.outcome

    def _has_healer(self) -> bool:
        """[book] Heal can be cast any number of times."""
        return any(hero.profile.mends_between and not hero.is_dead for hero in self.heroes)


def _heroes_of(fight: Fight) -> list[Figure]:
    heroes = {int(figure.number): figure for figure in fight.figures if figure.is_hero}
    return [heroes[number] for number in range(len(heroes))]


def _streams(stages: list[Stage]) -> list[int]:
    streams: list[int] = []
    fights, hazards = 0, int(_FIRST_HAZARD)
    for stage in stages:
        streams.append(fights if stage.hazard is None else hazards)
        fights += stage.lineup is not None and stage.hazard is None
        hazards += stage.hazard is not None
    return streams
