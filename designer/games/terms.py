"""[house] The fixed words of abilities and of a fight's set-up, which both games share.

The simulator imports this module, so it loads nothing heavy.
"""

from designer.i18n import mark
from designer.model.labels import LabelledEnum

MAX_ROUNDS = 100
MAX_FIGURES = 200


class Trigger(LabelledEnum):
    """When an ability happens."""

    ACTION = "action", mark("Action")
    ALWAYS = "always", mark("Always")
    START = "start", mark("Start")
    TURN = "turn", mark("Turn")
    HIT = "hit", mark("Hit")
    CRITICAL = "critical", mark("Critical")
    STRUCK = "struck", mark("Struck")
    HALF = "half", mark("Half")
    DROP = "drop", mark("Drop")


class EffectKind(LabelledEnum):
    DAMAGE = "damage", mark("Damage")
    HEAL = "heal", mark("Heal")
    REGENERATE = "regenerate", mark("Regenerate")
    STUN = "stun", mark("Stun")
    CONDITION = "condition", mark("Condition")
    BOOST = "boost", mark("Boost")
    SUMMON = "summon", mark("Summon")
    GUARD = "guard", mark("Guard")
    CURE = "cure", mark("Cure")
    FLEE = "flee", mark("Flee")


class Target(LabelledEnum):
    FOE = "foe", mark("Foe")
    FRIEND = "friend", mark("Friend")
    SELF = "self", mark("Self")


class UsesPer(LabelledEnum):
    """When an ability's uses come back."""

    FIGHT = "fight", mark("Fight")
    REST = "rest", mark("Rest")
    ADVENTURE = "adventure", mark("Adventure")


class Stance(LabelledEnum):
    """How a figure moves: towards its foes, not at all, or away while it shoots."""

    ADVANCE = "advance", mark("Advance")
    HOLD = "hold", mark("Hold")
    SKIRMISH = "skirmish", mark("Skirmish")


class Play(LabelledEnum):
    """How well a party plays."""

    NEW = "new", mark("New")
    TYPICAL = "typical", mark("Typical")
    EXPERT = "expert", mark("Expert")


class CreatureTactics(LabelledEnum):
    """How well a creature fights."""

    MINDLESS = "mindless", mark("Mindless"), mark("mindless")
    TYPICAL = "typical", mark("Typical"), mark("typical")
    CUNNING = "cunning", mark("Cunning"), mark("cunning")


def tactics_for(intelligence: int) -> CreatureTactics:
    """The tactics of a creature that names none, from its INT or from its Mind less 6."""
    if intelligence <= -3:
        return CreatureTactics.MINDLESS
    return CreatureTactics.CUNNING if intelligence >= 3 else CreatureTactics.TYPICAL


class Morale(LabelledEnum):
    """When the foes flee."""

    NEVER = "never", mark("Never")
    LEADER = "leader", mark("Leader")
    HALF = "half", mark("Half")


class Surprised(LabelledEnum):
    PARTY = "party", mark("Party")
    FOES = "foes", mark("Foes")


class WhoRolls(LabelledEnum):
    """The heroes who roll against a hazard."""

    ONE = "one", mark("One")
    BEST = "best", mark("Best")
    ALL = "all", mark("All")


ATTACK_TRIGGERS = (Trigger.HIT, Trigger.CRITICAL)
ON_ONE_FOE = (*ATTACK_TRIGGERS, Trigger.STRUCK)  # these triggers choose the foe themselves
LASTING_EFFECTS = (EffectKind.REGENERATE, EffectKind.CONDITION, EffectKind.BOOST, EffectKind.GUARD)
HEALING_EFFECTS = (EffectKind.HEAL, EffectKind.REGENERATE, EffectKind.CURE)


class Size(LabelledEnum):
    TINY = "tiny", mark("Tiny")
    SMALL = "small", mark("Small")
    MEDIUM = "medium", mark("Medium")
    LARGE = "large", mark("Large")
    TITANIC = "titanic", mark("Titanic")
