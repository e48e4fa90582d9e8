"""[house] What healing and conditions are worth, in points of damage. These only advise tactics."""

from typing import Final

from mypy_extensions import i64

from designer.sim.conditions import BOOSTED, GUARDING, REGENERATING
from designer.sim.dice import Amount
from designer.sim.figure import Figure, Side
from designer.sim.hooks import ConditionSpec

_MAX_RATIO: Final = 4.0  # of one side's damage to the other's
_STEP: Final = 0.25  # the share of a figure's damage that one step on its rolls is worth
_ENDLESS: Final = 3.0  # the turns that a condition with no end is expected to last
_MOVED_HIT: Final = 0.25  # the worth of a guard, as a share of a foe's damage in a round


def worth_of_saving(side: Side, damage: float) -> float:
    """Turns damage healed or prevented into damage dealt.

    Saving damage buys the side the time that its foes need to deal it, and it uses that time.
    """
    ours, theirs = _damage_per_round(side), _damage_per_round(side.foes)
    if ours >= theirs * _MAX_RATIO:
        return damage * _MAX_RATIO
    return damage * max(ours / theirs, 1 / _MAX_RATIO)


def rounds_left(side: Side, limit: float) -> float:
    """The rounds until a side's foes are down, up to a limit. What pays off later is wasted."""
    hp: i64 = 0
    for foe in side.foes.standing:
        hp += foe.hp
    damage = _damage_per_round(side)
    return limit if float(hp) >= limit * damage else float(hp) / damage


def need_of_healing(friend: Figure, amount: Amount, is_scarce: bool) -> float:
    """The HP that a heal would restore, counting double near 0. A scarce one skips a scratch."""
    wounds = float(friend.wounds)
    if is_scarce and wounds < amount.mean and friend.wounds < friend.hp:
        return 0.0
    return min(amount.mean, wounds) * (1 + wounds / float(friend.profile.hp))


def cost_of_condition(figure: Figure, spec: ConditionSpec, remaining: i64) -> float:
    """What a condition will cost its victim's side. A helpful one costs less than 0."""
    kind, side = spec.kind, figure.side
    if kind.name == REGENERATING.name:
        rounds = rounds_left(side, float(remaining) if remaining else _ENDLESS)
        return -worth_of_saving(side, min(spec.amount.mean * rounds, float(figure.wounds)))
    if kind.name == GUARDING.name:
        return -_worth_of_guard(side)
    turns = float(remaining) if remaining else rounds_left(side, _ENDLESS)
    if kind.name == BOOSTED.name:
        return -figure.damage_per_round * _share_added_by_boost(figure, spec) * turns
    damage = min(spec.amount.mean * turns, float(figure.hp)) if kind.hurts_each_turn else 0.0
    if not kind.hindrance or (kind.only_hinders_moving and _is_in_position(figure)):
        return damage
    turns = 1.0 if kind.lasts_until_standing else turns
    cost = worth_of_saving(side.foes, figure.damage_per_round * kind.hindrance * turns)
    if kind.stops_attacking_its_source:  # the more foes it has, the less it misses one
        cost /= max(1, len(side.foes.standing)) ** 2
    return damage + cost


def _is_in_position(figure: Figure) -> bool:
    for foe in figure.side.foes.standing:
        if figure.distance_to(foe) <= figure.matchups[foe.kind].best_distance:
            return True
    return False


def _worth_of_guard(side: Side) -> float:
    if len(side.standing) < 2:
        return 0.0
    blow = max([0.0] + [foe.damage_per_round for foe in side.foes.standing])
    return worth_of_saving(side, blow * _MOVED_HIT)


def _share_added_by_boost(figure: Figure, spec: ConditionSpec) -> float:
    boost, profile = spec.modifiers, figure.profile
    point = _STEP / float(profile.points_per_step)
    blow = max([1.0] + [attack.damage.mean for attack in profile.attacks])
    share = float(boost.test) * point + float(boost.damage) / blow
    share += float(boost.per_round) / float(max(1, profile.longest_combo))
    share += float(boost.def_phy + boost.def_mag + boost.armour) * point / 2
    return share + float(boost.speed) * point / 10


def _damage_per_round(side: Side) -> float:
    total = 0.0
    for figure in side.standing:
        total += figure.damage_per_round
    return total
