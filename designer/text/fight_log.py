"""A fight's events as the lines of a log. A line that follows from the one before is indented."""

from collections.abc import Sequence

from designer.analysis.replay import Moment, Replay
from designer.games.conditions import CONDITIONS, is_own
from designer.games.effects import ResolvedEffect
from designer.games.terms import EffectKind
from designer.games.vocabulary import Vocabulary
from designer.games.wording import effect_sentence
from designer.i18n import mark, percent, tr
from designer.model.dice import signed
from designer.sim import conditions, events
from designer.sim.d20 import events as d20
from designer.sim.hooks import ConditionSpec
from designer.sim.sage import events as sage
from designer.sim.sage.rolls import FAILED, ActionTotal
from designer.sim.state import Outcome, Status
from designer.text.figure_labels import label_of

_INDENT = "  "
_ENDINGS = {
    Outcome.WIN: mark("The party wins in round {round}, with {share} of its {hp} lost."),
    Outcome.LOSS: mark("The party loses in round {round}."),
    Outcome.DRAW: mark("It is a draw in round {round}, with {share} of the party's {hp} lost."),
}
_GOES_OUT = {
    Status.DROPPED: mark("{who} drops."),
    Status.DEAD: mark("{who} is dead."),
    Status.ASLEEP: mark("{who} falls asleep."),
    Status.FLED: mark("{who} flees."),
}
_COMES_IN = {
    Status.ASLEEP: mark("{who} wakes."),
    Status.DROPPED: mark("{who} gets up again."),
    Status.DEAD: mark("{who} rises again."),
    Status.AWAITED: mark("{who} joins the fight."),
}
_HIT_RESULTS = {
    d20.HitResult.FUMBLE: mark("critical failure"),
    d20.HitResult.MISS: mark("miss"),
    d20.HitResult.HIT: mark("hit"),
    d20.HitResult.SHORT_CRITICAL: mark("critical that falls short"),
    d20.HitResult.CRITICAL: mark("critical hit"),
}
_ROLLS = {
    sage.RollPurpose.POISON: mark("Poison: {total}, against {other}'s Health: {against}."),
    sage.RollPurpose.ESCAPE: mark("{who} struggles: {total}, against {against}."),
    sage.RollPurpose.TURNING: mark("Spirit: {total}, against {other}'s: {against}."),
    sage.RollPurpose.CIRCLE: mark("{who} tries the circle: {total}, against {against}."),
    sage.RollPurpose.FIRST_AID: mark("Mind: {total}. It needs {against}."),
}
_OPENING_ROLLS = (sage.RollPurpose.ESCAPE, sage.RollPurpose.CIRCLE)
_INDENTED = (
    *(events.Rolled, events.Wounded, events.Healed, events.Guarded, events.StatusChanged),
    *(events.ConditionBegan, events.ConditionEnded, d20.Damaged),
    *(sage.Hit, sage.LuckOnWound, sage.CheatedDeath),
)
_EFFECT_KINDS = {kind.name: effect for effect, kind in conditions.BY_EFFECT.items()}


def full_log(replay: Replay, game: Vocabulary) -> list[str]:
    lines = (line for moment in replay.moments for line in moment_lines(replay, moment, game))
    return [*lines, ending(replay, game)]


def moment_lines(replay: Replay, moment: Moment, game: Vocabulary) -> list[str]:
    names = [figure.name for figure in replay.cast]
    return [log_line(event, names, game) for event in moment.events]


def ending(replay: Replay, game: Vocabulary) -> str:
    message, lost = _ENDINGS[replay.outcome], percent(replay.toll)
    return tr(message, round=replay.rounds, share=lost, hp=game.hp_name)


def log_line(event: events.Event, names: Sequence[str], game: Vocabulary) -> str:
    """`names` holds the figures' names by number."""
    line = _shared_line(event, names, game) or _d20_line(event, names) or _sage_line(event, names)
    follows = isinstance(event, sage.RolledFor) and event.purpose not in _OPENING_ROLLS
    return _INDENT + line if follows or isinstance(event, _INDENTED) else line


