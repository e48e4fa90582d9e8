"""A fight that is being played, and the only ways in which a figure is hurt, healed or moved.

These methods check nothing. They are what the rules call once a command has been allowed.
"""

from typing import Final

from mypy_extensions import i64

from designer.games.terms import Stance, Surprised, Trigger
from designer.sim import events
from designer.sim.dice import Amount, DiceSource, RollFor, at_least
from designer.sim.figure import Figure, Side, Slot
from designer.sim.hooks import ConditionSpec
from designer.sim.modifiers import NOBODY
from designer.sim.plan import Plan
from designer.sim.play_style import Planning
from designer.sim.profile import AttackProfile, Profile
from designer.sim.spec import MAX_FIGURES, Allegiance, FightSpec, FigureSpec
from designer.sim.state import Condition, Outcome, Status

_TIE_BREAKS: Final[i64] = 1 << 13


class Fight:
    """`turns.py` plays a fight, and `saving.py` turns one into a `FightState` and back."""

    round: i64 = 0
    turn: i64 = 0  # the index in `order` of the figure whose turn it is, or is about to be
    heroes_up: i64 = 0
    sides_have_met = False
    has_newcomers = False  # since initiative was settled
    opener: i64 = NOBODY  # the next round starts at this figure's turn

    def __init__(
        self, spec: FightSpec, dice: DiceSource, plan: Plan, recording: bool = False
    ) -> None:
        """A fight that is `recording` keeps a list of its events."""
        board = spec.board.for_fight()
        party = Side(True, board)
        foes = Side(False, board)
        party.foes, foes.foes = foes, party
        if spec.surprised is not None:
            (party if spec.surprised is Surprised.PARTY else foes).first_round = 2
        cast = _make_figures(spec, party, foes)
        self.spec = spec
        self.board = board
        self.on_map = board.is_map
        self.combat = spec.combat
        self.tactics = spec.tactics
        self.options = spec.options
        self.positions_matter = spec.positions_matter
        self.set_up_rules = spec.set_up_rules
        self.has_set_up_rules = bool(spec.set_up_rules)
        self.dice = dice
        self.party = party
        self.foes = foes
        self.cast = cast  # the spec's figures, and a prototype of each that may be summoned
        self.figures = cast[: len(spec.figure_specs)]  # and then those summoned so far
        self.by_number = sorted(cast[: len(spec.figure_specs)], key=_number)
        self.order: list[Figure] = []
        self.active: Figure | None = None  # the figure whose turn has begun
        self.outcome = Outcome.GOING
        self.recording = recording
        self.events: list[events.Event] = []
        self._triggered: list[tuple[Figure, Slot, Figure]] = []
        self.has_triggers = False
        self.tactics.prepare(self, plan)
        self.has_triggers = any(s.action.happens for figure in cast for s in figure.reactions)
        self.reset()

    def reset(self) -> None:
        """Goes back to before the first round, which is far quicker than making another fight."""
        self.round = self.heroes_up = 0
        self.turn = len(self.order)
        self.active, self.outcome = None, Outcome.GOING
        self.sides_have_met = self.spec.distance == 0
        self.dismiss_summoned()
        if self.on_map:
            self.board.set_open_doors([])
        self.party.reset()
        self.foes.reset()
        for figure in self.figures:
            figure.reset()
            self.heroes_up += figure.is_hero

    def dismiss_summoned(self) -> None:
        listed = len(self.spec.figure_specs)
        if len(self.figures) > listed:
            self.figures, self.by_number = self.figures[:listed], self.by_number[:listed]

    def emit(self, event: events.Event) -> None:
        """Records an event. Callers test `recording` first, so that none is made in vain."""
        self.events.append(event)

    def announce(self, figure: Figure | None, purpose: RollFor) -> None:
        """Says whose the next dice are, and what they are for. With None they are the app's."""
        if self.recording:
            self.dice.announce(NOBODY if figure is None else figure.number, purpose)

    def order_by_initiative(self) -> None:
        """Orders the figures that are up, highest first. [house] Ties are broken at random."""
        # A binary insertion, since `sort` would make a Python object of each figure's key.
        order: list[Figure] = []
        for figure in self.figures:
            if figure.is_up:
                figure.sort_key = figure.initiative * _TIE_BREAKS + self.dice.pick(_TIE_BREAKS)
                low: i64 = 0
                high: i64 = len(order)
                while low < high:
                    middle = (low + high) >> 1
                    if order[middle].sort_key >= figure.sort_key:
                        low = middle + 1
                    else:
                        high = middle
                order.insert(low, figure)
        self.order, self.has_newcomers = order, False

    def roll(self, amount: Amount) -> i64:
        """Rolls the amount of a power, which is never below 0."""
        self.announce(self.active, RollFor.AMOUNT)
        total = at_least(0, self.dice.roll(amount))
        if self.recording and amount.count:
            self.emit(events.Rolled(amount.dice, total))
        return total

    # Powers and triggers

    def use(self, user: Figure, slot: Slot, target: Figure) -> None:
        self.spend(user, slot, target)
        slot.action.use(self, user, target)

    def spend(self, user: Figure, slot: Slot, target: Figure) -> None:
        """Counts a use of a power. [house] A cooldown is the rounds between two uses."""
        slot.used += 1
        slot.rounds_to_wait = 1 + slot.action.cooldown
        user.has_cooldowns = True
        if self.recording:
            self.emit(events.Used(user.number, slot.action.name, target.number))

    def fire(
        self, owner: Figure, trigger: Trigger, cause: Figure, attack: AttackProfile | None
    ) -> None:
        """Uses a figure's abilities for a trigger. [house] What those set off waits its turn."""
        is_first = not self._triggered
        for slot in owner.reactions:
            action = slot.action
            if action.trigger is trigger and (attack is None or action.is_triggered_by(attack)):
                self._triggered.append((owner, slot, cause))
        while is_first and self._triggered:
            user, slot, other = self._triggered[0]
            if slot.is_ready() and (user.is_up or slot.action.trigger is Trigger.DROP):
                target = slot.action.triggered_target(self, user, other)
                if target is not None:
                    self.use(user, slot, target)
            self._triggered.pop(0)

    def fire_hit_triggers(
        self, attacker: Figure, attack: AttackProfile, victim: Figure, critical: bool
    ) -> None:
        """Fires the hit, critical and struck triggers, once a weapon's damage is dealt."""
        if attacker.has_hit_triggers:
            self.fire(attacker, Trigger.HIT, victim, attack)
            if critical:
                self.fire(attacker, Trigger.CRITICAL, victim, attack)
        if victim.has_hit_triggers and attack.reach == 0:
            self.fire(victim, Trigger.STRUCK, attacker, None)

    def fire_half_trigger(self, figure: Figure, cause: Figure) -> None:
        if not figure.has_been_at_half and 2 * figure.hp <= figure.profile.hp:
            figure.has_been_at_half = True
            self.fire(figure, Trigger.HALF, cause, None)

    # Wounds and healing

    def wound(self, victim: Figure, amount: i64, by: Figure) -> None:
        if amount > 0:
            amount = self.combat.reduce_wound(self, victim, amount)
            self.lose_hp(victim, min(victim.hp, amount), by)

    def hurt_by_ground(self, figure: Figure) -> None:
        """[house] Damaging ground needs no roll to hit, and armour does not help."""
        damage = self.spec.ground_damage
        if damage is not None:
            if self.recording:
                self.emit(events.HurtByGround(figure.number))
            self.wound(figure, self.roll(damage), figure)

    def destroy(self, victim: Figure, by: Figure) -> None:
        """Takes all of a figure's HP. Luck cannot help."""
        self.lose_hp(victim, victim.hp, by)

    def lose_hp(self, victim: Figure, lost: i64, by: Figure) -> None:
        """Takes off HP that nothing can reduce any further."""
        victim.hp -= lost
        if by.side is not victim.side:
            by.dealt += lost
            by.side.last_hit = victim.number
        if self.recording:
            self.emit(events.Wounded(victim.number, lost, victim.hp))
        if victim.hp == 0:
            self.take_out(victim, self.combat.status_at_zero())
            if victim.has_wound_triggers:
                self.fire(victim, Trigger.DROP, by, None)
        elif lost > 0 and (victim.has_wound_triggers or victim.conditions):
            for condition in victim.conditions.copy():
                if condition.kind.ends_when_hurt:
                    self.end_condition(victim, condition)
            self.fire_half_trigger(victim, by)

    def heal(self, figure: Figure, amount: i64) -> None:
        """[house] Healing goes up to full HP, and never starts from 0."""
        if figure.hp > 0:
            gained = min(amount, figure.wounds)
            figure.hp += gained
            if self.recording:
                self.emit(events.Healed(figure.number, gained, figure.hp))

    def revive(self, figure: Figure, hp: i64) -> None:
        if hp > 0:
            figure.hp = min(hp, figure.profile.hp)
            if self.recording:
                self.emit(events.Healed(figure.number, figure.hp, figure.hp))
            self.bring_in(figure)

    # Coming and going

    def take_out(self, figure: Figure, status: Status) -> None:
        if figure.is_up:
            _remove(figure.side.standing, figure)
            self.heroes_up -= figure.is_hero
        self._set_status(figure, status)
        if figure.has_grabbed:
            for foe in self.figures:
                for condition in foe.conditions.copy():
                    is_its_own = condition.source == figure.number and not foe.is_down
                    if is_its_own and condition.kind.ends_with_source(condition):
                        self.end_condition(foe, condition)

    def bring_in(self, figure: Figure) -> None:
        """Brings into the fight a figure that was awaited, asleep or down."""
        figure.position = self.board.free_position(figure, figure.position)
        figure.side.standing.append(figure)
        self.heroes_up += figure.is_hero
        self.has_newcomers = True
        self._set_status(figure, Status.UP)

    def has_room(self) -> bool:
        return len(self.figures) < MAX_FIGURES

    def summon(self, summoner: Figure, profile: Profile) -> None:
        """[house] A summoned figure comes beside its summoner, and acts from the next round."""
        figure = self.add_clone(summoner.side.prototypes[profile.key])
        figure.position = self.board.free_position(figure, summoner.position)
        figure.first_round = self.round + 1
        figure.set_status(Status.AWAITED)
        self.bring_in(figure)

    def add_clone(self, prototype: Figure) -> Figure:
        figure = prototype.clone(len(self.figures))
        self.figures.append(figure)
        self.by_number.append(figure)
        return figure

    def _set_status(self, figure: Figure, status: Status) -> None:
        if self.recording:
            self.emit(events.StatusChanged(figure.number, status, figure.status))
        figure.set_status(status)
        for rule in self.set_up_rules:
            rule.on_change(self)

    # Conditions

    def give_condition(
        self, figure: Figure, spec: ConditionSpec, source: Figure, size: i64 = 1
    ) -> Condition:
        """[house] A condition replaces the same one, unless that is stronger or lasts longer."""
        condition, old = Condition(spec), figure.find_condition(spec.key)
        condition.source, condition.remaining, condition.size = source.number, spec.duration, size
        if old is not None:
            if _outweighs(old, spec):
                return condition
            figure.conditions.remove(old)
        figure.conditions.append(condition)
        figure.update_modifiers()
        figure.side.has_sleepers |= figure.modifiers.asleep
        if self.recording:
            self.emit(events.ConditionBegan(figure.number, spec))
        return condition

    def end_condition(self, figure: Figure, condition: Condition) -> None:
        figure.conditions.remove(condition)
        figure.update_modifiers()
        if self.recording:
            self.emit(events.ConditionEnded(figure.number, condition.spec))

    # Positions

    def place(self, figure: Figure, position: i64) -> None:
        figure.position = position
        figure.side.moved_in_round = self.round
        if figure.conditions:
            for condition in figure.conditions.copy():
                if condition.kind.ends_on_move:
                    self.end_condition(figure, condition)
        for rule in self.set_up_rules:
            rule.on_change(self)
        self.sides_have_met = self.sides_have_met or self.is_engaged(figure)

    def is_engaged(self, figure: Figure) -> bool:
        if not self.positions_matter:
            return True
        foes = figure.side.foes.standing
        return figure.in_front and any(figure.touches(foe) for foe in foes)

    def cover_steps(self, attacker: Figure, attack: AttackProfile, target: Figure) -> i64:
        """[house] Cover makes a shot or a spell one step harder."""
        is_shot = self.on_map and attack.reach > 0
        return 1 if is_shot and self.board.has_cover(attacker.position, target.position) else 0

    def is_crowded(self, attacker: Figure, target: Figure) -> bool:
        """[house] Only so many can reach one figure in a round, and only front ranks meet."""
        if not (attacker.in_front and target.in_front):
            return True
        return target.crowd >= self.options.melee_limit and attacker.facing != target.number

    def note_attack(self, attacker: Figure, attack: AttackProfile, target: Figure) -> None:
        """Counts a melee attacker into its target's crowd, or tells the target who shot it."""
        if attack.reach > 0:
            target.note_shot(attacker)
        elif attacker.facing != target.number:
            attacker.facing = target.number
            target.crowd += 1


