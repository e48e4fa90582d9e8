"""The base classes through which a game, a power or a condition takes part in a fight.

A fight holds these objects and passes itself to them, so this is the one module that names its
importers, and it does so only in type annotations.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from designer.games.terms import Trigger, UsesPer
from designer.sim.dice import Amount, DiceSource
from designer.sim.modifiers import Modifiers, modifiers_of

if TYPE_CHECKING:
    from designer.sim.fight import Fight
    from designer.sim.figure import Figure
    from designer.sim.matchup import Odds
    from designer.sim.plan import Plan, Question
    from designer.sim.profile import AttackProfile
    from designer.sim.state import Condition, Status

NO_TARGET: Final[i64] = -1
ANYWHERE: Final[i64] = 1_000_000  # the reach of a power that has no limit


class Refusal(Enum):
    """Why the rules do not allow a command."""

    FIGHT_IS_OVER = auto()
    NO_SUCH_THING = auto()  # the command names a figure, attack or power that there is not
    NOT_ITS_TURN = auto()
    CANNOT_ACT = auto()  # it is down, has lost its turn, or has finished it
    HELD = auto()
    AFRAID = auto()
    CHARMED = auto()
    TOO_FAR = auto()
    NO_PATH = auto()
    NO_MOVE_LEFT = auto()
    NO_ATTACK_LEFT = auto()
    NO_ACTION_LEFT = auto()
    NOT_READY = auto()  # the power is spent, or is cooling down
    NOT_AN_ACTION = auto()  # the power has a trigger
    WRONG_TARGET = auto()
    OUT_OF_REACH = auto()
    OUT_OF_SIGHT = auto()
    NO_ROOM = auto()  # in melee, or to shoot


class Combat:
    """The rules in which the two games' fights differ."""

    def settle_initiative(self, fight: Fight) -> None:
        """Sets the order of play, at the start of each round."""
        raise NotImplementedError

    def rolls_initiative(self) -> bool:
        """Whether the order of play is rolled afresh in each round."""
        return False

    def can_act(self, figure: Figure) -> bool:
        """Whether a figure has anything left to spend on its turn."""
        return True

    def free_move(self, figure: Figure) -> i64:
        """How far a figure can be sure to move, and still attack."""
        raise NotImplementedError

    def max_move(self, figure: Figure) -> i64:
        """The furthest that a figure could still move in this turn."""
        raise NotImplementedError

    def roll_move(self, fight: Fight, figure: Figure, squares: i64) -> i64:
        """How many of the wanted squares a figure manages, where dice have a say."""
        return squares

    def pay_for_move(self, figure: Figure, squares: i64) -> None:
        raise NotImplementedError

    def pay_to_stand(self, figure: Figure) -> bool:
        """Spends what standing up costs. Returns False if the figure cannot pay."""
        raise NotImplementedError

    def check_attack(self, fight: Fight, figure: Figure, attack: AttackProfile) -> Refusal | None:
        """Checks that a figure may make this attack now. `rules.attack` checks its target."""
        raise NotImplementedError

    def attack(self, fight: Fight, figure: Figure, attack: AttackProfile, target: Figure) -> None:
        """Pays for an attack that has been checked, and makes it."""
        raise NotImplementedError

    def check_action(self, figure: Figure, action: Action) -> Refusal | None:
        raise NotImplementedError

    def pay_for_action(self, figure: Figure, action: Action) -> None:
        raise NotImplementedError

    def roll_effect(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> bool:
        """Makes an ability's roll, if it has one, and deals its damage. Returns True on a hit."""
        raise NotImplementedError

    def reduce_wound(self, fight: Fight, victim: Figure, wound: i64) -> i64:
        """The damage that is left after Luck and Cheat Death."""
        return wound

    def status_at_zero(self) -> Status:
        raise NotImplementedError

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        raise NotImplementedError

    def mean_damage(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        """The mean damage of `roll_effect`, counting its misses."""
        raise NotImplementedError


@mypyc_attr(serializable=True)
class SetUpRule:
    """A rule over the whole fight, such as waves or morale. It keeps its state in the figures."""

    def on_round(self, fight: Fight) -> None:
        """Called at the start of a round, before initiative."""
        self.on_change(fight)

    def on_change(self, fight: Fight) -> None:
        """Called when a figure has moved, come or gone."""

    def before_judging(self, fight: Fight) -> None:
        """Called after each turn and at the end of a round, before the winner is looked for."""


class Tactics:
    """Chooses the commands of the figures that no referee is running."""

    def questions(self, fight: Fight) -> list[Question]:
        """The choices that this fight leaves open to a plan, the most important first."""
        raise NotImplementedError

    def prepare(self, fight: Fight, plan: Plan) -> None:
        raise NotImplementedError

    def take_turn(self, fight: Fight, figure: Figure) -> None:
        raise NotImplementedError

    def choose_counter(self, defender: Figure, attacker: Figure) -> AttackProfile | None:
        """The attack that a SAGE defender strikes back with, or None to fend off."""
        return None


@mypyc_attr(serializable=True)
class ConditionKind:
    """What a condition does. Most are data alone, and a subclass adds what data cannot say."""

    is_ailment = False  # a cure ends it
    counts_rounds = False  # rather than its victim's turns
    hurts_each_turn = False
    ends_when_hurt = False
    ends_on_move = False
    lasts_until_standing = False
    only_hinders_moving = False
    stops_attacking_its_source = False
    hindrance = 0.0  # the share of its victim's damage that tactics expect it to prevent

    def __init__(self, name: str, modifiers: dict[str, object]) -> None:
        self.name = name
        self.counts_as = name  # for cures, and for which conditions replace each other
        self.modifiers = modifiers_of(modifiers)

    def before_acting(self, fight: Fight, figure: Figure, condition: Condition) -> None:
        """Called at the start of a turn that the victim does not lose."""

    def on_round_end(self, fight: Fight, figure: Figure, condition: Condition) -> None:
        pass

    def on_expiry(self, fight: Fight, figure: Figure) -> None:
        pass

    def ends_with_source(self, condition: Condition) -> bool:
        """Whether the condition ends when the figure that gave it is out."""
        return False


@mypyc_attr(serializable=True)
class ConditionSpec:
    """A condition as one power gives it: its kind, how long it lasts and how strong it is."""

    # For a guard
    guard_reach: i64 = 0
    shields_friends = False  # the guard takes its friends' hits, rather than they its
    # For SAGE's holds
    escape_target: i64 = 0  # 0: the holder rolls against the victim
    escapes_on_quickness = False

    def __init__(
        self,
        kind: ConditionKind,
        ability: str,
        duration: i64,
        amount: Amount,
        boost: dict[str, int],
    ) -> None:
        self.kind = kind
        self.ability = ability  # empty for SAGE's own powers
        self.duration = duration  # 0: it has no end of its own
        self.amount = amount
        self.boost = boost  # with a file's keys
        # Two conditions with one key do not stack. The boosts of different abilities do.
        self.key = kind.counts_as or f"{ability} {sorted(boost.items())} {duration}"
        self.modifiers = modifiers_of({"test" if k == "dice" else k: n for k, n in boost.items()})
        self.modifiers.add(kind.modifiers, 1)


@mypyc_attr(serializable=True)
class Trait:
    """A skill or power that works by itself."""

    def __init__(self, name: str, modifiers: Modifiers, optional: bool = False) -> None:
        self.name = name
        self.modifiers = modifiers
        self.optional = optional  # a plan may choose to do without it

    def on_double(self, fight: Fight, owner: Figure) -> None:
        """Called in SAGE when the owner's melee roll is a double other than ones."""

    def on_round_end(self, fight: Fight, owner: Figure) -> None:
        pass

    def heals_between_fights(self) -> bool:
        return False


@mypyc_attr(serializable=True)
class Rider:
    """What a SAGE attack does besides its damage, such as a poison."""

    def apply(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        raise NotImplementedError

    def harm(self, victim: Figure) -> float:
        """The damage that tactics expect the rider to add to a hit."""
        return 0.0

    def hindrance(self) -> float:
        """What else tactics think the rider is worth, against a victim who is not yet held."""
        return 0.0


@mypyc_attr(serializable=True)
class Aim:
    """Says which foes an attack or a power can be aimed at."""

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        """The squares by which the foe is out of reach, or NO_TARGET."""
        raise NotImplementedError

    def seeks_danger(self) -> bool:
        """Whether this aim wants the most dangerous foe, whatever its side prefers to attack."""
        return False


class ActionKind(Enum):
    """SAGE allows one action of each kind in a turn. Each value is a bit."""

    ABILITY = 1
    SPELL = 2
    SKILL = 4
    PRAYER = 8
    POTION = 16


class Action(Aim):
    """An ability, spell, skill or potion. It is used in place of an attack, or on a trigger.

    `use` is the rule. `target`, `worth`, `harm` and `odds` advise the tactics, in points of damage.
    """

    def __init__(self, name: str, source: ActionKind, reach: i64 = ANYWHERE) -> None:
        self.name = name
        self.source = source
        self.source_bit: i64 = source.value
        self.reach = reach
        self.trigger = Trigger.ACTION
        self.attacks: list[AttackProfile] = []  # that it rolls, or deals its damage by
        self.is_for_foes = False
        self.happens = True  # at a moment, rather than being only an aura or a guard
        self.always_guards = False
        self.optional = False  # it has a trigger, but a plan may choose to do without it
        self.cooldown: i64 = 0
        self.uses = 0  # 0 is no limit
        self.uses_per = UsesPer.ADVENTURE if source is ActionKind.POTION else UsesPer.FIGHT
        self.index: i64 = 0  # among its profile's actions

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        raise NotImplementedError

    def allows_friend(self, user: Figure, friend: Figure) -> bool:
        """Whether a power that is not for foes may be used on this figure of its own side.

        [book] Only its owner drinks a potion.
        """
        if friend is user or not friend.is_up or self.source is ActionKind.POTION:
            return friend is user
        return user.distance_to(friend) <= ANYWHERE  # which is to say, in sight

    def triggered_target(self, fight: Fight, user: Figure, cause: Figure) -> Figure | None:
        """The target when the power's trigger fires. With none, no use is spent."""
        return self.target(fight, user, 0)

    def is_triggered_by(self, attack: AttackProfile) -> bool:
        return False

    def guard_for(self, owner: Figure, victim: Figure) -> Figure | None:
        """Who takes a hit in the victim's place, if the power is a guard that is always on."""
        return None

    def apply_auras(self, fight: Fight, user: Figure) -> None:
        pass

    def heals_between_fights(self) -> bool:
        """Whether the power has no limit, so that with time it heals the whole party."""
        return False

    def first_aid(self, dice: DiceSource) -> i64:
        """The HP that one try of the power restores between fights."""
        return 0

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        """Whether this fight has anything for the power to work on."""
        return True

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        """The best target, if the user may first move `stride` squares."""
        raise NotImplementedError

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        raise NotImplementedError

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        """The power's mean damage to one foe. It is asked once, before the fight."""
        return 0.0

    def odds(self, fight: Fight, user: Figure, foe: Figure) -> list[Odds]:
        """The odds of each part of an ability that is for foes. Asked once, before the fight."""
        return []
