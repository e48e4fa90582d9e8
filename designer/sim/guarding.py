"""[house] Guards: one figure takes a weapon's hit in another's place."""

from designer.sim import events
from designer.sim.conditions import GUARDING
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ConditionSpec


def who_takes_hit(fight: Fight, victim: Figure) -> Figure:
    """The victim of a hit, or the figure that a guard moves it to. A hit is moved only once."""
    for friend in victim.side.standing:
        substitute = _use_guard(fight, friend, victim)
        if substitute is not None:
            if fight.recording:
                fight.emit(events.Guarded(substitute.number, victim.number))
            return substitute
    return victim


def substitute_for(guard: ConditionSpec, owner: Figure, victim: Figure) -> Figure | None:
    """Who a guard would move a hit to: its owner, or the friend whom its owner needs least."""
    if owner.modifiers.loses_turn or (victim is owner) == guard.shields_friends:
        return None
    if guard.shields_friends:
        return owner if owner.distance_to(victim) <= guard.guard_reach else None
    substitute: Figure | None = None
    for friend in owner.side.standing:
        in_reach = friend is not owner and owner.distance_to(friend) <= guard.guard_reach
        if in_reach and (substitute is None or _is_missed_less(friend, substitute)):
            substitute = friend
    return substitute


def _use_guard(fight: Fight, owner: Figure, victim: Figure) -> Figure | None:
    for slot in owner.reactions:
        substitute = slot.action.guard_for(owner, victim) if slot.is_ready() else None
        if substitute is not None:
            fight.spend(owner, slot, substitute if owner is victim else victim)
            return substitute
    condition = owner.find_condition(GUARDING.name)
    if condition is None:
        return None
    substitute = substitute_for(condition.spec, owner, victim)
    if substitute is not None:
        fight.end_condition(owner, condition)
    return substitute


def _is_missed_less(one: Figure, other: Figure) -> bool:
    if one.damage_per_round != other.damage_per_round:
        return one.damage_per_round < other.damage_per_round
    return one.hp > other.hp
