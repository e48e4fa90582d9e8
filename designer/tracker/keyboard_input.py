"""Reads what a referee types during a fight: an amount of damage or healing, or some dice."""

import re
from collections.abc import Sequence

from designer.i18n import mark, tr
from designer.model.dice import Dice, plain_signs
from designer.model.errors import InputError
from designer.sim.dice import RollFor
from designer.sim.events import DiceWanted
from designer.tracker.commands import Heal, Hurt
from designer.tracker.table import Table

_QUESTIONS = {
    RollFor.ATTACK: mark("{who} rolls {dice} to hit"),
    RollFor.ACTION_TOTAL: mark("{who} rolls {dice}"),
    RollFor.DAMAGE: mark("{who} rolls {dice} for damage"),
    RollFor.AMOUNT: mark("{who} rolls {dice} for the amount"),
    RollFor.LUCK: mark("{who} rolls {dice} for Luck"),
}


def damage_or_healing(text: str, figures: Sequence[int]) -> Hurt | Heal:
    """“7” and “2d6” are damage, and “+7” is healing."""
    text = plain_signs(text).strip()
    if not figures:
        raise InputError(tr("Select someone first."))
    try:
        amount = Dice.parse(text.lstrip("+-"))
    except ValueError:
        raise InputError(tr("Type 7 for damage, +7 for healing, or dice such as 2d6.")) from None
    return (Heal if text.startswith("+") else Hurt)(tuple(figures), amount)


def question(table: Table, wanted: DiceWanted) -> str:
    message = mark("{who} rolls {dice} more") if wanted.is_extra else _QUESTIONS[wanted.purpose]
    dice = table.game.write_dice(Dice(wanted.count, wanted.sides))
    return tr(message, who=table.name(table.figure(wanted.figure)), dice=dice)


def answer(text: str, wanted: DiceWanted) -> list[int]:
    """Every face, or their sum. Nothing at all leaves the roll to the app."""
    words = re.split(r"[\s,;+]+", text.strip()) if text.strip() else []
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 6]
    low, high = wanted.count, wanted.count * wanted.sides
    is_sum = len(numbers) == 1 and low <= numbers[0] <= high
    are_faces = len(numbers) == wanted.count and all(1 <= n <= wanted.sides for n in numbers)
    if len(numbers) == len(words) and (is_sum or are_faces or not words):
        return numbers
    message = mark("Type what the dice show, from {low} to {high}, with nothing added.")
    raise InputError(tr(message, low=low, high=high))
