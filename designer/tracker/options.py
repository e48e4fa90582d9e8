"""What a figure can be told to do: its attacks and abilities, and what the tactics would choose."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from designer.games.terms import Trigger
from designer.i18n import and_list, tr, tr_plural
from designer.model.labels import as_sentence
from designer.model.stat_block import joined
from designer.sim import events
from designer.sim.abilities import AbilityAction, OnFoes, OnFriends
from designer.sim.commands import Attack, UsePower
from designer.sim.d20.events import Attacked
from designer.sim.figure import Figure, Slot
from designer.sim.hooks import ANYWHERE, Action
from designer.sim.powers import AgainstFoes
from designer.sim.sage.events import Contested, Exchanged, Shot
from designer.sim.table_dice import TableDice
from designer.text.encounters import labelled
from designer.tracker import reminders
from designer.tracker.commands import Command, UseUnplayed
from designer.tracker.table import Table


class OptionKind(Enum):
    ATTACK = auto()
    POWER = auto()
    UNPLAYED = auto()


@dataclass(frozen=True)
class Option:
    figure: int
    kind: OptionKind
    index: int
    name: str
    note: str  # its damage, or the uses that are left
    targets: int  # how many it can have. With 0 it needs none
    is_for_foes: bool = True
    is_ready: bool = True

    def aimed_at(self, targets: Sequence[int]) -> Command:
        if self.kind is OptionKind.ATTACK:
            return Attack(self.figure, self.index, targets[0])
        if self.kind is OptionKind.UNPLAYED:
            return UseUnplayed(self.figure, self.index)
        first, *others = targets if self.targets else [self.figure]
        return UsePower(self.figure, self.index, first, tuple(others))


def options(table: Table, figure: Figure) -> list[Option]:
    number, found = figure.number, []
    for attack in figure.profile.attacks:
        times = sum(each is attack for combo in figure.profile.combos for each in combo)
        note = joined(f"×{times}" * (times > 1), table.game.write_dice(attack.damage.dice), by=" ")
        found.append(Option(number, OptionKind.ATTACK, attack.index, attack.name, note, 1))
    for slot in (slot for slot in figure.all_slots if slot.action.trigger is Trigger.ACTION):
        action = slot.action
        about = action.index, action.name, _slot_note(slot), _targets_of(figure, action)
        found.append(Option(number, OptionKind.POWER, *about, action.is_for_foes, slot.is_ready()))
    for index, ability in reminders.unplayed(table, figure):
        if ability.is_action or ability.has_limits:
            left, wait = reminders.unplayed_limits(table, figure, index)
            about, is_ready = (
                (index, ability.name, _limits_note(left, wait), 0),
                left != 0 and not wait,
            )
            found.append(Option(number, OptionKind.UNPLAYED, *about, False, is_ready))
    return found


def reaction_notes(figure: Figure) -> list[str]:
    """The limits that are left to each ability that a trigger sets off."""
    notes = ((slot.action.name, _slot_note(slot)) for slot in figure.reactions)
    return [labelled(name, note) for name, note in notes if note]


def likely_targets(table: Table, option: Option) -> list[int]:
    """The targets to offer first: the tactics' choice, and then the nearest."""
    figure = table.figure(option.figure)
    side = figure.side.foes if option.is_for_foes else figure.side
    nearest = sorted(side.standing, key=figure.distance_to)
    if option.kind is OptionKind.POWER:
        action, table.fight.dice = figure.all_slots[option.index].action, TableDice(0, set(), [])
        best = action.target(table.fight, figure, ANYWHERE)
        others = (f for f in nearest if figure.distance_to(f) <= action.reach)
        nearest = list(dict.fromkeys([*filter(None, [best]), *others])) or nearest
    return [target.number for target in nearest[: option.targets]]


def suggestion(table: Table, seed: int) -> str:
    """What the tactics would do with the rest of this turn. It leaves the fight as it was.

    Only the first attack is named, since the later ones depend on its dice.
    """
    fight, before = table.fight, table.state()
    if not (figure := fight.active) or figure.is_done or not figure.is_up or table.is_over:
        return ""
    fight.dice, parts = TableDice(seed, set(), []), []
    fight.tactics.take_turn(fight, figure)
    table.name_newcomers()
    for event in fight.events:
        parts.append(_intention(event, table))
        if not isinstance(event, events.Moved) and parts[-1]:
            break
    table.load(before)
    return as_sentence(and_list(filter(None, parts))) if any(parts) else ""


def _intention(event: events.Event, table: Table) -> str:
    names, written = table.notes.names, table.game.write_distance
    match event:
        case events.Moved(_, squares, landmark, _, True):
            return tr("move {far} toward {other}", far=written(squares), other=names[landmark])
        case events.Moved(_, squares, landmark, _, False):
            return tr("fall back {far} from {other}", far=written(squares), other=names[landmark])
        case events.Used(who, power, on) if on == who:
            return tr("use {power}", power=power)
        case events.Used(_, power, on):
            return tr("use {power} on {other}", power=power, other=names[on])
        case Attacked() | Exchanged() | Contested() | Shot():
            return tr(
                "attack {other} with {attack}", other=names[event.target], attack=event.attack
            )
    return ""


def _targets_of(figure: Figure, action: Action) -> int:
    parts = action.parts if isinstance(action, AbilityAction) else [action]
    aimed = [p for p in parts if isinstance(p, OnFoes)] or parts[:1]
    most = max((p.targets for p in aimed if isinstance(p, AgainstFoes | OnFriends)), default=1)
    others = (friend for friend in figure.side.figures if friend is not figure)
    has_a_choice = action.is_for_foes or any(action.allows_friend(figure, f) for f in others)
    return most if has_a_choice else 0


def _slot_note(slot: Slot) -> str:
    left = max(0, slot.max_uses - slot.used) if slot.max_uses else None
    return _limits_note(left, slot.rounds_to_wait if slot.action.cooldown > 0 else 0)


def _limits_note(left: int | None, wait: int) -> str:
    if left == 0:
        return tr("used up")
    return joined(
        "" if left is None else tr_plural("{count} left", "{count} left", left),
        tr_plural("ready next round", "ready in {count} rounds", wait) if wait else "",
    )
