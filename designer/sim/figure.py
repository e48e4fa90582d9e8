"""One figure in a fight, and the side that it is on."""

from __future__ import annotations

from enum import Enum, auto

from mypy_extensions import i64

from designer.games.terms import ON_ONE_FOE, Stance, Trigger
from designer.sim.bounds import at_least
from designer.sim.hooks import Action, ActionKind, Condition, Trait
from designer.sim.matchup import Matchup
from designer.sim.plan import Approach
from designer.sim.profile import AttackProfile
from designer.sim.spec import FigureSpec, Preference, Role


class Status(Enum):
    UP = auto()
    DROPPED = auto()
    DEAD = auto()
    ASLEEP = auto()
    FLED = auto()
    AWAITED = auto()  # its wave has not come


class Modifiers:
    """What a figure's traits and conditions come to, kept so that a roll need not ask each."""

    loses_turn = False
    helpless = False  # it does not strike back, either
    asleep = False
    afraid = False
    weakened = False
    slowed = False
    held = False
    charmer: i64 = -1  # the number of the foe that it will not attack
    # In steps, each of which is 3 in d20 and a die in SAGE
    edge: i64 = 0  # on its attacks
    exposure: i64 = 0  # on those against it
    melee_exposure: i64 = 0

    test: i64 = 0  # in SAGE, dice
    damage: i64 = 0
    attacks: i64 = 0
    speed: i64 = 0

    # d20 only
    def_phy: i64 = 0
    def_mag: i64 = 0

    # SAGE only
    strength: i64 = 0
    melee_strikes: i64 = 0
    melee_damage_dice: i64 = 0
    edge_damage_dice: i64 = 0
    dodge_dice: i64 = 0
    might_dice: i64 = 0
    run_dice: i64 = 0
    armour: i64 = 0
    luck_dice: i64 = 0
    lives: i64 = 0
    weary = False
    fogged = False
    warded = False
    inside_circle = False

    def speed_from(self, own: i64) -> i64:
        if self.held:
            return 0
        speed = at_least(0, own + self.speed)
        return (speed + 1) // 2 if self.slowed else speed

    def steps_against(self, target: Modifiers, in_melee: bool) -> i64:
        return self.edge + target.exposure + (target.melee_exposure if in_melee else 0)


class Slot:
    """One of a figure's actions, and how it stands."""

    def __init__(self, action: Action, eager: bool) -> None:
        self.action = action
        self.eager = eager  # used whenever it would do anything
        self.used: i64 = 0
        self.ready_in_round: i64 = 0

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.action,
            self.eager,
        )

    def is_ready(self, round_now: i64) -> bool:
        spent = self.action.uses > 0 and self.used >= self.action.uses
        return not spent and round_now >= self.ready_in_round


