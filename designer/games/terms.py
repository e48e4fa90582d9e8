"""[house] The fixed words of abilities and of a fight's set-up, in either game.

The engine reads these, so nothing heavy is imported here.
"""

from enum import StrEnum

MAX_ROUNDS = 100
MAX_FIGURES = 200


class Trigger(StrEnum):
    ACTION = "action"
    ALWAYS = "always"
    START = "start"
    TURN = "turn"
    HIT = "hit"
    CRITICAL = "critical"
    STRUCK = "struck"
    HALF = "half"
    DROP = "drop"


class EffectKind(StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"
    REGENERATE = "regenerate"
    STUN = "stun"
    CONDITION = "condition"
    BOOST = "boost"
    SUMMON = "summon"
    GUARD = "guard"
    CURE = "cure"
    FLEE = "flee"


class Target(StrEnum):
    FOE = "foe"
    FRIEND = "friend"
    SELF = "self"


class UsesPer(StrEnum):
    FIGHT = "fight"
    REST = "rest"
    ADVENTURE = "adventure"


class Stance(StrEnum):
    ADVANCE = "advance"
    HOLD = "hold"
    SKIRMISH = "skirmish"


class Morale(StrEnum):
    NEVER = "never"
    LEADER = "leader"
    HALF = "half"


class Surprised(StrEnum):
    PARTY = "party"
    FOES = "foes"


class WhoRolls(StrEnum):
    ONE = "one"
    BEST = "best"
    ALL = "all"


ON_ITS_ATTACKS = (Trigger.HIT, Trigger.CRITICAL)
ON_ONE_FOE = (*ON_ITS_ATTACKS, Trigger.STRUCK)  # the trigger itself says which
LASTING = (EffectKind.REGENERATE, EffectKind.CONDITION, EffectKind.BOOST, EffectKind.GUARD)
MENDING = (EffectKind.HEAL, EffectKind.REGENERATE, EffectKind.CURE)