def _shared_line(event: events.Event, names: Sequence[str], game: Vocabulary) -> str:
    match event:
        case events.RoundBegan(number):
            return tr("Round {number}", number=number)
        case events.LostTurn(who):
            return tr("{who} loses a turn.", who=names[who])
        case events.Waited(who, True):
            return tr("{who} has nothing that can hurt its foes.", who=names[who])
        case events.Waited(who, False):
            return tr("{who} waits.", who=names[who])
        case events.Moved(who, squares, landmark, distance, is_nearer):
            far, gap = game.write_distance(squares), game.write_distance(distance)
            values = {"who": names[who], "far": far, "other": names[landmark], "gap": gap}
            if not is_nearer:
                return tr("{who} falls back {far}; {other} is {gap} away.", **values)
            if distance:
                return tr("{who} moves {far}; {other} is {gap} away.", **values)
            return tr("{who} moves {far} and reaches {other}.", **values)
        case events.Used(who, power, on) if on == who:
            return tr("{who} uses {power}.", who=names[who], power=power)
        case events.Used(who, power, on):
            return tr(
                "{who} uses {power} on {other}.", who=names[who], power=power, other=names[on]
            )
        case events.Rolled(dice, total):
            return f"{game.write_dice(dice)} = {total}."
        case events.Wounded(who, amount, hp):
            return tr("{who} loses {lost}, and has {hp} left.", who=names[who], lost=amount, hp=hp)
        case events.Healed(who, amount, hp):
            return tr("{who} regains {gain}, and has {hp}.", who=names[who], gain=amount, hp=hp)
        case events.Guarded(who, other):
            return tr(
                "{who} takes the hit in place of {other}.", who=names[who], other=names[other]
            )
        case events.HurtByGround(who):
            return tr("{who} is on damaging ground.", who=names[who])
        case events.InCover(who):
            return tr("{who} has cover.", who=names[who])
        case events.CutOff():
            return tr("Those who are left cannot reach each other.")
        case events.Suffered(who, condition):
            return tr("{who} is still {condition}.", who=names[who], condition=label_of(condition))
        case events.MoraleBroke(True):
            return tr("With their leader down, the foes lose heart.")
        case events.MoraleBroke(False):
            return tr("With half of them down, the foes lose heart.")
        case events.StatusChanged(who, status, before):
            message = _COMES_IN[before] if status is Status.UP else _GOES_OUT[status]
            return tr(message, who=names[who])
        case events.ConditionBegan(who, condition):
            return _condition_began(names[who], condition, game)
        case events.ConditionEnded(who, condition):
            label = label_of(condition)
            return tr("{who} is no longer {condition}.", who=names[who], condition=label)
    return ""


def _condition_began(name: str, spec: ConditionSpec, game: Vocabulary) -> str:
    """A condition from an ability is put in the words of its card, with its amount and turns."""
    kind = _EFFECT_KINDS.get(spec.kind.name, EffectKind.CONDITION)
    condition = spec.kind.name if spec.kind.name in CONDITIONS or is_own(spec.kind.name) else None
    if kind is EffectKind.CONDITION and condition is None:
        return tr("{who} is {condition}.", who=name, condition=label_of(spec))
    amount, turns = spec.amount.dice, spec.duration or None
    effect = ResolvedEffect(kind, amount, turns, condition, spec.boost, None, 0, None)
    return effect_sentence(name, effect, game)


def _d20_line(event: events.Event, names: Sequence[str]) -> str:
    match event:
        case d20.Attacked(who, attack, target, face, test, for_type, is_magic, defence, result):
            for_conditions, terms = event.condition_modifier, [str(face), signed(test)]
            if for_type:
                terms.append(tr("{number} for its type", number=signed(for_type)))
            if for_conditions:
                terms.append(tr("{number} for conditions or cover", number=signed(for_conditions)))
            return tr(
                "{who}, {attack} at {target}. d20 {roll} against {defence} {number}: {result}.",
                who=names[who],
                attack=attack,
                target=names[target],
                roll=" ".join([*terms, "=", str(face + test + for_type + for_conditions)]),
                defence=tr("Def MAG") if is_magic else tr("Def PHY"),
                number=defence,
                result=tr(_HIT_RESULTS[result]),
            )
        case d20.Damaged():
            return _d20_damage(event)
    return ""


