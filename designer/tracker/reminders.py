"""What a referee must be told or asked: abilities that are not played, waves, and morale."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from designer.analysis.coverage import OmissionKind, omissions_of
from designer.encounter.groups import MORALE_RULES
from designer.games import wording
from designer.games.abilities import Ability
from designer.games.terms import Morale, Trigger
from designer.i18n import shortened_list, tr
from designer.sim import events
from designer.sim.figure import Figure
from designer.tracker import commands
from designer.tracker.commands import Command
from designer.tracker.table import Table

REMINDER_SIGN = "☞"
_IN_ITS_TURN = (None, Trigger.ALWAYS, Trigger.TURN, Trigger.START, Trigger.HIT, Trigger.CRITICAL)
_MAX_NAMED = 3


@dataclass(frozen=True)
class Prompt:
    text: str
    answers: tuple[tuple[str, Command], ...] = ()


def prompts(table: Table) -> list[Prompt]:
    """The questions and reminders for the fight as it now stands."""
    if table.is_over:
        return []
    return [*_morale(table), *_waves(table), *map(Prompt, _for_this_turn(table))]


def after_events(table: Table) -> list[str]:
    """The reminders that the wounds of the last command call for."""
    found: dict[str, None] = {}
    for event in table.fight.events:
        if isinstance(event, events.Wounded):
            figure = table.figure(event.who)
            passed_half = 2 * event.hp <= figure.profile.hp < 2 * (event.hp + event.amount)
            # With no trigger to go by, the moment that it drops is a last chance to be reminded.
            moments = [Trigger.STRUCK] if event.hp else [Trigger.DROP, None]
            moments += [Trigger.HALF] if passed_half and event.hp else []
            for _, ability in unplayed(table, figure):
                if ability.trigger in moments and not ability.is_action:
                    found[f"{REMINDER_SIGN} {_about(table, figure, ability)}"] = None
    return list(found)


def luck_could_save(table: Table, figure: Figure) -> str:
    text = tr(
        "{who} has {luck} Luck. Each point takes 1D off a wound.",
        who=table.name(figure),
        luck=figure.luck,
    )
    return f"{REMINDER_SIGN} {text}"


def unplayed(table: Table, figure: Figure) -> list[tuple[int, Ability]]:
    """A figure's abilities that are only text, each after its index."""
    abilities = enumerate(table.game.abilities(table.combatant(figure)))
    return [(index, each) for index, each in abilities if not (each.all_effects or each.flavour)]


def unplayed_limits(table: Table, figure: Figure, index: int) -> tuple[int | None, int]:
    """The uses that such an ability has left, if they are limited, and its rounds to wait."""
    ability = table.game.abilities(table.combatant(figure))[index]
    rounds = [use[2] for use in table.notes.unplayed_uses if use[:2] == [figure.number, index]]
    has_cooldown = rounds and ability.cooldown is not None
    wait = rounds[-1] + 1 + (ability.cooldown or 0) - table.fight.round if has_cooldown else 0
    return (max(0, ability.uses - len(rounds)) if ability.uses else None), max(0, wait)


def text_of(table: Table, figure: Figure, ability: Ability) -> str:
    return wording.passage(ability, table.game.ability_context(table.combatant(figure))).text


def _about(table: Table, figure: Figure, ability: Ability) -> str:
    text = text_of(table, figure, ability)
    return tr("{who}, {ability}: {text}", who=table.name(figure), ability=ability.name, text=text)


def _for_this_turn(table: Table) -> Iterator[str]:
    if not ((figure := table.fight.active) and figure.is_up):
        return
    if figure.modifiers.loses_turn:
        yield tr("{who} loses a turn.", who=table.name(figure))
    for _, ability in unplayed(table, figure):
        is_past = ability.trigger is Trigger.START and figure.first_round < table.fight.round
        if ability.trigger in _IN_ITS_TURN and not (ability.is_action or is_past):
            yield _about(table, figure, ability)
    own = {ability.name for _, ability in unplayed(table, figure)}
    for kind, name in omissions_of(table.combatant(figure)):
        if kind is OmissionKind.ATTACK_NOTE:
            yield tr("{attack} has a note, which the app does not play.", attack=name)
        elif name not in own:
            yield tr("The app does not play “{power}”.", power=name)


def _morale(table: Table) -> Iterator[Prompt]:
    morale, foes = Morale(table.notes.morale), table.fight.foes
    rule = MORALE_RULES.get(morale)
    if rule and foes.standing and rule.is_broken(foes.figures):
        if morale is Morale.LEADER:
            text = tr("With their leader down, the foes lose heart.")
        else:
            text = tr("With half of them down, the foes lose heart.")
        fight_on = tr("They fight on"), commands.SetMorale(Morale.NEVER)
        yield Prompt(text, ((tr("They flee"), commands.Rout()), fight_on))


def waves(table: Table) -> list[tuple[int, list[Figure]]]:
    """Those who are still to come, after the round in which they will."""
    waiting = sorted(table.awaited(), key=lambda figure: figure.spec.arrives)
    by_round = groupby(waiting, key=lambda figure: figure.spec.arrives)
    return [(arrives, list(figures)) for arrives, figures in by_round]


def _waves(table: Table) -> Iterator[Prompt]:
    for arrives, figures in waves(table)[:1]:
        names = shortened_list([table.name(figure) for figure in figures], _MAX_NAMED)
        numbers = tuple(figure.number for figure in figures)
        answers = (tr("Now"), commands.Arrive(numbers)), (tr("Never"), commands.Remove(numbers))
        yield Prompt(tr("Coming in round {round}: {names}.", round=arrives, names=names), answers)
