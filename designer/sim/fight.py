"""One fight: its state, its steps, and the only ways in which a figure is hurt, healed or moved."""

import pickle
from enum import Enum, auto
from typing import Final

from mypy_extensions import i64

from designer.games.terms import Trigger
from designer.sim import events
from designer.sim.bounds import at_least
from designer.sim.dice import Amount, DiceSource
from designer.sim.figure import Figure, Slot, Status
from designer.sim.hooks import Condition
from designer.sim.plan import Plan
from designer.sim.profile import AttackProfile, Profile
from designer.sim.seating import seat, sides_of
from designer.sim.spec import MAX_FIGURES, MAX_ROUNDS, FightSpec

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
    has_newcomers = False  # since the order of play was settled

    def __init__(
        self, spec: FightSpec, dice: DiceSource, plan: Plan, watched: bool = False
    ) -> None:
        party, foes = sides_of(spec)
        self.spec = spec
        self.combat = spec.combat
        self.tactics = spec.tactics
        self.options = spec.options
        self.is_spread = spec.is_spread
        self.arrangements = spec.arrangements
        self._is_arranged = bool(spec.arrangements)
        self.dice = dice
        self.party = party
        self.foes = foes
        self.seated = seat(spec, party, foes)
        self.figures = self.seated[: len(spec.figure_specs)]  # and then those summoned so far
        self._fired: list[tuple[Figure, Slot, Figure]] = []
        self.outcome = Outcome.GOING
        self.order: list[Figure] = []
        self.watched = watched
        self.events: list[events.Event] = []
        self.tactics.prepare(self, plan)
        self._has_triggers = any(s.action.happens for each in self.seated for s in each.reactions)
        self.reset()

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.spec,
            self.dice,
            {},
        )

    def reset(self) -> None:
        """Back to before the first round, which is far quicker than making another."""
        self.round = 0
        self.turn = len(self.order)
        self.outcome = Outcome.GOING
        self.heroes_up = 0
        self.sides_have_met = self.spec.distance == 0
        if len(self.figures) > len(self.spec.figure_specs):
            self.figures = self.seated[: len(self.spec.figure_specs)]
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

    def step(self) -> Figure | None:
        """Plays one turn, with the start or the end of its round. Gives whose it was, if any."""
        if self.turn == len(self.order):
            self._begin_round()
        figure: Figure | None = None
        if self.turn < len(self.order) and self.outcome is Outcome.GOING:
            figure = self.order[self.turn]
            self._play_turn(figure)
            self.turn += 1
            self._judge()
            self._pass_over_those_out()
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
            (initiatives[at] * _LOTS + self.dice.lot(_LOTS)) * -_SEATS + at
            for at, figure in enumerate(self.figures)
            if figure.is_up
        ]
        keys.sort()
        self.order = [self.figures[key % _SEATS] for key in keys]
        self.has_newcomers = False

    def roll(self, amount: Amount) -> i64:
        """The amount of a power, which is never below 0."""
        total = at_least(0, self.dice.roll(amount))
        if self.watched and amount.count:
            self.tell(events.Rolled(amount.dice, total))
        return total

    def use(self, user: Figure, slot: Slot, target: Figure) -> None:
        self.spend(user, slot, target)
        slot.action.use(self, user, target)

    def spend(self, user: Figure, slot: Slot, target: Figure) -> None:
        """[house] A cooldown is the rounds between two uses."""
        slot.used += 1
        slot.ready_in_round = self.round + 1 + slot.action.cooldown
        if self.watched:
            self.tell(events.Used(user.number, slot.action.name, target.number))

    def fire(
        self, owner: Figure, trigger: Trigger, cause: Figure, attack: AttackProfile | None
    ) -> None:
        """[house] What an ability sets off waits until that ability is done."""
        is_first = not self._fired
        for slot in owner.reactions:
            if slot.action.trigger is trigger and (attack is None or slot.action.goes_with(attack)):
                self._fired.append((owner, slot, cause))
        while is_first and self._fired:
            user, slot, other = self._fired[0]
            if slot.is_ready(self.round) and (user.is_up or slot.action.trigger is Trigger.DROP):
                target = slot.action.answer(self, user, other)
                if target is not None:
                    self.use(user, slot, target)
            self._fired.pop(0)

    def taker_of_hit(self, victim: Figure) -> Figure:
        """[house] A guard may move a weapon's hit to another figure, once."""
        for friend in victim.side.standing:
            taker = self._taker_by(friend, victim)
            if taker is not None:
                if self.watched:
                    self.tell(events.StoodIn(taker.number, victim.number))
                return taker
        return victim

    def _taker_by(self, guard: Figure, victim: Figure) -> Figure | None:
        for slot in guard.reactions:
            taker = slot.action.taker(guard, victim) if slot.is_ready(self.round) else None
            if taker is not None:
                self.spend(guard, slot, taker if guard is victim else victim)
                return taker
        for condition in guard.conditions:
            taker = condition.stand_in(self, guard, victim)
            if taker is not None:
                return taker
        return None

    def after_hit(
        self, attacker: Figure, attack: AttackProfile, victim: Figure, critical: bool
    ) -> None:
        """Of a weapon, once its damage is dealt."""
        if attacker.heeds_hits:
            self.fire(attacker, Trigger.HIT, victim, attack)
            if critical:
                self.fire(attacker, Trigger.CRITICAL, victim, attack)
        if victim.heeds_hits and attack.reach == 0:
            self.fire(victim, Trigger.STRUCK, attacker, None)

    def wound(self, victim: Figure, amount: i64, by: Figure) -> None:
        if amount > 0:
            self._take_hp(victim, min(victim.hp, self.combat.soften(self, victim, amount)), by)

    def destroy(self, victim: Figure, by: Figure) -> None:
        """Outright, where Luck cannot help."""
        self._take_hp(victim, victim.hp, by)

    def _take_hp(self, victim: Figure, lost: i64, by: Figure) -> None:
        victim.hp -= lost
        if by.side is not victim.side:
            by.dealt += lost
        if self.watched:
            self.tell(events.Wounded(victim.number, lost, victim.hp))
        if victim.hp == 0:
            self.take_out(victim, self.combat.status_at_zero())
            if victim.heeds_wounds:
                self.fire(victim, Trigger.DROP, by, None)
        elif lost > 0 and (victim.heeds_wounds or victim.conditions):
            for condition in victim.conditions.copy():
                condition.on_hurt(self, victim)
            self._note_half(victim, by)

    def _note_half(self, figure: Figure, by: Figure) -> None:
        if not figure.has_halved and 2 * figure.hp <= figure.profile.hp:
            figure.has_halved = True
            self.fire(figure, Trigger.HALF, by, None)

    def heal(self, figure: Figure, amount: i64) -> None:
        """[house] Up to full HP, and never from 0."""
        if figure.hp > 0:
            gained = min(amount, figure.wounds)
            figure.hp += gained
            if self.watched:
                self.tell(events.Healed(figure.number, gained, figure.hp))

    def revive(self, figure: Figure, hp: i64) -> None:
        if hp > 0:
            figure.hp = min(hp, figure.profile.hp)
            if self.watched:
                self.tell(events.Healed(figure.number, figure.hp, figure.hp))
            self.bring_in(figure)

    def take_out(self, figure: Figure, status: Status) -> None:
        if figure.is_up:
            figure.side.standing.remove(figure)
            self.heroes_up -= figure.is_hero
        self._set_status(figure, status)
        if figure.has_grabbed:
            for foe in self.figures:
                for condition in foe.conditions.copy():
                    if not foe.is_down and condition.ends_with(figure):
                        self.end_condition(foe, condition)

    def bring_in(self, figure: Figure) -> None:
        """One who was awaited, asleep or down."""
        figure.side.standing.append(figure)
        self.heroes_up += figure.is_hero
        self.has_newcomers = True
        self._set_status(figure, Status.UP)

    def has_room(self) -> bool:
        return len(self.figures) < MAX_FIGURES

    def summon(self, summoner: Figure, profile: Profile) -> None:
        """[house] It comes beside its summoner, and acts from the next round."""
        figure = summoner.side.patterns[profile.key].another(len(self.figures))
        figure.place, figure.first_round = summoner.place, self.round + 1
        figure.become(Status.AWAITED)
        self.figures.append(figure)
        self.bring_in(figure)

    def give_condition(self, figure: Figure, condition: Condition) -> None:
        """[house] The same one again takes the place of the first, unless it is less."""
        old = figure.condition_like(condition)
        if old is not None:
            if old.outweighs(condition):
                return
            figure.conditions.remove(old)
        figure.conditions.append(condition)
        figure.refresh()
        if self.watched:
            self.tell(events.ConditionBegan(figure.number, condition.tag(), condition.told()))

    def end_condition(self, figure: Figure, condition: Condition) -> None:
        figure.conditions.remove(condition)
        figure.refresh()
        if self.watched:
            self.tell(events.ConditionEnded(figure.number, condition.tag()))

    def move(self, figure: Figure, toward: Figure, squares: i64) -> None:
        """[house] Along the line that the fight is on, and no further than the other figure."""
        direction: i64 = 1 if toward.place > figure.place else -1
        squares = self._go(figure, direction, min(squares, figure.gap_to(toward)))
        if squares > 0:
            if self.watched:
                gap = figure.gap_to(toward)
                self.tell(events.Moved(figure.number, squares, toward.number, gap))
            self._after_move(figure)

    def withdraw(self, figure: Figure, foe: Figure, squares: i64) -> None:
        direction: i64 = -1 if foe.place > figure.place else 1
        if foe.place == figure.place:
            direction = -figure.side.forward
        squares = self._go(figure, direction, squares)
        if squares > 0:
            if self.watched:
                self.tell(events.Withdrew(figure.number, squares, foe.number, figure.gap_to(foe)))
            self._after_move(figure)

    def _go(self, figure: Figure, direction: i64, squares: i64) -> i64:
        """[house] Nobody gets past a full front rank."""
        foes = figure.side.foes
        if foes.blocks and direction == figure.side.forward:
            squares = min(squares, (foes.line - figure.place) * direction)
        if squares > 0:
            figure.place += direction * squares
        return squares

    def _after_move(self, figure: Figure) -> None:
        figure.side.moved_in_round = self.round
        if figure.conditions:
            for condition in figure.conditions.copy():
                condition.on_move(self, figure)
        for arrangement in self.arrangements:
            arrangement.on_change(self)
        self.sides_have_met = self.sides_have_met or self.is_engaged(figure)

    def is_engaged(self, figure: Figure) -> bool:
        if not self.is_spread:
            return True
        foes = figure.side.foes.standing
        return figure.in_front and any(foe.place == figure.place for foe in foes)

    def is_crowded(self, attacker: Figure, target: Figure) -> bool:
        """[house] Only so many can reach one figure in a round, and only front ranks meet."""
        if not (attacker.in_front and target.in_front):
            return True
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
        for arrangement in self.arrangements:
            arrangement.on_round(self)
        self.combat.begin_round(self)
        if self._has_triggers:
            for figure in self.order:
                if figure.is_up and figure.first_round == self.round:
                    self.fire(figure, Trigger.START, figure, None)
                    self._note_half(figure, figure)
        if self._has_triggers or self._is_arranged:
            self._judge()
        self.turn = 0
        self._pass_over_those_out()

    def _pass_over_those_out(self) -> None:
        while self.turn < len(self.order):
            figure = self.order[self.turn]
            if figure.is_up and figure.first_round <= self.round:
                return
            self.turn += 1

    def _play_turn(self, figure: Figure) -> None:
        if not figure.heeds_turns and not figure.conditions:
            self._act(figure)
            return
        self._open_turn(figure)
        # One that it gains later in this turn has all of its turns still to come.
        counted = [condition for condition in figure.conditions if condition.turns > 0]
        if figure.is_up and not figure.modifiers.loses_turn:
            for condition in figure.conditions.copy():
                condition.before_acting(self, figure)
            self._act(figure)
        elif figure.is_up and self.watched:
            self.tell(events.LostTurn(figure.number))
        for condition in counted:
            condition.turns -= 1
            if condition.turns == 0 and figure.is_up and condition in figure.conditions:
                self.end_condition(figure, condition)

    def _open_turn(self, figure: Figure) -> None:
        for condition in figure.conditions.copy():
            if figure.is_up and condition in figure.conditions:
                condition.on_turn(self, figure)
        if figure.heeds_turns:
            self.fire(figure, Trigger.ALWAYS, figure, None)
            if not figure.modifiers.loses_turn:
                self.fire(figure, Trigger.TURN, figure, None)

    def _act(self, figure: Figure) -> None:
        if self.watched:
            self._take_watched_turn(figure)
        else:
            self.tactics.take_turn(self, figure)

    def _take_watched_turn(self, figure: Figure) -> None:
        told, could_act = len(self.events), self.combat.can_act(figure)
        self.tactics.take_turn(self, figure)
        foes = figure.side.foes.standing
        if could_act and foes and len(self.events) == told:
            harms = [figure.matchups[foe.kind].can_hurt for foe in foes]
            self.tell(events.Waited(figure.number, not any(harms)))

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
        if self.outcome is Outcome.GOING and self.round >= MAX_ROUNDS:
            self.outcome = Outcome.DRAW

    def _judge(self) -> None:
        """[house] The party has lost with its last hero, whatever its allies and foes are doing."""
        if self._is_arranged:
            for arrangement in self.arrangements:
                arrangement.before_judging(self)
        if self.heroes_up == 0:
            self.outcome = Outcome.LOSS
        elif not self.foes.standing and not self.foes.awaited:
            self.outcome = Outcome.WIN

    def _set_status(self, figure: Figure, status: Status) -> None:
        if self.watched:
            self.tell(events.StatusChanged(figure.number, status, figure.status))
        figure.become(status)
        for arrangement in self.arrangements:
            arrangement.on_change(self)
