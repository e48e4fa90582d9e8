"""A fight's events, in words."""

from collections.abc import Callable, Sequence

from designer.model.dice import Dice, signed
from designer.model.stat_block import joined
from designer.sim import events
from designer.sim.d20 import events as d20
from designer.sim.figure import Status
from designer.sim.sage import events as sage
from designer.sim.sage.rolls import FAILED, Total

STATUS_WORDS = {
    Status.UP: "",
    Status.DROPPED: "down",
    Status.DEAD: "dead",
    Status.ASLEEP: "asleep",
    Status.FLED: "fled",
    Status.AWAITED: "to come",
}
_STATUS_CHANGES = {
    Status.DROPPED: "{} drops.",
    Status.DEAD: "{} is dead.",
    Status.ASLEEP: "{} falls asleep.",
    Status.FLED: "{} flees.",
}
_COMINGS = {
    Status.ASLEEP: "{} wakes.",
    Status.DROPPED: "{} gets up again.",
    Status.DEAD: "{} rises again.",
    Status.AWAITED: "{} joins the fight.",
}
_RESULTS = {
    d20.Result.FUMBLE: "critical failure",
    d20.Result.MISS: "miss",
    d20.Result.HIT: "hit",
    d20.Result.SHORT_CRITICAL: "critical that falls short",
    d20.Result.CRITICAL: "critical hit",
}
_MATTERS = {
    sage.Matter.POISON: "  Poison: {total}, against {other}'s Health: {against}.",
    sage.Matter.ESCAPE: "{who} struggles: {total}, against {against}.",
    sage.Matter.TURNING: "  Spirit: {total}, against {other}'s: {against}.",
    sage.Matter.CIRCLE: "{who} tries the circle: {total}, against {against}.",
    sage.Matter.TENDING: "  Mind: {total}. It needs {against}.",
}


