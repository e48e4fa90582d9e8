"""[book] The conditions that SAGE's skills, spells and potions give."""

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import NOTHING
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ConditionKind, ConditionSpec


def lasting(kind: ConditionKind, duration: i64 = 0) -> ConditionSpec:
    """A condition for so many turns or rounds, whichever it counts. With 0 it has no end."""
    return ConditionSpec(kind, "", duration, NOTHING, {})


class _Fury(ConditionKind):
    def on_expiry(self, fight: Fight, figure: Figure) -> None:
        """[book] After a fury, a berserker is weary for his Strength in rounds."""
        fight.give_condition(figure, lasting(WEARY, figure.profile.strength), figure)


BERSERK: Final = _Fury("berserk", {"melee_strikes": 1, "melee_damage_dice": 1})
WEARY: Final = ConditionKind("weary", {"weary": True})
AT_BAY: Final = ConditionKind("at_bay", {"loses_turn": True})
STRENGTHENED: Final = ConditionKind("strengthened", {"strength": 1})  # for each point rolled
HASTENED: Final = ConditionKind("hastened", {"speed": 1})  # for each point rolled
KEEN_EDGED: Final = ConditionKind("keen_edged", {"edge_damage_dice": 1})
INVISIBLE: Final = ConditionKind("invisible", {"attack_steps": 1, "exposure_steps": -1})  # [house]
IN_FOG: Final = ConditionKind("in_fog", {"fogged": True})
IN_CIRCLE: Final = ConditionKind("in_circle", {"warded": True})
THROUGH_CIRCLE: Final = ConditionKind("through_circle", {"inside_circle": True})
FORTUNATE: Final = ConditionKind("fortunate", {"luck_dice": 1})  # until a point of Luck is spent

BERSERK.counts_rounds = WEARY.counts_rounds = True
STRENGTHENED.counts_rounds = INVISIBLE.counts_rounds = True
IN_FOG.ends_on_move = IN_CIRCLE.ends_on_move = True  # [house]

ALL_KINDS: Final[list[ConditionKind]] = [
    *(BERSERK, WEARY, AT_BAY, STRENGTHENED, HASTENED, KEEN_EDGED),
    *(INVISIBLE, IN_FOG, IN_CIRCLE, THROUGH_CIRCLE, FORTUNATE),
]
