"""The ways in which a side may play, where no rule of thumb is always right.

A plan gives answers to some questions. A question that it leaves open takes its first answer.
"""

from enum import Enum, auto
from typing import Final, NamedTuple

from designer.sim.play_style import Preference


class Approach(Enum):
    TOGETHER = auto()  # at the pace of the slowest, until the sides meet
    CHARGE = auto()  # each at its own speed
    HOLD = auto()  # stays put until a foe is in reach, or nothing else happens


class RangeChoice(Enum):
    AS_NEEDED = auto()  # as far off as its best attack allows
    MELEE = auto()  # closes, and never shoots, though it still casts
    SHOOT = auto()  # shoots rather than close


class Usage(Enum):
    WHEN_WORTH_IT = auto()
    ALWAYS = auto()
    NEVER = auto()


class Topic(Enum):
    APPROACH = auto()
    CIRCLE = auto()  # whether the unholy try a Protective Circle
    TARGETS = auto()  # whom expert players attack
    RANGE = auto()
    CAUTION = auto()  # whether a caster keeps out of exchanges that it would lose
    ACTION = auto()
    TRAIT = auto()


class Question(NamedTuple):
    topic: Topic
    of_party: bool
    who: str  # a name, so that a plan also fits similar fights. Empty for the whole side
    power: int  # the index of one of its actions or traits


Plan = dict[Question, Enum]


_ANSWERS: Final[dict[Topic, list[Enum]]] = {
    Topic.APPROACH: list(Approach),
    Topic.CIRCLE: [Usage.NEVER, Usage.ALWAYS],
    Topic.TARGETS: [
        Preference.WEAKEST,
        Preference.RANDOM,
        Preference.STRONGEST,
        Preference.DANGEROUS,
    ],
    Topic.RANGE: list(RangeChoice),
    Topic.CAUTION: [Usage.ALWAYS, Usage.NEVER],
    Topic.ACTION: list(Usage),
    Topic.TRAIT: [Usage.ALWAYS, Usage.NEVER],
}


def answers(question: Question) -> list[Enum]:
    return _ANSWERS[question.topic]
