"""One run of an adventure. Each hero carries its own wounds, Luck and uses from step to step."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.games.terms import UsesPer
from designer.sim.bounds import at_least
from designer.sim.dice import DiceSource, SeededDice
from designer.sim.fight import Fight, Outcome
from designer.sim.figure import Figure, Status
from designer.sim.hazards import HazardRule
from designer.sim.plan import Plan
from designer.sim.powers import Regeneration
from designer.sim.sage.skills import Healer
from designer.sim.sage.spells import Heal
from designer.sim.spec import FightSpec, FigureSpec

# Each fight of a run has dice of its own, so that a rest or a trap changes none of them.
_A_STREAM: Final[i64] = 1 << 20
_FIRST_HAZARD: Final[i64] = 64
_FIRST_AID: Final[i64] = 128


@mypyc_attr(serializable=True)
class Stage:
    """A fight; a hazard, whose lineup is the party against it; or, with no lineup, a rest."""

    is_rest = False  # a step that is passed over has no lineup either

    def __init__(
        self, spec: FightSpec | None, hazard: HazardRule | None, rest: i64, hurried: bool
    ) -> None:
        self.spec = spec
        self.hazard = hazard
        self.rest = rest  # in hundredths of full HP
        self.hurried = hurried
        self.plan: Plan = {}


@mypyc_attr(serializable=True)
class AdventureSpec:
    """All that a worker is sent of an adventure. Every lineup starts with the same heroes."""

    def __init__(self, party: FightSpec, stages: list[Stage]) -> None:
        self.party = party
        self.stages = stages


class HeroState:
    """A hero between steps."""

    hp: i64 = 0
    luck: i64 = 0
    deaths_cheated: i64 = 0
    is_dead = False
    has_been_down = False
    went_down = False  # in the last step
    needs_first_aid = False  # hurt since a Healer last tried

    def __init__(self, entrant: FigureSpec) -> None:
        self.entrant = entrant
        self.profile = entrant.profile
        self.used = [0] * len(entrant.profile.actions)
        self._lasting = [a for a in entrant.profile.actions if a.uses_per is not UsesPer.FIGHT]
        actions, traits = entrant.profile.actions, entrant.profile.traits
        self.casts_heal = any(isinstance(a, Heal) and a.amount.highest > 0 for a in actions)
        self.regenerates = any(isinstance(t, Regeneration) and t.amount.highest > 0 for t in traits)
        self.healer = next((a for a in actions if isinstance(a, Healer)), None)

    def set_out(self) -> None:
        self.hp, self.luck, self.deaths_cheated = self.entrant.hp, self.entrant.luck, 0
        self.is_dead = self.has_been_down = self.went_down = self.needs_first_aid = False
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
        self.needs_first_aid = self.needs_first_aid or figure.hp < self.hp
        self.hp, self.luck, self.deaths_cheated = figure.hp, figure.luck, figure.deaths_cheated
        self.went_down = figure.is_down and not self.is_dead
        self.has_been_down = self.has_been_down or figure.is_down
        self.is_dead = figure.status is Status.DEAD
        if self._lasting:
            for slot in figure.slots + figure.reactions:
                if slot.action.uses_per is not UsesPer.FIGHT:
                    self.used[slot.action.index] = slot.used

    def go_on(self) -> None:
        """[house] One who dropped stands with 1 HP. [book] The dead stay dead."""
        self.went_down = False
        if not self.is_dead:
            self.hp = at_least(1, self.hp)

    def heal(self, amount: i64) -> None:
        if not self.is_dead:
            self.hp = min(self.profile.hp, self.hp + amount)

    def rest(self, hundredths: i64) -> None:
        """[house] Rounded down."""
        self.heal(self.profile.hp * hundredths // 100)
        for action in self._lasting:
            if action.uses_per is UsesPer.REST:
                self.used[action.index] = 0


class AdventureRun:
    def __init__(self, spec: AdventureSpec, dice: DiceSource) -> None:
        self.spec = spec
        self.stages = spec.stages
        self.dice = dice
        self.heroes = [HeroState(entrant) for entrant in spec.party.figure_specs]
        self.fights = [
            None if stage.spec is None else Fight(stage.spec, dice, stage.plan)
            for stage in self.stages
        ]
        self._seats = [[] if each is None else _heroes_of(each) for each in self.fights]
        self._streams = _streams(self.stages)
        self._first_aid_streams = [
            int(_FIRST_AID) + sum([stage.spec is not None for stage in self.stages[:at]])
            for at in range(len(self.stages))
        ]

    def set_out(self) -> None:
        for hero in self.heroes:
            hero.set_out()

    def take_step(self, at: i64, run: i64) -> Outcome:
        """A lost or drawn fight ends the adventure."""
        stage, fight = self.stages[at], self.fights[at]
        for hero in self.heroes:
            hero.go_on()
        if not stage.hurried:
            self._mend()
            self._give_first_aid(self._dice_for(run, self._first_aid_streams[at]))
        if stage.is_rest:
            for hero in self.heroes:
                hero.rest(stage.rest)
        if fight is None:
            return Outcome.WIN
        fight.dice = self._dice_for(run, self._streams[at])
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

    def _dice_for(self, run: i64, stream: i64) -> DiceSource:
        dice = self.dice
        if isinstance(dice, SeededDice):
            dice.turn_to(run + stream * _A_STREAM)
        return dice

    def _mend(self) -> None:
        """[house] Heal and regeneration have no limit, so with time they restore every point."""
        has_caster = any(hero.casts_heal and not hero.is_dead for hero in self.heroes)
        for hero in self.heroes:
            if has_caster or hero.regenerates:
                hero.heal(hero.profile.hp)

    def _give_first_aid(self, dice: DiceSource) -> None:
        """[house] Each Healer has one try on each hero who was hurt since the last tries."""
        for hero in self.heroes:
            if hero.needs_first_aid and not hero.is_dead:
                hero.needs_first_aid = False
                for friend in self.heroes:
                    healer = friend.healer
                    if healer is not None and not friend.is_dead and hero.hp < hero.profile.hp:
                        hero.heal(healer.first_aid(dice))


def _heroes_of(fight: Fight) -> list[Figure]:
    heroes = {int(figure.number): figure for figure in fight.figures if figure.is_hero}
    return [heroes[number] for number in range(len(heroes))]


def _streams(stages: list[Stage]) -> list[int]:
    streams: list[int] = []
    fights, hazards = 0, int(_FIRST_HAZARD)
    for stage in stages:
        streams.append(fights if stage.hazard is None else hazards)
        fights += stage.spec is not None and stage.hazard is None
        hazards += stage.hazard is not None
    return streams
