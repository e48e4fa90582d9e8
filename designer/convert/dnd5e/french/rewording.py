"""Rewords French text that cannot be played, so that a card has none of 5e's own numbers."""

import re

from designer.convert.dnd5e.amounts import AMOUNT, clean_text
from designer.convert.dnd5e.french.phrases import SCORE, in_feet
from designer.convert.dnd5e.monster import MAX_FEATURE_LENGTH
from designer.convert.dnd5e.rewording import Phrases, first_sentences, replaced
from designer.convert.dnd5e.scale import metres

_MAX_LENGTH = 190
_SAVE = rf"(?:jet de sauvegarde|JS) (?:de |d')?(?:{SCORE})(?: ?:)?(?: \(?DD \d+\)?)?"
_WORDS: Phrases = {
    r"^(?:attaque|corps à corps|à distance)[^:]{0,60}:.{0,120}?\b(?:touché|réussite) ?:": (
        "S'il touche :"
    ),
    r" ?\([^()]{0,40}\b(?:DD|CA) ?\d[^()]{0,80}\)": "",
    rf"(?:réussir|effectuer|faire) un {_SAVE}": "résister",
    _SAVE: "jet de résistance",
    r"\b(jets?) de sauvegarde": r"\1",
    rf"\b(tests?|jets?) (?:de |d')(?:{SCORE}) \(([\w ]+)\)": r"\1 de \2",
    r" DD \d+": "",
    r"\bdésavantage\b": "malus",
    r"\bavantage\b": "bonus",
    r"\bl'(?=bonus)": "un ",
    r"\baction bonus": "action gratuite",
    r"\b(?:CA|classe d'armure)\b(?: de \d+)?": "défense",
    r"[{}]": "",
    r"\b(\d{1,4})(?:/\d{1,4})? feet": lambda match: f"{{{metres(int(match[1]))} m}}",
    rf"{AMOUNT}(?= dégâts)": "{damage}",
    rf"{AMOUNT} points de vie": "des {hp_name}",
    r"\bpoints? de vie": "{hp_name}",
}


def reworded_french(text: str) -> str:
    """The first sentences of a text, reworded."""
    text = " ".join(clean_text(in_feet(text[:MAX_FEATURE_LENGTH])).split())
    sentences = re.split(r"(?<=[.!]) (?=[A-ZÀ-Ý])", replaced(text, _WORDS))
    return first_sentences(sentences, _MAX_LENGTH)
