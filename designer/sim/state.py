"""All that changes during a fight, as plain data. `state_json.py` writes it as JSON.

A state names figures by their numbers, and holds no rules. While a fight is played, `Figure`,
`Side` and `Slot` extend these classes with what they need to look up quickly.
"""

from enum import Enum, auto

from mypy_extensions import i64

from designer.sim.hooks import ConditionSpec
from designer.sim.plan import Approach


class Status(Enum):
    UP = auto()
    DROPPED = auto()
    DEAD = auto()
    ASLEEP = auto()
    FLED = auto()
    AWAITED = auto()  # its wave has not come


class Outcome(Enum):
    GOING = auto()
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


class Condition:
    """One condition on one figure."""

    source: i64 = -1  # the number of the figure that gave it
    remaining: i64 = 0  # turns or rounds. At 0 it has no end of its own
    size: i64 = 1  # what its modifiers are multiplied by, such as the roll of a Strength spell
    counts_this_turn = False  # it was there when its victim's turn began
    from_aura = False
    in_reach_of_aura = False

    def __init__(self, spec: ConditionSpec) -> None:
        self.spec = spec
        self.kind = spec.kind

    def copy(self) -> "Condition":
        other = Condition(self.spec)
        other.source, other.remaining, other.size = self.source, self.remaining, self.size
        other.counts_this_turn, other.from_aura = self.counts_this_turn, self.from_aura
        other.in_reach_of_aura = self.in_reach_of_aura
        return other


class PowerState:
    used: i64 = 0
    rounds_to_wait: i64 = 0


class FigureState:
    number: i64 = 0  # its place in the spec. Summoned figures are numbered after those
    counted_as: i64 = 0  # its own number, or for a summoned figure that of its kind in the spec
    hp: i64 = 0
    position: i64 = 0
    first_round: i64 = 1  # in which it takes a turn
    dealt: i64 = 0
    luck: i64 = 0
    luck_on_wounds: i64 = 0
    deaths_cheated: i64 = 0
    has_been_at_half = False
    has_seen_a_rout = False  # so it no longer counts for its side's morale
    has_grabbed = False  # so its fall may free someone
    in_front = True  # of a corridor, if there is one
    holds_ground = False
    shot_by: i64 = -1  # kept only while it holds its ground

    # In this round
    crowd: i64 = 0  # how many have reached it in melee
    facing: i64 = -1  # the foe that it last reached in melee
    combo: i64 = -1  # the index of the combo that it has begun
    combo_length: i64 = 0  # of that combo, or until then of its longest
    attacks_made: i64 = 0
    strikes_spent: i64 = 0
    melee_strikes_spent: i64 = 0

    # In this turn
    moves_spent: i64 = 0
    kinds_used: i64 = 0  # a bit for each `ActionKind` that it has used
    is_done = False  # it may do nothing more

    def __init__(self) -> None:
        self.status = Status.UP
        self.conditions: list[Condition] = []
        self.powers: list[PowerState] = []  # one for each of its profile's actions
        self.combo_attacks_made: list[int] = []  # their indexes, in a d20 combo of several

    def copy_from(self, other: "FigureState") -> None:
        self.number, self.counted_as, self.status = other.number, other.counted_as, other.status
        self.hp, self.position, self.first_round = other.hp, other.position, other.first_round
        self.dealt, self.luck, self.luck_on_wounds = other.dealt, other.luck, other.luck_on_wounds
        self.deaths_cheated, self.has_been_at_half = other.deaths_cheated, other.has_been_at_half
        self.has_seen_a_rout, self.has_grabbed = other.has_seen_a_rout, other.has_grabbed
        self.in_front, self.holds_ground = other.in_front, other.holds_ground
        self.shot_by, self.crowd, self.facing = other.shot_by, other.crowd, other.facing
        self.combo, self.attacks_made = other.combo, other.attacks_made
        self.combo_length, self.strikes_spent = other.combo_length, other.strikes_spent
        self.melee_strikes_spent = other.melee_strikes_spent
        self.moves_spent, self.kinds_used = other.moves_spent, other.kinds_used
        self.is_done = other.is_done
        if self.conditions or other.conditions:
            self.conditions = [condition.copy() for condition in other.conditions]
        if self.combo_attacks_made or other.combo_attacks_made:
            self.combo_attacks_made = other.combo_attacks_made.copy()
        while len(self.powers) < len(other.powers):
            self.powers.append(PowerState())
        for index, power in enumerate(other.powers):
            own = self.powers[index]
            own.used, own.rounds_to_wait = power.used, power.rounds_to_wait


class SideState:
    is_party = False
    awaited: i64 = 0  # how many are still to come
    blocks = False  # its front rank fills a corridor
    front_position: i64 = 0  # of that rank
    moved_in_round: i64 = 0
    struck_in_round: i64 = 0
    last_hit: i64 = -1  # the foe that it last wounded
    # Whether any of its figures has been so in this fight. Most fights then need never look.
    has_guards = False
    has_sleepers = False
    has_left_doorway = False

    def __init__(self) -> None:
        self.approach = Approach.TOGETHER

    def copy_from(self, other: "SideState") -> None:
        self.is_party, self.awaited, self.approach = other.is_party, other.awaited, other.approach
        self.blocks, self.front_position = other.blocks, other.front_position
        self.moved_in_round, self.struck_in_round = other.moved_in_round, other.struck_in_round
        self.has_guards, self.has_sleepers = other.has_guards, other.has_sleepers
        self.last_hit, self.has_left_doorway = other.last_hit, other.has_left_doorway


class FightState:
    """A fight at one moment, between two commands. With its spec, it is all there is to a fight."""

    round: i64 = 0
    turn: i64 = 0  # the index in `order` of the figure whose turn it is, or is about to be
    turn_has_begun = False
    sides_have_met = False
    has_newcomers = False  # since initiative was settled
    opener: i64 = -1  # the next round starts at this figure's turn

    def __init__(self) -> None:
        self.outcome = Outcome.GOING
        self.party = SideState()
        self.foes = SideState()
        self.figures: list[FigureState] = []  # by number
        self.order: list[int] = []  # of play in this round
        self.standing: list[int] = []  # those who are up, in the order that they came
        self.open_doors: list[int] = []  # on a map
