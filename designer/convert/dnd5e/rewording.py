"""Rewords text that cannot be played, so that a card has none of 5e's own numbers."""

import re
from collections.abc import Callable, Mapping
from textwrap import shorten

from designer.convert.dnd5e.amounts import AMOUNT, clean_text, mean_of
from designer.convert.dnd5e.monster import MAX_FEATURE_LENGTH
from designer.convert.dnd5e.scale import ChallengeScale, metres
from designer.convert.dnd5e.sentences import OF_DAMAGE, SCORE

Phrases = Mapping[str, str | Callable[[re.Match[str]], str]]
MARK = "(5e)"  # follows the name of an ability that is kept only as text
_MAX_LENGTH, _SMALL_DAMAGE = 170, 0.6  # in letters, and as a share of the curve's damage
_SCORE, _SAVE = f"(?:{SCORE})", r"sav(?:ing throw|e)"
_WORDS: Phrases = {
    r"^(?:melee|ranged)[\w ]{1,30}:.{0,120}?\bhit: ?": "On a hit: ",
    r"^trigger: (.{1,200}?)\. response(?:: |—)": lambda match: f"{_when(match[1])}: ",
    r"against the caster's spell save dc ": "",
    rf"(?:succeed on|make) an? (?:dc ?\d+ )?{_SCORE} {_SAVE}": "resist",
    rf"{_SCORE} {_SAVE}: ?dc ?\d+[^,.]{{0,60}}, (\w)(.{{1,200}}?)\. (?:first )?failure: (\w)": (
        lambda match: f"{match[1].upper()}{match[2]} must resist. If it fails, {match[3].lower()}"
    ),
    rf"{_SCORE} {_SAVE}: ?dc ?\d+": "It must be resisted",
    r"\bac \d+, hp \d+,? and ": "",
    r"(?<=\d)/\d{1,4}(?= feet)": "",
    r" ?\([^()]{0,40}\b(?:dc|ac) ?\d[^()]{0,80}\)": "",
    r",? ?\+\d+ to hit\b": "",
    r"(?:with a |spell save |escape )?\bdc\b(?: of| equal to)? ?(?:\d+ ?)?": "",
    rf"\b{_SCORE} \((\w[\w ]{{1,20}})\) check": r"\1 roll",
    rf"\b(?:{_SCORE} )?(?:saving throw|ability check)|\b{_SCORE} (?:check|save)": "roll",
    r"\ban? roll(?: or an? roll)?\b": "a roll",
    r"(?:(?:attack |all )?rolls(?:,| and| or|, and) )+(?:attack |all )?rolls": "its rolls",
    rf"{_SCORE} and (?=rolls)": "",
    r"\b(\d{1,4})-foot[ -]radius (?=(?:cloud|sphere|cylinder)\b)": r"\1-foot ",
    r"\b(\d{1,4})-foot[ -](radius|cone|line|emanation|cube|sphere|cylinder)": r"\2 of \1 feet",
    r"\ba (?=emanation)": "an ",
    r"\b\d{1,4} hit points or (fewer|less)": "few hit points",
    r"\badds \d+ to its ac\b": "has a better defence",
    r"[+-]\d+ (bonus|penalty)": r"\1",
    r"\b(?:ac|armor class)\b(?: of)?(?: \d+)?": "defence",
    r"\bdisadvantage\b": "a penalty",
    r"\badvantage\b": "a bonus",
    r"\b(?:a |its )?bonus action": "a free action",
    r"\bhit point maximum": "full strength",
    r"\bto hit\b": "to strike",
    r"[{}]": "",
}


def reworded(text: str, scale: ChallengeScale, name: str) -> str:
    """The first sentences of a text, reworded. The full text stays in the creature's `original`."""
    text = " ".join(clean_text(text[:MAX_FEATURE_LENGTH]).split())
    text = re.sub(r"\bft\.(?= [A-Z]|$)", "feet.", text)
    text = re.sub(r"\bft\b\.?", "feet", text)
    text = replaced(text, _WORDS)
    for pattern, write in (
        (r"\b(\d{1,4})[ -]+f(?:ee|oo)t\b", lambda match: f"{{{metres(int(match[1]))} m}}"),
        (
            rf"{AMOUNT}(?={OF_DAMAGE})",
            lambda match: _damage(mean_of(match["amount"]), scale),
        ),
        (rf"{AMOUNT} (?:temporary )?hit points?", lambda match: _hp(mean_of(match["amount"]))),
        (r"\b\d{1,4} \(\d[\dd +-]{1,12}\)", lambda _: "some"),
        (r"\bhit points?", lambda _: "{hp_name}"),
    ):
        text = re.sub(pattern, write, text, flags=re.IGNORECASE)
    text = re.sub(r"\ban extra a little\b", "a little extra", _as_it(text, name))
    return first_sentences(re.split(r"(?<=[.!]) (?=[A-Z])", text), _MAX_LENGTH)


def replaced(text: str, phrases: Phrases) -> str:
    """The text with each pattern replaced in turn, in any letter case."""
    for pattern, words in phrases.items():
        text = re.sub(pattern, words, text, flags=re.IGNORECASE)
    return text


def first_sentences(sentences: list[str], letters: int) -> str:
    """As many sentences as fit in about so many letters."""
    kept, *rest = sentences
    while rest and (len(kept) + len(rest[0]) < letters or kept.endswith("must resist.")):
        kept += f" {rest.pop(0)}"
    return re.sub(r" \{[^}]*…$", "…", shorten(kept, 2 * letters, placeholder="…"))


def _when(trigger: str) -> str:
    return trigger if trigger.startswith("While") else f"When {trigger[0].lower()}{trigger[1:]}"


def _damage(mean: float, scale: ChallengeScale) -> str:
    return "{damage}" if scale.damage(mean) >= _SMALL_DAMAGE * 2 * scale.level else "a little"


def _hp(mean: float) -> str:
    """An amount of hit points in words, because the two games' numbers differ."""
    return f"{mean:.0f} {{hp_name}}" if mean <= 1 else "some {hp_name}"


def _as_it(text: str, name: str) -> str:
    """Replaces “the goblin” with “it”, as on our own cards."""
    words = re.findall(r"\w[\w'-]{2,}", name[:200]) + re.findall(r"\w{3,}", name[:200])
    nouns = "|".join(map(re.escape, dict.fromkeys(words)))
    if not nouns:
        return text

    def pronoun(match: re.Match[str]) -> str:
        return ("It" if match[1] == "T" else "it") + ("s" if match[2] else "")

    return re.sub(rf"\b([Tt])he(?i: (?:{nouns}))+\b(?!-| condition)('s)?", pronoun, text)
