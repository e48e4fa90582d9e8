"""The one answer that a verdict gives, in the words of the table, and what would change it."""

from designer.analysis.causes import Cause
from designer.analysis.rating import borderline_with, difficulty, rating
from designer.analysis.spread import Spread
from designer.analysis.tally import Tally
from designer.encounter.changes import Change, ChangeKind
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.games.terms import CreatureTactics, Morale, Play
from designer.i18n import mark, percent, tr, tr_plural
from designer.model.stat_block import joined
from designer.sim.adventure_totals import AdventureTotals
from designer.text.adventures import step_name
from designer.text.shares import of_the_fights, part_of, times_in

_RARE = 0.005  # a chance below this is “almost never”
_FOR_PLAYERS = {
    Play.NEW: mark("For new players"),
    Play.TYPICAL: mark("For typical players"),
    Play.EXPERT: mark("For expert players"),
}
_CONDITIONS = {
    ChangeKind.REMOVE_ROW: mark("Without {name}: {result}."),
    ChangeKind.ARRIVAL: mark("If {name} is there from the start: {result}."),
    ChangeKind.NO_MAP: mark("In the open, without the map: {result}."),
    ChangeKind.SURPRISE: mark("Without the surprise: {result}."),
    ChangeKind.WOUNDS: mark("If the party arrives unhurt: {result}."),
    ChangeKind.REST: mark("If the party rests first: {result}."),
}


def for_players(play: Play) -> str:
    return tr(_FOR_PLAYERS[play])


def sentence(tally: Tally) -> str:
    return " ".join(sentences(tally))


def sentences(tally: Tally) -> list[str]:
    """The odds of a fight or an adventure: who wins, who goes down, and how long it takes."""
    is_adventure = isinstance(tally.totals, AdventureTotals)
    parts = [_finishing(tally.win.value) if is_adventure else _winning(tally.win.value)]
    parts.append(_going_down(tally.any_down.value, tally.totals.is_deadly, is_adventure))
    if not is_adventure:
        rounds = max(1, round(tally.length))
        parts.append(tr_plural("Expect {count} round.", "Expect {count} rounds.", rounds))
    return parts


def borderline(tally: Tally) -> str:
    """Says that a rating is on a boundary. It is empty for most fights."""
    other = borderline_with(tally)
    return tr("Borderline: it is very nearly {rating}.", rating=other.label) if other else ""


def other_players(spread: Spread, play: Play) -> str:
    """The ratings for the other two levels of play."""
    if len({rating(tally) for tally in spread.tallies.values()}) == 1:
        return tr("It has this rating for new, typical and expert players alike.")
    others = (other for other in reversed(Play) if other is not play)
    return " ".join(
        tr(
            "{players}: {rating}.",
            players=for_players(other),
            rating=rating(spread.tallies[other]).label,
        )
        for other in others
    )


def cause_text(cause: Cause, before: Tally) -> str:
    """A sentence that names one change and its result: “Without the surprise: Manageable.”"""
    change, result = cause.change, _result(cause.tally, before)
    if change.kind is ChangeKind.WITHOUT:
        text = _ability(change, cause.tally, before, result)
    else:
        distance = (
            cause.after.game.distance_in_words(change.new)
            if change.kind is ChangeKind.DISTANCE
            else ""
        )
        text = tr(_condition(change), name=change.subject, distance=distance, result=result)
    if cause.step is None:
        return text
    assert isinstance(cause.after, ResolvedAdventure)
    step = cause.step + (change.kind is ChangeKind.REST)  # the rest is now a step before it
    return tr("{step}. {cause}", step=step_name(cause.after, step), cause=text)


def _condition(change: Change) -> str:
    match change.kind:
        case ChangeKind.TACTICS if change.new is CreatureTactics.CUNNING:
            return mark("If the foes gang up on the weakest hero: {result}.")
        case ChangeKind.TACTICS:
            return mark("If the foes are not played cunningly: {result}.")
        case ChangeKind.COUNT if change.new > change.old:
            return mark("With one more {name}: {result}.")
        case ChangeKind.COUNT:
            return mark("With one {name} fewer: {result}.")
        case ChangeKind.DISTANCE if change.new:
            return mark("If the sides start {distance} apart: {result}.")
        case ChangeKind.DISTANCE:
            return mark("If the sides start in melee: {result}.")
        case ChangeKind.MORALE if change.new is Morale.NEVER:
            return mark("If the foes fight to the last: {result}.")
        case ChangeKind.MORALE:
            return mark("If the foes flee when half are down: {result}.")
    return _CONDITIONS[change.kind]


def _ability(change: Change, after: Tally, before: Tally, result: str) -> str:
    """An ability's share of the danger is the share of the party's lost HP that it accounts for."""
    share = 1 - after.worst_toll.value / max(before.worst_toll.value, 1e-9)
    values = {"name": change.subject, "ability": change.new, "result": result}
    if share < 0.07:
        return tr("If {name} does not use “{ability}”: {result}.", **values)
    message = mark("“{ability}” causes {share} of the danger. Without it: {result}.")
    return tr(message, share=part_of(share), **values)


def _result(after: Tally, before: Tally) -> str:
    if rating(after) is not rating(before):
        return rating(after).label
    if difficulty(after).value > difficulty(before).value:
        return tr("harder, but still {rating}", rating=rating(after).label)
    return tr("easier, but still {rating}", rating=rating(after).label)


def _winning(chance: float) -> str:
    if chance > 1 - _RARE:
        return tr("The party almost always wins.")
    if chance < _RARE:
        return tr("The party almost never wins.")
    return tr("The party wins {often}.", often=times_in(chance))


def _finishing(chance: float) -> str:
    if chance > 1 - _RARE:
        return tr("The party almost always gets through.")
    if chance < _RARE:
        return tr("The party almost never gets through.")
    return tr("The party gets through {often}.", often=times_in(chance))


def _going_down(chance: float, is_deadly: bool, is_adventure: bool) -> str:
    if chance < _RARE:
        return tr("Hardly anyone ever dies.") if is_deadly else tr("Hardly anyone ever goes down.")
    often = of_the_fights(chance, is_adventure)
    if is_deadly:
        return tr("Someone dies {often}.", often=often)
    return tr("Someone goes down {often}.", often=often)


def short_way(tally: Tally) -> str:
    message = mark("The short way, without the optional steps: {rating}. {odds}")
    return joined(
        tr(message, rating=rating(tally).label, odds=sentence(tally)), borderline(tally), by=" "
    )


def toll_after_edit(now: Tally, before: Tally | None, hp_name: str) -> str:
    """The toll, beside what it was before the last edit. A rating is too coarse to show that."""
    values = {"toll": percent(now.toll.value), "hp": hp_name}
    if before is None or percent(before.toll.value) == values["toll"]:
        return tr("{hp} lost: {toll}.", **values)
    return tr("{hp} lost: {toll}; it was {before}.", before=percent(before.toll.value), **values)
