"""One figure in a fight, and the side that it is on."""

from __future__ import annotations

from enum import Enum, auto

from mypy_extensions import i64

from designer.engine.hooks import Action, Condition, Trait
from designer.engine.lineup import Entrant, Preference, Role
from designer.engine.outlook import Outlook
from designer.engine.plan import Approach
from designer.engine.profile import Attack


class Status(Enum):
    UP = auto()
    DROPPED = auto()
    DEAD = auto()
    ASLEEP = auto()
    FLED = auto()


class Modifiers:
    """What a figure's traits and conditions come to, kept so that a roll need not ask each."""

    loses_turn = False
    speed: i64 = 0

    # SAGE only
    strength: i64 = 0
    melee_strikes: i64 = 0
    melee_damage_dice: i64 = 0
    edge_damage_dice: i64 = 0
    dodge_dice: i64 = 0
    might_dice: i64 = 0
    run_dice: i64 = 0
    weary = False
    held = False
    fogged = False
    warded = False
    inside_circle = False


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
    hp: i64 = 0
    place: i64 = 0
    luck: i64 = 0
    luck_on_wounds: i64 = 0
    dealt: i64 = 0
    has_held = False  # so that its fall may free someone
    picked = False  # already among the targets of what is being aimed

    # In this round
    crowd: i64 = 0  # how many have reached it in melee
    facing: i64 = -1  # the number of the foe that it last reached
    strikes_spent: i64 = 0
    melee_strikes_spent: i64 = 0
    combo: list[Attack] | None = None
    combo_made: i64 = 0

    def __init__(self, number: i64, entrant: Entrant, side: Side, kind: i64) -> None:
        self.number = number  # its place in the lineup
        self.entrant = entrant
        self.profile = entrant.profile
        self.is_hero = entrant.role is Role.HERO
        self.side = side
        self.kind = kind  # shared by copies of one creature on one side
        self.status = Status.UP
        self.conditions: list[Condition] = []
        self.modifiers = Modifiers()

        # How it means to fight. Tactics settle these before the first round.
        self.slots: list[Slot] = []
        self.traits: list[Trait] = []
        self.outlooks: list[Outlook] = []  # by the foe's kind
        self.danger = 0.0  # its mean damage in a round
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
        self.status = Status.UP
        self.hp = self.entrant.hp
        self.place = self.side.start
        self.luck = self.entrant.luck
        self.luck_on_wounds = 0
        self.dealt = 0
        self.has_held = False
        for slot in self.slots:
            slot.used = 0
            slot.ready_in_round = 0
        if self.conditions:
            self.conditions = []
            self.refresh()
        self.begin_round()

    def begin_round(self) -> None:
        self.crowd = self.strikes_spent = self.melee_strikes_spent = self.combo_made = 0
        self.facing = -1
        self.combo = None

    def refresh(self) -> None:
        self.modifiers = Modifiers()
        for trait in self.traits:
            trait.modify(self.modifiers)
        for condition in self.conditions:
            condition.modify(self.modifiers)

    @property
    def is_up(self) -> bool:
        return self.status is Status.UP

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

    def __init__(self, is_party: bool, start: i64, prefers: Preference) -> None:
        self.is_party = is_party
        self.start = start
        self.prefers = prefers
        self.figures: list[Figure] = []
        self.standing: list[Figure] = []
        self.approach = Approach.TOGETHER

        # How it means to fight. Tactics settle these before the first round.
        self.planned_approach = Approach.TOGETHER
        self.pace: i64 = 0
        self.tries_circle = False

        self.foes = self  # until the fight has both

    def __getnewargs__(self) -> tuple[object, ...]:
        return (
            self.is_party,
            self.start,
            self.prefers,
        )

    def reset(self) -> None:
        self.standing = self.figures.copy()
        self.approach = self.planned_approach
        self.moved_in_round = self.struck_in_round = 0