def _d20_damage(event: d20.Damaged) -> str:
    dice, total = event.dice, event.total
    if event.rolled is None:
        base = dice.highest
        terms = [tr("{dice} at its maximum = {number}", dice=dice, number=base)]
    else:
        base, terms = event.rolled, [f"{dice} = {event.rolled}"]
    if event.margin_bonus:
        terms.append(tr("plus {number} for half the gap", number=event.margin_bonus))
    if event.boost:
        terms.append(tr("{number} for its boosts", number=signed(event.boost)))
    if event.halved:
        terms.append(tr("halved"))
    if len(terms) > 1:
        return tr(": ").join([", ".join(terms), f"{total}."])
    if not dice.count and total == dice.flat:
        return tr("{number} damage.", number=total)
    if total != base:
        return tr("{roll}, raised to {number}.", roll=terms[0], number=total)
    return f"{terms[0]}."


def _sage_line(event: events.Event, names: Sequence[str]) -> str:
    match event:
        case sage.InitiativeRolled(scores):
            order = ", ".join(f"{names[who]} {score}" for who, score in scores)
            return tr("Initiative: {order}.", order=order)
        case sage.Exchanged() | sage.Contested() | sage.Opposed() | sage.Shot():
            attack = tr(
                "{who}, {attack} at {target}: {roll}.",
                who=names[event.who],
                attack=event.attack,
                target=names[event.target],
                roll=_roll(event.total),
            )
            return " ".join([attack, *_sage_defence(event, names[event.target])])
        case sage.RolledFor(purpose, who, total, against, other):
            theirs = _roll(against) if isinstance(against, ActionTotal) else against
            return tr(
                _ROLLS[purpose],
                who=names[who],
                total=_roll(total),
                against=theirs,
                other=names[other],
            )
        case sage.Hit(who, dice, rolled, halved, armour, wound):
            roll = f"{dice.sage()} = {rolled}"
            values = {"who": names[who], "roll": roll, "armour": armour, "wound": wound}
            if halved:
                return tr("{who} hits: {roll}, halved, less armour {armour}: {wound}.", **values)
            return tr("{who} hits: {roll}, less armour {armour}: {wound}.", **values)
        case sage.Squeezed(who, holder):
            return tr("{holder} squeezes {who}.", holder=names[holder], who=names[who])
        case sage.LuckOnWound(who, amount, count):
            return tr(
                "{who} spends Luck: {dice}D = {off} off.", who=names[who], dice=count, off=amount
            )
        case sage.LuckOnRoll(who, count):
            return tr("{who} spends Luck for +{dice}D.", who=names[who], dice=count)
        case sage.CheatedDeath(who):
            return tr("{who} cheats death.", who=names[who])
    raise ValueError(f"there are no words for {event}")


def _sage_defence(
    event: sage.Exchanged | sage.Contested | sage.Opposed | sage.Shot, who: str
) -> list[str]:
    """The sentences that say how the target answered an attack, and whether that failed."""
    ours = event.total.value
    if isinstance(event, sage.Shot):
        if ours < event.needs:
            return [tr("It needs {number}: a miss.", number=event.needs)]
        return [tr("It needs {number}.", number=event.needs)]
    roll, theirs = _roll(event.defence), event.defence.value
    if isinstance(event, sage.Contested):
        answer, failure = tr("{who} dodges: {roll}.", who=who, roll=roll), tr("A miss.")
    elif isinstance(event, sage.Opposed):
        answer, failure = tr("{who} resists: {roll}.", who=who, roll=roll), tr("It fails.")
    elif event.counter:
        message = mark("{who} strikes back with {attack}: {roll}.")
        answer = tr(message, who=who, attack=event.counter, roll=roll)
        return [answer, tr("Nobody is hurt.")] if ours == theirs else [answer]
    else:
        answer, failure = tr("{who} fends off: {roll}.", who=who, roll=roll), tr("Nobody is hurt.")
    return [answer, failure] if ours <= theirs else [answer]


def _roll(total: ActionTotal) -> str:
    """An Action Total as a sum: “3+4 +5 (+1D) +7 = 19”."""
    pair = f"{total.first}+{total.second}"
    if total.value == FAILED:
        return tr("{dice}, a failure", dice=pair)
    reasons = [tr("1D for the 12")] if total.is_critical else []
    if total.bonus_dice:
        reasons.append(f"{signed(total.bonus_dice)}D")
    extra = f" {signed(total.extra)} ({', '.join(reasons)})" if reasons else ""
    return f"{pair}{extra} +{total.stat} = {total.value}"
