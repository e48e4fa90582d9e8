"""The numbers that a creature or hero brings to a fight. They never change during one."""

from __future__ import annotations

from enum import Enum, auto

from mypy_extensions import i64

from designer.games.roles import Role
from designer.games.terms import CreatureTactics
from designer.sim.dice import Amount
from designer.sim.hooks import Action, Rider, Trait


class AttackRoll(Enum):
    """What an attack must do to hit."""

    PHYSICAL = auto()  # d20: meet Def PHY
    MAGICAL = auto()  # d20: meet Def MAG
    EXCHANGE = auto()  # SAGE: win on Strength
    CONTEST = auto()  # SAGE: win on Quickness
    SHOT = auto()  # SAGE: reach a number on Quickness
    STATS = auto()  # SAGE: win on the stats that it names
    SURE = auto()  # nothing


class SageStat(Enum):
    STRENGTH = auto()
    QUICKNESS = auto()
    HEALTH = auto()
    MIND = auto()
    SPIRIT = auto()


class AttackProfile:
    bonus: i64 = 0  # d20: added to the die. SAGE: bonus dice
    reach: i64 = 0  # in squares; 0 is melee
    damage_type: i64 = 0  # one bit, to set against a profile's `resists` and `weak_to`
    index: i64 = 0  # among its profile's attacks
    combo: i64 = -1  # the index of the profile's combo that it belongs to, if any
    combo_length: i64 = 0
    combo_is_mixed = False  # the combo holds other attacks too
    deals_damage = True
    is_weapon = False  # rather than a spell or an ability

    # SAGE only
    short_range: i64 = 0
    target_number: i64 = 0  # at short range
    min_damage: i64 = 0
    is_last_resort = False  # the fists of one whose card gives it no melee attack
    edged = False
    magical = False
    hurts_undead = True
    bane = ""

    def __init__(self, name: str, roll: AttackRoll, damage: Amount) -> None:
        self.name = name
        self.roll = roll
        self.damage = damage
        self.riders: list[Rider] = []
        self.stat = SageStat.STRENGTH  # these two are for a roll of stats
        self.resisted_by: list[SageStat] = []

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.name, self.roll, self.damage


class Profile:
    hp: i64 = 0
    speed: i64 = 0  # squares in one move
    resists: i64 = 0
    weak_to: i64 = 0
    longest_reach: i64 = 0  # of its attacks
    longest_combo: i64 = 0
    points_per_step: i64 = 1  # on a roll
    has_aura = False
    span: i64 = 1  # the cells across that it takes on a map
    flies = False

    # d20 only
    initiative: i64 = 0
    def_phy: i64 = 0
    def_mag: i64 = 0
    critical: i64 = 0
    fumble: i64 = 0

    # SAGE only
    strength: i64 = 0
    quickness: i64 = 0
    mind: i64 = 0
    spirit: i64 = 0
    luck: i64 = 0
    armour: i64 = 0
    parry_dice: i64 = 0  # those of its best melee weapon
    has_actions = False  # it strikes by the Actions table, as a hero does
    strikes: i64 = 0  # that the table gives it, if so
    weary_strikes: i64 = 0
    undead = False
    evil = False
    half_from_edges = False
    immune_to_plain = False

    def __init__(self, name: str, key: str) -> None:
        self.name = name
        self.tactics: CreatureTactics | None = None  # a hero has none
        self.role: Role | None = None
        self.key = key  # the same for equal records, and the order that figures are taken in
        self.attacks: list[AttackProfile] = []
        self.combos: list[list[AttackProfile]] = []  # its choices of attacks for one round
        self.actions: list[Action] = []
        self.traits: list[Trait] = []
        self.summons: list[Profile] = []
        self.inflicts: list[str] = []  # the conditions that its abilities give
        self.families: list[str] = []  # the words that a Bane Blade may be made against

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.name, self.key

    def set_combos(self, combos: list[list[AttackProfile]]) -> None:
        self.combos = combos
        for index, combo in enumerate(combos):
            self.longest_combo = max(self.longest_combo, len(combo))
            for attack in combo:
                attack.combo, attack.combo_length = index, len(combo)
                attack.combo_is_mixed = any(other is not attack for other in combo)

    def capped_distance(self, gap: i64) -> i64:
        """A distance, with all those that no attack can cross counted as the same."""
        return gap if gap <= self.longest_reach else self.longest_reach + 1

    def susceptibility(self, attack: AttackProfile) -> i64:
        """+1 for a weakness, −1 for a resistance, else 0."""
        if attack.damage_type & self.weak_to:
            return 1
        return -1 if attack.damage_type & self.resists else 0