def _outweighs(old: Condition, new: ConditionSpec) -> bool:
    if old.spec.amount.mean != new.amount.mean:
        return old.spec.amount.mean > new.amount.mean
    return new.duration > 0 and (old.remaining == 0 or old.remaining > new.duration)


def _make_figures(spec: FightSpec, party: Side, foes: Side) -> list[Figure]:
    """The figures are sorted, so that the order of a file's rows never changes the odds."""
    figures: list[Figure] = []
    kinds: dict[tuple[bool, str, bool, Planning], int] = {}
    for number, one in sorted(enumerate(spec.figure_specs + spec.summonable), key=_sort_key):
        side = foes if one.allegiance is Allegiance.FOE else party
        alike = (side.is_party, one.profile.key, one.stance is Stance.SKIRMISH, one.style.planning)
        figure = Figure(number, one, side, kinds.setdefault(alike, len(kinds)))
        figures.append(figure)
        side.figures.append(figure)
        if one.is_summoned:
            side.prototypes[one.profile.key] = figure
        elif one.arrives == 1:
            side.first_wave.append(figure)
    return figures


def _sort_key(numbered: tuple[int, FigureSpec]) -> tuple[bool, int, str, list[int], str]:
    one = numbered[1]
    placing: list[int] = [one.hp, one.arrives, one.behind, one.is_leader, one.style.planning.value]
    placing.append(one.position)
    return one.is_summoned, one.allegiance.value, one.profile.key, placing, str(one.stance)


def _number(figure: Figure) -> int:
    return int(figure.number)


def _remove(figures: list[Figure], figure: Figure) -> None:
    """The same as `remove`, which would compare the figures through Python."""
    index = 0
    while figures[index] is not figure:
        index += 1
    figures.pop(index)
