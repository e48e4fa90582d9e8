"""The facts above a 5e block's traits: its kind, its labelled numbers and its scores."""

import re

from designer.convert.fifth.monster import KIND, LONG_SCORES, SCORES
from designer.core.dice import plain_signs
from designer.library.importers.fifth.labels import PRINTED

_LONGEST = 4000
_ANY_LABEL = "|".join(f"({words})" for words in PRINTED.values())
# In any case at the start of a line; within one, only as a book prints it.
LABEL = re.compile(rf"^(?i:{_ANY_LABEL})\b:?|(?<= )(?:{_ANY_LABEL})\b:?", re.MULTILINE)
# A PDF parts a small-capitals word after its first letter.
_SCORE = "|".join([*LONG_SCORES, *(f"{score[0]} ?{score[1:]}" for score in SCORES)])


def facts_in(head: str) -> dict[str, str]:
    head = head[:_LONGEST]
    labels = list(LABEL.finditer(head))
    facts = {KIND: " ".join(head[: labels[0].start() if labels else None].split())}
    for found, following in zip(labels, [*labels[1:], None], strict=False):
        label = [*PRINTED][((found.lastindex or 1) - 1) % len(PRINTED)]
        value = head[found.end() : following.start() if following else None]
        facts.setdefault(label, " ".join(re.split(r"(?i)\b(?:mod|s ?tr)\b", value)[0].split()))
    head = plain_signs(head)
    return facts | (_scores(head, r"(?<![\d+-])\d{1,2}") or _from_modifiers(head))


def _scores(head: str, number: str) -> dict[str, str]:
    """Each beside its label, or else all the labels and then all the numbers."""
    beside = re.findall(rf"(?i)(?<![a-z])({_SCORE}):?\s?({number})\b", head)
    scores = {label.replace(" ", "")[:3].upper(): each for label, each in reversed(beside)}
    table = re.search(r"(?is)\bs ?tr(?:ength)?\b(?! [+-]).*", head)
    if len(scores) == len(SCORES) or not table:
        return scores
    numbers = re.findall(rf"{number}\b", LABEL.split(re.sub(r"\([^()]*\)", " ", table[0]))[0])
    return dict(zip(SCORES, numbers, strict=False)) if len(numbers) >= len(SCORES) else scores


def _from_modifiers(head: str) -> dict[str, str]:
    """Fewer than all six are its saving throws."""
    found = _scores(head, r"[+-]\d{1,2}")
    scores = {score: str(max(1, 10 + 2 * int(modifier))) for score, modifier in found.items()}
    return scores if len(scores) == len(SCORES) else {}
