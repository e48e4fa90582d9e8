"""The words for how a figure stands in a fight: its status and its conditions."""

from designer.games.conditions import CONDITIONS, condition_label, is_own
from designer.games.vocabulary import Vocabulary
from designer.i18n import mark, tr, tr_plural
from designer.model.labels import capitalised
from designer.model.stat_block import joined
from designer.sim import conditions
from designer.sim.hooks import ConditionSpec
from designer.sim.sage import conditions as sage
from designer.sim.state import Condition, Status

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
    conditions.NOTED.name: mark("{ability}"),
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
_OTHER_RULES = {
    conditions.STUNNED.name: mark("loses its turns"),
    conditions.REGENERATING.name: mark("heals at the end of each round"),
    conditions.GUARDING.name: mark("the next hit goes to the guard"),
    sage.BERSERK.name: mark("one more melee attack, and +1D melee damage"),
    sage.WEARY.name: mark("half Strength and Quickness"),
    sage.AT_BAY.name: mark("loses its turns"),
    sage.STRENGTHENED.name: mark("+{size} Strength"),
    sage.HASTENED.name: mark("+{size} to its move"),
    sage.KEEN_EDGED.name: mark("+1D damage with edged weapons"),
    sage.INVISIBLE.name: mark("+1D to its attacks, and −1D to those against it"),
    sage.IN_FOG.name: mark("−1D to its rolls, until it moves"),
    sage.IN_CIRCLE.name: mark("the undead and the evil must win on Spirit to reach it"),
    sage.FORTUNATE.name: mark("its next point of Luck is worth 2D"),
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


def label_with_time(condition: Condition) -> str:
    """A condition's label, and the turns or rounds that it has left: “held 2”."""
    return joined(label_of(condition.spec), str(condition.remaining or ""), by=" ")


def explanation(condition: Condition, game: Vocabulary) -> str:
    """What a condition does, and when it ends: “Slowed, 2 more turns: half moves.”"""
    spec, kind, left = condition.spec, condition.kind, int(condition.remaining)
    if kind.counts_as in CONDITIONS or is_own(kind.counts_as):
        rule = game.condition_text(kind.counts_as)
    else:
        own = tr(_OTHER_RULES.get(kind.name, ""), size=condition.size)
        rule = joined(own, *game.write_boost(spec.boost))
    amount = game.write_dice(spec.amount.dice) if spec.amount.highest else ""
    if kind.counts_rounds:
        time = tr_plural("{count} more round", "{count} more rounds", left)
    else:
        time = tr_plural("{count} more turn", "{count} more turns", left)
    name = joined(capitalised(label_of(spec)), amount, time if left else "")
    return tr("{condition}: {rule}.", condition=name, rule=rule) if rule else name
