"""A figure in a fight that is being played, and the side that it is on."""

from __future__ import annotations

from mypy_extensions import i64

from designer.games.terms import ON_ONE_FOE, Stance, Trigger
from designer.sim.board import Board
from designer.sim.hooks import Action, ActionKind, Trait
from designer.sim.matchup import Matchup
from designer.sim.modifiers import NOBODY, Modifiers
from designer.sim.plan import Approach
from designer.sim.spec import Allegiance, FigureSpec
from designer.sim.state import Condition, FigureState, PowerState, SideState, Status


class Slot(PowerState):
    """One of a figure's powers, with its uses and its cooldown."""

    is_eager = False  # the plan says to use it whenever it would do anything

    def __init__(self, action: Action) -> None:
        self.action = action
        self.max_uses: i64 = action.uses
        deals_damage = any(attack.deals_damage for attack in action.attacks)
        self.is_plain_attack = deals_damage and not action.uses and not action.cooldown

    def is_ready(self) -> bool:
        return self.rounds_to_wait == 0 and (self.max_uses == 0 or self.used < self.max_uses)


class Figure(FigureState):
    is_up = True  # kept beside its status, since it is asked so often
    has_cooldowns = False  # so that the clock must look at its powers
    initiative: i64 = 0  # these two are set and used when the order of play is settled
    sort_key: i64 = 0
    is_picked = False  # it is already among the targets of the power being aimed

    # Whether it has an ability for these moments. Most figures have none, and need not be asked.
    has_turn_triggers = False
    has_hit_triggers = False
    has_wound_triggers = False

    # How it means to fight. The tactics settle these before the first round.
    has_abilities = False  # among its slots
    damage_per_round = 0.0
    wants_melee = False
    leads = False  # it is sturdy, and bound for melee
    keeps_back = False

    def __init__(self, number: i64, spec: FigureSpec, side: Side, kind: i64) -> None:
        super().__init__()
        self.number = self.counted_as = number
        self.spec = spec
        self.profile = spec.profile
        self.is_hero = spec.allegiance is Allegiance.HERO
        self.side = side
        self.board = side.board
        self.kind = kind  # shared by the copies of one creature on one side
        self.modifiers = Modifiers()
        self.style = spec.style
        self.prefers = spec.style.prefers
        self.advances = spec.stance is Stance.ADVANCE or (spec.stance is None and spec.style.rushes)
        self.skirmishes = spec.stance is Stance.SKIRMISH
        self._starts_holding = spec.stance is Stance.HOLD
        self._start = side.board.start_position(spec, side.is_party)
        self.all_slots = [Slot(action) for action in spec.profile.actions]
        self.powers.extend(self.all_slots)
        self.slots: list[Slot] = []  # the actions that the plan lets it use
        self.reactions: list[Slot] = []  # and its abilities that have a trigger
        self.traits: list[Trait] = []
        self.matchups: list[Matchup] = []  # by the foe's kind
        self.chosen_targets: list[Figure] = []  # by a referee, for the power that is being used

    def reset(self) -> None:
        """Puts the figure back as it came to the fight."""
        spec = self.spec
        self.set_status(Status.UP if spec.arrives == 1 else Status.AWAITED)
        self.first_round = max(spec.arrives, self.side.first_round)
        self.hp, self.luck, self.position = spec.hp, spec.luck, self._start
        self.luck_on_wounds, self.deaths_cheated, self.dealt = 0, spec.deaths_cheated, 0
        self.has_grabbed = self.has_been_at_half = self.has_seen_a_rout = False
        self.in_front, self.has_cooldowns = True, False
        if self._starts_holding:
            self.holds_ground, self.shot_by = True, NOBODY
        for slot in self.all_slots:
            slot.used = slot.rounds_to_wait = 0
        if spec.used:
            for index, times in enumerate(spec.used):
                self.all_slots[index].used = times
        if self.conditions:
            self.conditions = []
            self.update_modifiers()
        self.begin_round()

    def begin_round(self) -> None:
        self.crowd = self.strikes_spent = self.melee_strikes_spent = self.attacks_made = 0
        self.facing = self.combo = -1
        self.combo_length = self.profile.longest_combo
        self.moves_spent = self.kinds_used = 0
        self.is_done = False
        if self.combo_attacks_made:
            self.combo_attacks_made = []

    def enable(self, slot: Slot) -> None:
        """Lets the figure use one of its powers."""
        action, trigger = slot.action, slot.action.trigger
        if trigger is Trigger.ACTION:
            self.slots.append(slot)
            self.has_abilities |= action.source is ActionKind.ABILITY
            return
        self.reactions.append(slot)
        self.side.always_guards |= action.always_guards
        if trigger is Trigger.TURN or (trigger is Trigger.ALWAYS and action.happens):
            self.has_turn_triggers = True
        self.has_hit_triggers |= trigger in ON_ONE_FOE
        self.has_wound_triggers |= trigger in (Trigger.HALF, Trigger.DROP)

    def clone(self, number: i64) -> Figure:
        """A fresh figure of the same kind, which fights in the same way."""
        other = Figure(number, self.spec, self.side, self.kind)
        other.counted_as = self.counted_as
        for slot in self.slots + self.reactions:
            own = other.all_slots[slot.action.index]
            own.is_eager = slot.is_eager
            other.enable(own)
        other.traits, other.matchups = self.traits, self.matchups
        other.damage_per_round, other.keeps_back = self.damage_per_round, self.keeps_back
        other.wants_melee, other.leads = self.wants_melee, self.leads
        other.reset()
        other.update_modifiers()
        return other

    def update_modifiers(self) -> None:
        modifiers = Modifiers()
        for trait in self.traits:
            modifiers.add(trait.modifiers, 1)
        for condition in self.conditions:
            modifiers.add(condition.spec.modifiers, condition.size)
            if condition.kind.stops_attacking_its_source:
                modifiers.charmer = condition.source
        self.modifiers = modifiers

    def chosen_on(self, side: Side) -> list[Figure]:
        return [target for target in self.chosen_targets if target.side is side]

    def note_shot(self, shooter: Figure) -> None:
        if self.holds_ground and shooter.side is not self.side:
            self.shot_by = shooter.number

    def find_condition(self, key: str) -> Condition | None:
        for condition in self.conditions:
            if condition.spec.key == key:
                return condition
        return None

    def set_status(self, status: Status) -> None:
        self.status, self.is_up = status, status is Status.UP

    @property
    def is_down(self) -> bool:
        return self.status is Status.DROPPED or self.status is Status.DEAD

    @property
    def wounds(self) -> i64:
        return self.profile.hp - self.hp

    def distance_to(self, other: Figure) -> i64:
        if self.position == other.position:  # as most are, and the board need not be asked
            return 0
        return self.board.distance(self.position, other.position)

    def gap_to(self, other: Figure, reach: i64) -> i64:
        """How far the figure must move to have another in reach."""
        if self.position == other.position:
            return 0
        return self.board.gap(self.position, other.position, reach)

    def touches(self, other: Figure) -> bool:
        if self.position == other.position:
            return True
        return self.board.is_map and self.board.touches(self.position, other.position)

    def nearest_foe(self) -> Figure | None:
        nearest: Figure | None = None
        shortest: i64 = 0
        for foe in self.side.foes.standing:
            distance = self.distance_to(foe)
            if distance == 0:
                return foe
            if nearest is None or distance < shortest:
                nearest, shortest = foe, distance
        return nearest


class Side(SideState):
    first_round: i64 = 1  # 2 if it is surprised
    always_guards = False

    # How it means to fight. The tactics settle these before the first round.
    pace: i64 = 0
    tries_circle = False
    has_caller = False  # one of its figures calls targets
    doorway: i64 = -1  # the position that it holds while it is outnumbered

    def __init__(self, is_party: bool, board: Board) -> None:
        super().__init__()
        self.is_party = is_party
        self.board = board
        self.planned_approach = Approach.TOGETHER
        self.figures: list[Figure] = []  # those in the spec, and then the prototypes
        self.prototypes: dict[str, Figure] = {}  # of what it could summon, by profile's key
        self.first_wave: list[Figure] = []
        self.standing: list[Figure] = []
        self.foes = self  # until the fight has both sides

    def reset(self) -> None:
        self.standing = self.first_wave.copy()
        self.awaited = len(self.figures) - len(self.prototypes) - len(self.first_wave)
        self.blocks = self.has_sleepers = self.has_left_doorway = False
        self.has_guards = self.always_guards
        self.approach = self.planned_approach
        self.moved_in_round = self.struck_in_round = 0
        self.last_hit = NOBODY
