"""The changes that a referee makes to one figure by hand, which no rule checks."""

from collections.abc import Iterator

from designer.encounter.fights import STUNNED
from designer.games.conditions import ConditionName, hurts_each_turn
from designer.games.terms import Trigger
from designer.model.dice import Dice
from designer.sim import conditions, effects
from designer.sim.abilities import AbilityAction, OnFoes, OnFriends, OnSelf
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import Action, ConditionKind, ConditionSpec
from designer.sim.sage.combat import SageCombat
from designer.sim.sage.holds import GRABBED
from designer.sim.state import Status


def set_status(fight: Fight, figure: Figure, status: Status) -> None:
    if figure.status is status:
        return
    if figure.status is Status.AWAITED:
        figure.side.awaited -= 1
        figure.first_round = fight.round + 1
    if status is Status.UP:
        figure.hp = max(1, figure.hp)
        fight.bring_in(figure)
    else:
        fight.take_out(figure, status)
        figure.hp = 0 if figure.is_down else figure.hp


def set_hp(fight: Fight, figure: Figure, hp: int) -> None:
    """Sets a figure's HP, and puts it down or up to suit. No ability is set off."""
    figure.hp = min(hp, figure.profile.hp)
    if not hp:
        set_status(fight, figure, fight.combat.status_at_zero())
    elif figure.is_down:
        set_status(fight, figure, Status.UP)


def give_condition(
    fight: Fight, figure: Figure, name: str, turns: int, amount: Dice | None
) -> None:
    """[house] Its source is a foe that can cause it, whose damage is the default."""
    foes = sorted(figure.side.foes.standing, key=lambda foe: foe is not fight.active)
    given = ((foe, spec) for foe in foes for spec in _conditions_given_by(foe))
    source, theirs = next((pair for pair in given if pair[1].key == name), (None, None))
    source = source or next(iter(foes), figure)
    hurts = name != STUNNED and hurts_each_turn(name)
    usual = theirs.amount.dice if theirs else Dice(flat=1)
    kind = _kind_of(fight, name)
    duration = 0 if kind.lasts_until_standing else turns
    spec = ConditionSpec(kind, "", duration, Amount((amount or usual) if hurts else Dice()), {})
    if old := figure.find_condition(spec.key):  # the referee's word beats a longer or stronger one
        figure.conditions.remove(old)
    effects.GiveCondition(spec).apply(fight, source, figure)


def give_note(fight: Fight, figure: Figure, word: str, turns: int) -> None:
    spec = ConditionSpec(conditions.NOTED, word, turns, Amount(Dice()), {})
    fight.give_condition(figure, spec, figure)


def catch_up(fight: Fight, figure: Figure, trigger: Trigger) -> None:
    """Counts a trigger as past. What it gave its owner for the rest of the fight is kept."""
    for slot in (slot for slot in figure.reactions if slot.action.trigger is trigger):
        slot.used += 1
        for part in (part for part in _parts(slot.action) if isinstance(part, OnSelf)):
            for effect in part.effects:
                if isinstance(effect, effects.GiveCondition) and not effect.spec.duration:
                    effect.apply(fight, figure, figure)


def _kind_of(fight: Fight, name: str) -> ConditionKind:
    if name == STUNNED:
        return conditions.STUNNED
    is_grab = name == ConditionName.HELD and isinstance(fight.combat, SageCombat)
    return GRABBED if is_grab else conditions.kind_of(str(name))


def _parts(action: Action) -> list[Action]:
    return action.parts if isinstance(action, AbilityAction) else []


def _conditions_given_by(figure: Figure) -> Iterator[ConditionSpec]:
    for part in (part for action in figure.profile.actions for part in _parts(action)):
        if isinstance(part, OnFoes | OnFriends):
            yield from (e.spec for e in part.effects if isinstance(e, effects.GiveCondition))
