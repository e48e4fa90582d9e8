"""One run of an adventure. Each hero carries its own wounds, Luck and uses from step to step."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from designer.games.terms import UsesPer
from designer.sim import turns
from designer.sim.dice import DiceSource, SeededDice, at_least
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hazards import HazardRule
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec, FigureSpec
from designer.sim.state import Outcome, Status

# Each fight of a run has its own stream of dice, so that adding a rest or a trap changes no fight.
_RUNS_PER_STREAM: Final[i64] = 1 << 20
_FIRST_HAZARD_STREAM: Final[i64] = 64
_FIRST_AID_STREAM: Final[i64] = 128


@mypyc_attr(serializable=True)
class StepSpec:
    """A fight, a hazard or a rest. A hazard's `spec` has the hazard as the party's only foe."""

    is_rest = False  # a step with no spec that is not a rest is passed over

    def __init__(
        self, spec: FightSpec | None, hazard: HazardRule | None, rest: i64, hurried: bool
    ) -> None:
        self.spec = spec
        self.hazard = hazard
        self.rest = rest  # as a percentage of full HP
        self.hurried = hurried
        self.plan: Plan = {}


@mypyc_attr(serializable=True)
class AdventureSpec:
    """All that the simulator needs to run an adventure. Each step's spec starts with the heroes."""

    def __init__(self, party: FightSpec, steps: list[StepSpec]) -> None:
        self.party = party
        self.steps = steps


class HeroState:
    """A hero between steps."""

    hp: i64 = 0
    luck: i64 = 0
    deaths_cheated: i64 = 0
    is_dead = False
    has_been_down = False
    went_down = False  # in the last step
    needs_first_aid = False  # hurt since a Healer last tried

    def __init__(self, spec: FigureSpec) -> None:
        self.spec = spec
        self.profile = spec.profile
        self.used = [0] * len(spec.profile.actions)
        self._carried_over = [a for a in spec.profile.actions if a.uses_per is not UsesPer.FIGHT]
        actions, traits = spec.profile.actions, spec.profile.traits
        self.heals_all = any(action.heals_between_fights() for action in actions)
        self.regenerates = any(trait.heals_between_fights() for trait in traits)

    def reset(self) -> None:
        self.hp, self.luck, self.deaths_cheated = (
            self.spec.hp,
            self.spec.luck,
            self.spec.deaths_cheated,
        )
        self.is_dead = self.has_been_down = self.went_down = self.needs_first_aid = False
        for action in self._carried_over:
            self.used[action.index] = self.spec.used[action.index] if self.spec.used else 0

    def enter(self, fight: Fight, figure: Figure) -> None:
        figure.hp, figure.luck, figure.deaths_cheated = self.hp, self.luck, self.deaths_cheated
        if self._carried_over:
            for slot in figure.all_slots:
                slot.used = self.used[slot.action.index]
        if self.is_dead:
            fight.take_out(figure, Status.DEAD)

    def leave(self, figure: Figure) -> None:
        """Takes over what a fight has left the hero with. Conditions end with the fight."""
        self.needs_first_aid = self.needs_first_aid or figure.hp < self.hp
        self.hp, self.luck, self.deaths_cheated = figure.hp, figure.luck, figure.deaths_cheated
        self.went_down = figure.is_down and not self.is_dead
        self.has_been_down = self.has_been_down or figure.is_down
        self.is_dead = figure.status is Status.DEAD
        if self._carried_over:
            for slot in figure.all_slots:
                if slot.action.uses_per is not UsesPer.FIGHT:
                    self.used[slot.action.index] = slot.used

    def begin_step(self) -> None:
        """[house] A hero who dropped stands with 1 HP. [book] The dead stay dead."""
        self.went_down = False
        if not self.is_dead:
            self.hp = at_least(1, self.hp)

    def heal(self, amount: i64) -> None:
        if not self.is_dead:
            self.hp = min(self.profile.hp, self.hp + amount)

    def rest(self, percent: i64) -> None:
        self.heal(regained_by_resting(self.profile.hp, percent))
        for action in self._carried_over:
            if action.uses_per is UsesPer.REST:
                self.used[action.index] = 0


class AdventureRun:
    def __init__(self, spec: AdventureSpec, dice: DiceSource) -> None:
        self.spec = spec
        self.steps = spec.steps
        self.dice = dice
        self.heroes = [HeroState(hero) for hero in spec.party.figure_specs]
        self.fights = [
            None if step.spec is None else Fight(step.spec, dice, step.plan) for step in self.steps
        ]
        self._streams = _streams(self.steps)
        self._first_aid_streams = [
            int(_FIRST_AID_STREAM) + sum([step.spec is not None for step in self.steps[:index]])
            for index in range(len(self.steps))
        ]

    def reset(self) -> None:
        for hero in self.heroes:
            hero.reset()

    def take_step(self, index: i64, run: i64) -> Outcome:
        """Plays one step of a run. Any outcome but a win ends the adventure."""
        hazard, fight = self.steps[index].hazard, self.arrive_at(index, run)
        if fight is None:
            return Outcome.WIN
        if hazard is None:
            turns.play(fight)
        else:
            hazard.spring(fight)
            fight.outcome = Outcome.WIN if fight.heroes_up else Outcome.LOSS
        for hero, figure in zip(self.heroes, fight.by_number):  # noqa: B905 (slow when compiled)
            hero.leave(figure)
        return fight.outcome

    def arrive_at(self, index: i64, run: i64) -> Fight | None:
        """Lets the party heal and rest, and returns the step's fight, ready to be played."""
        step, fight = self.steps[index], self.fights[index]
        for hero in self.heroes:
            hero.begin_step()
        if not step.hurried:
            self._heal_fully()
            self._give_first_aid(self._dice_for(run, self._first_aid_streams[index]))
        if step.is_rest:
            for hero in self.heroes:
                hero.rest(step.rest)
        if fight is not None:
            fight.dice = self._dice_for(run, self._streams[index])
            fight.reset()
            for hero, figure in zip(self.heroes, fight.by_number):  # noqa: B905
                hero.enter(fight, figure)
        return fight

    def _dice_for(self, run: i64, stream: i64) -> DiceSource:
        dice = self.dice
        if isinstance(dice, SeededDice):
            dice.start_stream(run + stream * _RUNS_PER_STREAM)
        return dice

    def _heal_fully(self) -> None:
        """[house] Heal and regeneration have no limit, so with time they restore every point."""
        has_caster = any(hero.heals_all and not hero.is_dead for hero in self.heroes)
        for hero in self.heroes:
            if has_caster or hero.regenerates:
                hero.heal(hero.profile.hp)

    def _give_first_aid(self, dice: DiceSource) -> None:
        """[house] Each Healer has one try on each hero who was hurt since the last tries."""
        for hero in self.heroes:
            if hero.needs_first_aid and not hero.is_dead:
                hero.needs_first_aid = False
                for friend in self.heroes:
                    if not friend.is_dead and hero.hp < hero.profile.hp:
                        for action in friend.profile.actions:
                            hero.heal(action.first_aid(dice))


def _streams(steps: list[StepSpec]) -> list[int]:
    streams: list[int] = []
    fights, hazards = 0, int(_FIRST_HAZARD_STREAM)
    for step in steps:
        streams.append(fights if step.hazard is None else hazards)
        fights += step.spec is not None and step.hazard is None
        hazards += step.hazard is not None
    return streams


def regained_by_resting(full_hp: i64, percent: i64) -> i64:
    """[house] A rest restores a percentage of full HP, rounded down."""
    return full_hp * percent // 100
