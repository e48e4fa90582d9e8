"""Estimates whether a creature fits on one face of a poker card, without typesetting it.

The widths and heights were measured on cards at the smallest text size. The benchmark `designs`
checks the estimate against real cards.
"""

from math import ceil
from textwrap import wrap

from designer.games.registry import GAMES, Creature
from designer.i18n import ENGLISH, in_language
from designer.model.stat_block import StatBlock

_LINES = 16.0  # a card holds about 17. The rest is for numbers that grow as they are fitted
_LETTERS, _LETTERS_BESIDE_NUMBERS = 46, 33  # in a line, and in an attack's column
_GAP, _ATTACK_GAP, _STATS_ROW, _LUCK_ROW = 0.2, 0.2, 2.1, 0.9  # in lines


def fits_on_a_card(creature: Creature) -> bool:
    game = GAMES[creature.system]
    with in_language(ENGLISH):  # so that a seed gives the same creature in every language
        return lines_of(game.stat_block(game.combatant(creature)).on_paper) <= _LINES


def lines_of(block: StatBlock) -> float:
    """The lines that a card needs below its four large numbers."""
    facts = " · ".join(f"{each.name} {each.text}" for each in block.prose if each.is_fact)
    prose = [f"{each.run_in} {each.text}" for each in block.prose if not each.is_fact]
    details = "   ".join(f"{each.label} {each.value}" for each in block.details)
    paragraphs = filter(None, [facts, *prose, details, block.description])
    attacks = (f"{attack.name} {attack.note}" for attack in block.attacks)
    return (
        sum(len(wrap(text, _LETTERS)) + _GAP for text in paragraphs)
        + sum(ceil(len(text) / _LETTERS_BESIDE_NUMBERS) + _ATTACK_GAP for text in attacks)
        + _STATS_ROW * bool(block.stats)
        + _LUCK_ROW * bool(block.luck)
    )