class Narrator:
    """A line that follows from the one before is indented."""

    def __init__(self, names: Sequence[str], write_dice: Callable[[Dice], str]) -> None:
        self._names = names
        self._written = write_dice

    def line(self, event: events.Event) -> str:
        return self._shared(event) or self._d20(event) or self._sage(event)

    def _shared(self, event: events.Event) -> str:
        names = self._names
        match event:
            case events.RoundBegan(number):
                return f"Round {number}"
            case events.LostTurn(who):
                return f"{names[who]} loses a turn."
            case events.Waited(who, True):
                return f"{names[who]} has nothing that can hurt its foes."
            case events.Waited(who, False):
                return f"{names[who]} waits."
            case events.Moved(who, squares, toward, 0):
                return f"{names[who]} moves {squares} and reaches {names[toward]}."
            case events.Moved(who, squares, toward, gap):
                return f"{names[who]} moves {squares}; {names[toward]} is {gap} away."
            case events.Used(who, power, on) if on == who:
                return f"{names[who]} uses {power}."
            case events.Used(who, power, on):
                return f"{names[who]} uses {power} on {names[on]}."
            case events.Rolled(dice, total):
                return f"  {self._written(dice)} = {total}."
            case events.Wounded(who, amount, hp):
                return f"  {names[who]} loses {amount}, and has {hp} left."
            case events.Healed(who, amount, hp):
                return f"  {names[who]} regains {amount}, and has {hp}."
            case events.Withdrew(who, squares, foe, gap):
                return f"{names[who]} falls back {squares}; {names[foe]} is {gap} away."
            case events.StoodIn(who, victim):
                return f"  {names[who]} takes the hit in place of {names[victim]}."
            case events.Suffered(who, label):
                return f"{names[who]} is still {label}."
            case events.MoraleBroke(True):
                return "With their leader down, the foes lose heart."
            case events.MoraleBroke(False):
                return "With half of them down, the foes lose heart."
            case events.StatusChanged(who, Status.UP, before):
                return "  " + _COMINGS[before].format(names[who])
            case events.StatusChanged(who, status):
                return "  " + _STATUS_CHANGES[status].format(names[who])
            case events.ConditionBegan(who, label, told):
                return f"  {names[who]} {told or f'is {label}'}."
            case events.ConditionEnded(who, label):
                return f"  {names[who]} is no longer {label}."
        return ""

    def _d20(self, event: events.Event) -> str:
        match event:
            case d20.Attacked(who, attack, target, face, test, modifier, magic, defence, result):
                typed = f" {signed(modifier)} for its type" if modifier else ""
                shifted = f" {signed(event.shift)} for conditions" if event.shift else ""
                total = face + test + modifier + event.shift
                roll = f"d20 {face} {signed(test)}{typed}{shifted} = {total}"
                against = f"Def {'MAG' if magic else 'PHY'} {defence}"
                opening = self._opening(who, attack, target)
                return f"{opening}. {roll} against {against}: {_RESULTS[result]}."
            case d20.Damaged(dice, rolled, bonus, total):
                base = f"at its maximum = {dice.highest}" if rolled is None else f"= {rolled}"
                changes = joined(
                    f"plus {bonus} for half the gap" if bonus else "",
                    f"{signed(event.boost)} for its boosts" if event.boost else "",
                    "halved" if event.halved else "",
                )
                if changes:
                    return f"  {dice} {base}, {changes}: {total}."
                if not dice.count and total == dice.flat:
                    return f"  {total} damage."
                raised = total != (dice.highest if rolled is None else rolled)
                return f"  {dice} {base}, raised to {total}." if raised else f"  {dice} {base}."
        return ""

    def _sage(self, event: events.Event) -> str:
        names = self._names
        match event:
            case sage.InitiativeRolled(scores):
                return f"Initiative: {', '.join(f'{names[who]} {n}' for who, n in scores)}."
            case sage.Exchanged(who, attack, target, total, counter, defence):
                how = f"strikes back with {counter}" if counter else "fends off"
                answer = f"{names[target]} {how}: {_total(defence)}"
                if total.value == defence.value or (total.value < defence.value and not counter):
                    answer += ". Nobody is hurt"
                return f"{self._opening(who, attack, target)}: {_total(total)}. {answer}."
            case sage.Contested(who, attack, target, total, dodge):
                answer = f"{names[target]} dodges: {_total(dodge)}"
                if total.value <= dodge.value:
                    answer += ". A miss"
                return f"{self._opening(who, attack, target)}: {_total(total)}. {answer}."
            case sage.Opposed(who, ability, target, total, resistance):
                answer = f"{names[target]} resists: {_total(resistance)}"
                if total.value <= resistance.value:
                    answer += ". It fails"
                return f"{self._opening(who, ability, target)}: {_total(total)}. {answer}."
            case sage.Shot(who, attack, target, total, needs):
                answer = (
                    f"It needs {needs}" if total.value >= needs else f"It needs {needs}: a miss"
                )
                return f"{self._opening(who, attack, target)}: {_total(total)}. {answer}."
            case sage.Tested(matter, who, total, against, other):
                theirs = _total(against) if isinstance(against, Total) else against
                return _MATTERS[matter].format(
                    who=names[who], total=_total(total), against=theirs, other=names[other]
                )
            case sage.Landed(who, dice, rolled, halved, armour, wound):
                damage = (
                    f"{dice.sage()} = {rolled}, halved" if halved else f"{dice.sage()} = {rolled}"
                )
                return f"  {names[who]} hits: {damage}, less armour {armour}: {wound}."
            case sage.Squeezed(who, by):
                return f"{names[by]} squeezes {names[who]}."
            case sage.LuckEased(who, by, count):
                return f"  {names[who]} spends Luck: {count}D = {by} off."
            case sage.LuckHelped(who, count):
                return f"{names[who]} spends Luck for +{count}D."
            case sage.CheatedDeath(who):
                return f"  {names[who]} cheats death."
        raise ValueError(f"there are no words for {event}")

    def _opening(self, who: int, attack: str, target: int) -> str:
        return f"{self._names[who]}, {attack} at {self._names[target]}"


def _total(total: Total) -> str:
    pair = f"{total.first}+{total.second}"
    if total.value == FAILED:
        return f"{pair}, a failure"
    reasons = ["1D for the 12"] if total.double == 6 else []
    if total.bonus_dice:
        reasons.append(f"{signed(total.bonus_dice)}D")
    further = f" {signed(total.further)} ({', '.join(reasons)})" if reasons else ""
    return f"{pair}{further} +{total.stat} = {total.value}"
