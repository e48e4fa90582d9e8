"""One fight: its state, its steps, and the only ways in which a figure is hurt, healed or moved."""

import pickle
from enum import Enum, auto
from typing import Final

from mypy_extensions import i64

from designer.engine import events
from designer.engine.dice import Amount, DiceSource
from designer.engine.figure import Figure, Side, Slot, Status
from designer.engine.hooks import Condition
from designer.engine.lineup import Entrant, Lineup, Role
from designer.engine.plan import Plan

MOST_ROUNDS: Final = 100  # [house]
_LOTS: Final = 1 << 13
_SEATS: Final = 256  # more than a fight has figures


class Outcome(Enum):
    GOING = auto()
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


class Fight:
    """All of its state is here and in its figures, so it can be copied or pickled between steps."""

    round: i64 = 0
    turn: i64 = 0  # the place in the order of the figure that acts next
    heroes_up: i64 = 0
    sides_have_met = False

    def __init__(self, lineup: Lineup, dice: DiceSource, plan: Plan, watched: bool = False) -> None:
        party = Side(True, 0, lineup.options.party_prefers)
        foes = Side(False, lineup.distance, lineup.options.foes_prefer)
        party.foes, foes.foes = foes, party
        self.lineup = lineup
        self.combat = lineup.combat
        self.tactics = lineup.tactics
        self.options = lineup.options
        self.is_spread = lineup.distance > 0
        self.dice = dice
        self.party = party
        self.foes = foes
        self.figures = _figures(lineup, party, foes)
        self.outcome = Outcome.GOING
        self.order: list[Figure] = []
        self.watched = watched
        self.events: list[events.Event] = []
        self.tactics.prepare(self, plan)
        self.reset()

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.lineup,
            self.dice,
            {},
        )

    def reset(self) -> None:
        """Back to before the first round, which is far quicker than making another."""
        self.round = 0
        self.turn = len(self.order)
        self.outcome = Outcome.GOING
        self.heroes_up = 0
        self.sides_have_met = not self.is_spread
        self.party.reset()
        self.foes.reset()
        for figure in self.figures:
            figure.reset()
            self.heroes_up += figure.is_hero

    def copy(self) -> "Fight":
        """One that goes on by itself, with its own copy of the dice."""
        other: Fight = pickle.loads(pickle.dumps(self))
        return other

    def play(self) -> None:
        while self.outcome is Outcome.GOING:
            self.step()

    def step(self) -> Figure:
        """Plays one turn, with the start or the end of its round, and gives whose it was."""
        if self.turn == len(self.order):
            self._begin_round()
        figure = self.order[self.turn]
        self._play_turn(figure)
        self.turn += 1
        self._pass_over_those_out()
        self._judge()
        if self.turn == len(self.order) and self.outcome is Outcome.GOING:
            self._end_round()
        return figure

    def tell(self, event: events.Event) -> None:
        """Ask `watched` first, so that no event is made in vain."""
        self.events.append(event)

    def order_by(self, initiatives: list[int]) -> None:
        """Those who are up, highest first. There is one for each figure. [house] Ties go by lot."""
        # As single numbers, which sort far faster than figures with a key.
        keys = [
            (initiatives[seat] * _LOTS + self.dice.lot(_LOTS)) * -_SEATS + seat
            for seat, figure in enumerate(self.figures)
            if figure.is_up
        ]
        keys.sort()
        self.order = [self.figures[key % _SEATS] for key in keys]

    def roll(self, amount: Amount) -> i64:
        """The amount of a power, which is never below 0."""
        total = max(0, self.dice.roll(amount))
        if self.watched and amount.count:
            self.tell(events.Rolled(amount.dice, total))
        return total

    def use(self, user: Figure, slot: Slot, target: Figure) -> None:
        """[house] A cooldown is the rounds between two uses."""
        slot.used += 1
        slot.ready_in_round = self.round + 1 + slot.action.cooldown
        if self.watched:
            self.tell(events.Used(user.number, slot.action.name, target.number))
        slot.action.use(self, user, target)

    def wound(self, victim: Figure, amount: i64, by: Figure) -> None:
        if amount > 0:
            self._take_hp(victim, min(victim.hp, self.combat.soften(self, victim, amount)), by)

    def destroy(self, victim: Figure, by: Figure) -> None:
        """Outright, where Luck cannot help."""
        self._take_hp(victim, victim.hp, by)

    def _take_hp(self, victim: Figure, lost: i64, by: Figure) -> None:
        victim.hp -= lost
        by.dealt += lost
        if self.watched:
            self.tell(events.Wounded(victim.number, lost, victim.hp))
        if victim.hp == 0:
            self.take_out(victim, self.combat.status_at_zero())

    def heal(self, figure: Figure, amount: i64) -> None:
        """[house] Up to full HP, and never from 0."""
        if figure.hp > 0:
            gained = min(amount, figure.wounds)
            figure.hp += gained
            if self.watched:
                self.tell(events.Healed(figure.number, gained, figure.hp))

    def take_out(self, figure: Figure, status: Status) -> None:
        figure.side.standing.remove(figure)
        self.heroes_up -= figure.is_hero
        self._set_status(figure, status)
        if figure.has_held:
            for foe in figure.side.foes.figures:
                for condition in foe.conditions.copy():
                    if not foe.is_down and condition.ends_with(figure):
                        self.end_condition(foe, condition)

    def bring_back(self, figure: Figure) -> None:
        figure.side.standing.append(figure)
        self.heroes_up += figure.is_hero
        self._set_status(figure, Status.UP)

    def give_condition(self, figure: Figure, condition: Condition) -> None:
        """[house] The same one again takes the place of the first."""
        figure.conditions = [old for old in figure.conditions if type(old) is not type(condition)]
        figure.conditions.append(condition)
        figure.refresh()
        if self.watched:
            self.tell(events.ConditionBegan(figure.number, condition.label))

    def end_condition(self, figure: Figure, condition: Condition) -> None:
        figure.conditions.remove(condition)
        figure.refresh()
        if self.watched:
            self.tell(events.ConditionEnded(figure.number, condition.label))

    def move(self, figure: Figure, toward: Figure, squares: i64) -> None:
        """[house] Along the line that the fight is on, and no further than the other figure."""
        squares = min(squares, figure.gap_to(toward))
        if squares <= 0:
            return
        figure.place += squares if toward.place > figure.place else -squares
        figure.side.moved_in_round = self.round
        self.sides_have_met = self.sides_have_met or self.is_engaged(figure)
        if self.watched:
            self.tell(events.Moved(figure.number, squares, toward.number, figure.gap_to(toward)))
        if figure.conditions:
            for condition in figure.conditions.copy():
                condition.on_move(self, figure)

    def is_engaged(self, figure: Figure) -> bool:
        foes = figure.side.foes.standing
        return not self.is_spread or any(foe.place == figure.place for foe in foes)

    def is_crowded(self, attacker: Figure, target: Figure) -> bool:
        """[house] Only so many can reach one figure in a round."""
        return target.crowd >= self.options.melee_limit and attacker.facing != target.number

    def join_melee(self, attacker: Figure, target: Figure) -> None:
        if attacker.facing != target.number:
            attacker.facing = target.number
            target.crowd += 1

    def _begin_round(self) -> None:
        self.round += 1
        if self.watched:
            self.tell(events.RoundBegan(self.round))
        for figure in self.figures:
            figure.begin_round()
        self.combat.begin_round(self)
        self.turn = 0
        self._pass_over_those_out()

    def _pass_over_those_out(self) -> None:
        while self.turn < len(self.order) and not self.order[self.turn].is_up:
            self.turn += 1

    def _play_turn(self, figure: Figure) -> None:
        loses_turn = figure.modifiers.loses_turn
        if loses_turn and self.watched:
            self.tell(events.LostTurn(figure.number))
        if figure.conditions:
            for condition in figure.conditions.copy():
                condition.on_turn(self, figure)
        if loses_turn:
            return
        if self.watched:
            self._take_watched_turn(figure)
        else:
            self.tactics.take_turn(self, figure)

    def _take_watched_turn(self, figure: Figure) -> None:
        told, could_act = len(self.events), self.combat.can_act(figure)
        self.tactics.take_turn(self, figure)
        if could_act and len(self.events) == told:
            foes = figure.side.foes.standing
            harms = [figure.outlooks[foe.kind].can_hurt for foe in foes]
            self.tell(events.Waited(figure.number, bool(foes) and not any(harms)))

    def _end_round(self) -> None:
        for figure in self.figures:
            if figure.conditions:
                for condition in figure.conditions.copy():
                    if figure.is_up and condition in figure.conditions:
                        condition.on_round_end(self, figure)
            for trait in figure.traits:
                if figure.is_up:
                    trait.on_round_end(self, figure)
        self._judge()
        if self.outcome is Outcome.GOING and self.round >= MOST_ROUNDS:
            self.outcome = Outcome.DRAW

    def _judge(self) -> None:
        """[house] The party has lost with its last hero, whatever its allies and foes are doing."""
        if self.heroes_up == 0:
            self.outcome = Outcome.LOSS
        elif not self.foes.standing:
            self.outcome = Outcome.WIN

    def _set_status(self, figure: Figure, status: Status) -> None:
        figure.status = status
        if self.watched:
            self.tell(events.StatusChanged(figure.number, status))


def _figures(lineup: Lineup, party: Side, foes: Side) -> list[Figure]:
    """In an order of their own, so that the order of a file's rows can never matter."""
    figures: list[Figure] = []
    kinds: dict[tuple[bool, str], int] = {}
    for number, entrant in sorted(enumerate(lineup.entrants), key=_seating):
        side = foes if entrant.role is Role.FOE else party
        kind = kinds.setdefault((side.is_party, entrant.profile.key), len(kinds))
        figures.append(Figure(number, entrant, side, kind))
        side.figures.append(figures[-1])
    return figures


def _seating(numbered: tuple[int, Entrant]) -> tuple[int, str, int]:
    entrant = numbered[1]
    return entrant.role.value, entrant.profile.key, entrant.hp