class Figure:
    is_up = True  # kept beside its status, since it is asked so often
    hp: i64 = 0
    place: i64 = 0
    luck: i64 = 0
    luck_on_wounds: i64 = 0
    deaths_cheated: i64 = 0
    dealt: i64 = 0
    first_round: i64 = 1  # in which it takes a turn
    has_halved = False
    has_run_off = False  # or was there when its friends did
    in_front = True  # of a corridor, if there is one
    holds_ground = False  # by its stance
    has_grabbed = False  # so that its fall may free someone
    # Whether it has an ability for these moments. Most have none, and need not be asked.
    heeds_turns = False
    heeds_hits = False
    heeds_wounds = False
    picked = False  # already among the targets of what is being aimed

    # In this round
    crowd: i64 = 0  # how many have reached it in melee
    facing: i64 = -1  # the number of the foe that it last reached
    moves_spent: i64 = 0
    strikes_spent: i64 = 0
    melee_strikes_spent: i64 = 0
    combo: list[AttackProfile] | None = None
    combo_made: i64 = 0

    def __init__(self, number: i64, entrant: FigureSpec, side: Side, kind: i64) -> None:
        self.number = number  # its place in the lineup, which the summoned come after
        self.counted_as = number  # all who are summoned from one creature count as one
        self.entrant = entrant
        self.profile = entrant.profile
        self.is_hero = entrant.role is Role.HERO
        self.side = side
        self.kind = kind  # shared by copies of one creature on one side
        self.status = Status.UP
        self.conditions: list[Condition] = []
        self.modifiers = Modifiers()
        self.shot_by: Figure | None = None  # kept only while it holds
        self.advances = entrant.stance is Stance.ADVANCE
        self.skirmishes = entrant.stance is Stance.SKIRMISH
        self._came_to_hold = entrant.stance is Stance.HOLD

        # How it means to fight. Tactics settle these before the first round.
        self.slots: list[Slot] = []
        self.reactions: list[Slot] = []  # its abilities that have a trigger
        self.has_abilities = False  # among its slots
        self.traits: list[Trait] = []
        self.matchups: list[Matchup] = []  # by the foe's kind
        self.danger = 0.0  # its mean damage in a round
        self.wants_melee = False
        self.leads = False  # sturdy, and bound for melee
        self.keeps_back = False

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.number,
            self.entrant,
            self.side,
            self.kind,
        )

    def reset(self) -> None:
        """As it came to the fight."""
        entrant, side = self.entrant, self.side
        self.become(Status.UP if entrant.arrives == 1 else Status.AWAITED)
        self.first_round = max(entrant.arrives, side.first_round)
        self.hp = entrant.hp
        self.place = side.start - side.forward * entrant.behind
        self.luck = entrant.luck
        self.luck_on_wounds = self.deaths_cheated = self.dealt = 0
        self.has_grabbed = self.has_halved = self.has_run_off = False
        self.in_front = True
        if self._came_to_hold:
            self.holds_ground, self.shot_by = True, None
        for slot in self.slots:
            slot.used = slot.ready_in_round = 0
        for slot in self.reactions:
            slot.used = slot.ready_in_round = 0
        if self.conditions:
            self.conditions = []
            self.refresh()
        self.begin_round()

    def take_up(self, slot: Slot) -> None:
        action, trigger = slot.action, slot.action.trigger
        if trigger is Trigger.ACTION:
            self.slots.append(slot)
            self.has_abilities = self.has_abilities or action.source is ActionKind.ABILITY
            return
        self.reactions.append(slot)
        self.side.always_guards = self.side.always_guards or action.always_guards
        if trigger is Trigger.TURN or (trigger is Trigger.ALWAYS and action.happens):
            self.heeds_turns = True
        self.heeds_hits = self.heeds_hits or trigger in ON_ONE_FOE
        self.heeds_wounds = self.heeds_wounds or trigger in (Trigger.HALF, Trigger.DROP)

    def another(self, number: i64) -> Figure:
        """Of its kind, meaning to fight as it does."""
        other = Figure(number, self.entrant, self.side, self.kind)
        other.counted_as = self.counted_as
        for slot in self.slots + self.reactions:
            other.take_up(Slot(slot.action, slot.eager))
        other.traits, other.matchups, other.danger = self.traits, self.matchups, self.danger
        other.wants_melee, other.leads = self.wants_melee, self.leads
        other.keeps_back = self.keeps_back
        other.reset()
        other.refresh()
        return other

    def begin_round(self) -> None:
        self.moves_spent = 0
        self.crowd = self.strikes_spent = self.melee_strikes_spent = self.combo_made = 0
        self.facing = -1
        self.combo = None

    def refresh(self) -> None:
        self.modifiers = Modifiers()
        for trait in self.traits:
            trait.modify(self.modifiers)
        for condition in self.conditions:
            condition.modify(self.modifiers)

    def note_shot(self, by: Figure) -> None:
        if self.holds_ground and by.side is not self.side:
            self.shot_by = by

    def condition_like(self, other: Condition) -> Condition | None:
        for condition in self.conditions:
            if condition.key() == other.key():
                return condition
        return None

    def become(self, status: Status) -> None:
        self.status, self.is_up = status, status is Status.UP

    @property
    def is_down(self) -> bool:
        return self.status is Status.DROPPED or self.status is Status.DEAD

    @property
    def wounds(self) -> i64:
        return self.profile.hp - self.hp

    def gap_to(self, other: Figure) -> i64:
        gap = self.place - other.place
        return gap if gap >= 0 else -gap


class Side:
    moved_in_round: i64 = 0
    struck_in_round: i64 = 0
    first_round: i64 = 1
    awaited: i64 = 0  # how many are still to come
    line: i64 = 0  # the place that no foe gets past, while it `blocks`
    blocks = False
    # Whether any has been so in this fight. Most fights need never look.
    has_guards = False
    has_sleepers = False

    def __init__(self, is_party: bool, start: i64, prefers: Preference) -> None:
        self.is_party = is_party
        self.start = start
        self.forward: i64 = 1 if is_party else -1
        self.prefers = prefers
        self.figures: list[Figure] = []  # those listed, and then the patterns
        self.patterns: dict[str, Figure] = {}  # of what it could summon, by profile's key
        self.first_wave: list[Figure] = []
        self.standing: list[Figure] = []
        self.approach = Approach.TOGETHER

        # How it means to fight. Tactics settle these before the first round.
        self.planned_approach = Approach.TOGETHER
        self.pace: i64 = 0
        self.tries_circle = False
        self.always_guards = False

        self.foes = self  # until the fight has both

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.is_party,
            self.start,
            self.prefers,
        )

    def reset(self) -> None:
        self.standing = self.first_wave.copy()
        self.awaited = len(self.figures) - len(self.patterns) - len(self.first_wave)
        self.blocks = self.has_sleepers = False
        self.has_guards = self.always_guards
        self.approach = self.planned_approach
        self.moved_in_round = self.struck_in_round = 0
