"""What a game, a skill, a spell or a condition overrides to take part in a fight.

A fight holds these and they are handed the fight, so this is the one module that names its
importers, and only as types.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from designer.games.terms import Trigger, UsesPer

if TYPE_CHECKING:
    from designer.sim.fight import Fight
    from designer.sim.figure import Figure, Modifiers, Status
    from designer.sim.matchup import Odds
    from designer.sim.plan import Plan, Question
    from designer.sim.profile import AttackProfile

NO_TARGET: Final[i64] = -1
ANYWHERE: Final[i64] = 1_000_000  # the reach of what needs none


class Combat:
    """The rules in which the games' rounds differ."""

    def begin_round(self, fight: Fight) -> None:
        """Settles the order of play."""
        raise NotImplementedError

    def can_act(self, figure: Figure) -> bool:
        """Whether it has anything left to take its turn with."""
        return True

    def soften(self, fight: Fight, victim: Figure, wound: i64) -> i64:
        """What is left of a wound after the victim's last word on it."""
        return wound

    def status_at_zero(self) -> Status:
        raise NotImplementedError

    def chance_to_hit(
        self, fight: Fight, attacker: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        raise NotImplementedError

    def try_effect(self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure) -> bool:
        """Makes an ability's roll, if it has one, and deals its damage. True if it lands."""
        raise NotImplementedError

    def mean_damage(
        self, fight: Fight, user: Figure, attack: AttackProfile, target: Figure
    ) -> float:
        """Of `try_effect`, hit or miss."""
        raise NotImplementedError

    def pay_to_stand(self, figure: Figure) -> bool:
        """False if it has nothing to pay with."""
        raise NotImplementedError


@mypyc_attr(serializable=True)
class Arrangement:
    """A rule over the whole fight, which most fights do without. Its state is in the figures."""

    def on_round(self, fight: Fight) -> None:
        """Before the order of play is settled."""
        self.on_change(fight)

    def on_change(self, fight: Fight) -> None:
        """Someone has moved, come or gone."""

    def before_judging(self, fight: Fight) -> None:
        """After each turn, and at the end of a round."""


class Tactics:
    """Chooses among what the rules allow."""

    def questions(self, fight: Fight) -> list[Question]:
        """What this fight leaves open to a plan, the weightiest first."""
        raise NotImplementedError

    def prepare(self, fight: Fight, plan: Plan) -> None:
        raise NotImplementedError

    def take_turn(self, fight: Fight, figure: Figure) -> None:
        raise NotImplementedError


@mypyc_attr(serializable=True)
class Condition:
    """Something that a figure is under for a time."""

    label: ClassVar[str] = ""
    is_ailment: ClassVar[bool] = False  # a cure ends it
    turns: i64 = 0  # of its victim's own, still to come. At 0 they are not counted
    in_aura = False
    upheld = False  # an aura has reached it since they were last looked at

    def __init__(self, rounds: i64 = 0) -> None:
        self.left = rounds

    def tag(self) -> str:
        """What a figure under it is said to be."""
        return self.label

    def key(self) -> str:
        """Two with the same key do not stack."""
        return self.label

    def dose_a_turn(self) -> float:
        return 0.0

    def outweighs(self, other: Condition) -> bool:
        """[house] Of two with one key, the stronger stays; or else the one with longer to go."""
        if self.dose_a_turn() != other.dose_a_turn():
            return self.dose_a_turn() > other.dose_a_turn()
        return other.turns > 0 and (self.turns == 0 or self.turns > other.turns)

    def told(self) -> str:
        """The whole of it, as a card says it, if there is more than the tag."""
        return ""

    def burden(self, figure: Figure) -> float:
        """What is left of it costs the figure's side this much, in damage."""
        return 0.0

    def modify(self, modifiers: Modifiers) -> None:
        pass

    def on_turn(self, fight: Fight, figure: Figure) -> None:
        pass

    def before_acting(self, fight: Fight, figure: Figure) -> None:
        """In a turn that it does not lose."""

    def on_hurt(self, fight: Fight, figure: Figure) -> None:
        pass

    def stand_in(self, fight: Fight, figure: Figure, victim: Figure) -> Figure | None:
        """Who takes the hit that has come for one of its side, if this has a say in that."""
        return None

    def on_move(self, fight: Fight, figure: Figure) -> None:
        pass

    def on_round_end(self, fight: Fight, figure: Figure) -> None:
        pass

    def ends_with(self, fallen: Figure) -> bool:
        return False

    def count_down(self, fight: Fight, figure: Figure) -> None:
        self.left -= 1
        if self.left <= 0:
            fight.end_condition(figure, self)


@mypyc_attr(serializable=True)
class Trait:
    """A skill or power that works by itself."""

    def __init__(self, name: str, optional: bool = False) -> None:
        self.name = name
        self.optional = optional  # its owner may choose to do without

    def modify(self, modifiers: Modifiers) -> None:
        pass

    def on_double(self, fight: Fight, owner: Figure) -> None:
        """SAGE: its base dice came up alike, and not as ones, when it struck in melee."""

    def on_round_end(self, fight: Fight, owner: Figure) -> None:
        pass


@mypyc_attr(serializable=True)
class Rider:
    """What an attack does besides its damage."""

    def land(self, fight: Fight, attacker: Figure, victim: Figure) -> None:
        raise NotImplementedError

    def harm(self, victim: Figure) -> float:
        """What it is worth on a hit, in damage."""
        return 0.0

    def hindrance(self) -> float:
        """What it is worth besides, if the victim is not yet held."""
        return 0.0


@mypyc_attr(serializable=True)
class Aim:
    """Says which foes may be targets, and which of them are better."""

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        """The squares by which the foe is out of reach, or NO_TARGET."""
        raise NotImplementedError

    def seeks_danger(self) -> bool:
        """Whether it wants the most dangerous foe, whomever its side prefers to attack."""
        return False


class ActionKind(Enum):
    """SAGE allows one action from each source in a turn."""

    ABILITY = auto()
    SPELL = auto()
    SKILL = auto()
    PRAYER = auto()
    POTION = auto()


class Action(Aim):
    """An ability, spell, skill or potion. It is used in place of attacking, or on a trigger.

    `use` is its rule. The rest tells tactics what it would gain, always in points of damage.
    """

    def __init__(self, name: str, source: ActionKind, reach: i64 = ANYWHERE) -> None:
        self.name = name
        self.source = source
        self.reach = reach
        self.trigger = Trigger.ACTION
        self.attacks: list[AttackProfile] = []  # that it rolls, or deals its damage by
        self.happens = True  # at a moment, rather than being only an aura or a guard
        self.always_guards = False  # at all times
        self.optional = False  # it has a trigger, but its owner may choose to do without
        self.cooldown = 0
        self.uses = 0  # 0 is no limit
        self.uses_per = UsesPer.ADVENTURE if source is ActionKind.POTION else UsesPer.FIGHT
        self.index = 0  # among its profile's actions

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        raise NotImplementedError

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        """Whether this fight gives it anything to work on."""
        return True

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        """Its mean damage to one foe. Asked once, before the fight."""
        return 0.0

    def odds(self, fight: Fight, user: Figure, foe: Figure) -> list[Odds]:
        """Of each part of an ability that is aimed at foes. Asked once, before the fight."""
        return []

    def answer(self, fight: Fight, user: Figure, cause: Figure) -> Figure | None:
        """Whom its trigger sets it on. With nobody, it is not spent."""
        return self.target(fight, user, 0)

    def goes_with(self, attack: AttackProfile) -> bool:
        """Whether a hit with this attack can set it off."""
        return False

    def taker(self, owner: Figure, victim: Figure) -> Figure | None:
        """Who would take a hit in the victim's place, by a guard that is always on."""
        return None

    def uphold(self, fight: Fight, user: Figure) -> None:
        """Gives its auras to those who are in their reach."""

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        """The best to use it on, if its user may first go so many squares."""
        raise NotImplementedError

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        raise NotImplementedError
