"""The words for how a figure stands in a fight: its status and its conditions."""

from designer.games.conditions import CONDITIONS, condition_label, is_own
from designer.i18n import mark, tr
from designer.sim import conditions
from designer.sim.hooks import ConditionSpec
from designer.sim.sage import conditions as sage
from designer.sim.state import Status

_STATUSES = {
    Status.UP: "",
    Status.DROPPED: mark("down"),
    Status.DEAD: mark("dead"),
    Status.ASLEEP: mark("asleep"),
    Status.FLED: mark("fled"),
    Status.AWAITED: mark("to come"),
}
# The conditions that are not in the table of `games.conditions`
_OTHER_CONDITIONS = {
    conditions.STUNNED.name: mark("stunned"),
    conditions.REGENERATING.name: mark("regenerating"),
    conditions.BOOSTED.name: mark("under {ability}"),
    conditions.GUARDING.name: mark("on guard"),
    sage.BERSERK.name: mark("berserk"),
    sage.WEARY.name: mark("weary"),
    sage.AT_BAY.name: mark("held at bay"),
    sage.STRENGTHENED.name: mark("strengthened"),
    sage.HASTENED.name: mark("hastened"),
    sage.KEEN_EDGED.name: mark("keen-edged"),
    sage.INVISIBLE.name: mark("invisible"),
    sage.IN_FOG.name: mark("in fog"),
    sage.IN_CIRCLE.name: mark("in the circle"),
    sage.THROUGH_CIRCLE.name: mark("through the circle"),
    sage.FORTUNATE.name: mark("fortunate"),
}


def status_label(status: Status) -> str:
    """A word such as “down”. It is empty for a figure that is up."""
    return tr(_STATUSES[status])


def label_of(condition: ConditionSpec) -> str:
    """What a figure with this condition is said to be: “poisoned”, “under War cry”."""
    kind = condition.kind
    if kind.counts_as in CONDITIONS or is_own(kind.counts_as):
        return condition_label(kind.counts_as)
    return tr(_OTHER_CONDITIONS[kind.name], ability=condition.ability)
